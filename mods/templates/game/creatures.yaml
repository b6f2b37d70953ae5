# To add a creature, copy one of these and its .model file in art/, then run `tallgrass art FOLDER` to bake its PNGs.
# It appears in the wild once a map lists it under `encounters`.
creatures:
  dawnpeep:
    name: Dawnpeep
    description: It believes that the sun comes up to see what the noise is.
    types: [sun]
    # A base value for each stat of rules.yaml.
    stats: {health: 46, might: 56, guard: 42, pace: 56}
    # The moves that it learns at each level.
    learnset:
      1: [bump, sun_peck]
      6: [puff_up]
    sprite: art/dawnpeep.png
  mizzlehop:
    name: Mizzlehop
    description: A cloud with ears. It leaves a small puddle wherever it has been thinking.
    types: [rain]
    stats: {health: 54, might: 48, guard: 46, pace: 52}
    learnset:
      1: [bump, cloudburst]
      6: [puff_up]
    sprite: art/mizzlehop.png
  acornub:
    name: Acornub
    description: It means to be an oak one day, but cannot stand still for long enough.
    types: [leaf]
    stats: {health: 52, might: 50, guard: 58, pace: 40}
    learnset:
      1: [bump, root_sip]
      6: [puff_up]
    sprite: art/acornub.png

# The game compiles each `effect`, which can name any stat or type of rules.yaml.
moves:
  bump: {name: Bump, category: strike, power: 35, pp: 35}
  sun_peck:
    name: Sun Peck
    type: sun
    category: strike
    power: 45
    pp: 20
    effect: 20% chance to lower the target's Guard by 1 stage.
  cloudburst:
    name: Cloudburst
    type: rain
    category: strike
    power: 45
    pp: 20
    effect: 30% chance to lower the target's Pace by 1 stage.
  root_sip:
    name: Root Sip
    type: leaf
    category: strike
    power: 40
    pp: 20
    effect: The user recovers 1/4 of the damage dealt.
  puff_up:
    name: Puff Up
    category: trick
    pp: 15
    effect: Raises the user's Might by 2 stages.
