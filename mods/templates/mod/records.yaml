# The top-level keys are kinds of record. `tallgrass show moves` prints the game's own, to copy from.
# Add more .yaml files whenever this one grows long: their names and folders are up to you.

creatures:
  brollop:
    name: Brollop
    description: It loves the rain, as long as none of it lands on its head.
    types: [water]
    stats: {hp: 52, attack: 40, defense: 48, sp_attack: 58, sp_defense: 56, speed: 46}
    # The moves that it learns at each level.
    learnset:
      1: [brolly_twirl]
    # `tallgrass art FOLDER` bakes these from art/brollop.model. PNGs from any other tool do as well.
    sprite: art/brollop.png

moves:
  brolly_twirl:
    name: Brolly Twirl
    type: water
    category: special
    power: 45
    accuracy: 100
    pp: 25
    # The game compiles this sentence. `tallgrass effect` tries out others.
    effect: 30% chance to lower the target's Speed by 1 stage.

# A patch changes what another pack defined, and leaves the rest of it alone.
patch:
  maps:
    home_town:
      npcs:
        # The town keeps the spot `visitor` free for packs. The script is in sailor.story.
        sailor: {at: visitor, look: sailor, script: sailor_talk}
