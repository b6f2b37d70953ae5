# Pairs left out are 1.
types:
  normal:
    name: Normal
    colour: d8d0c0
    icon: pixel_kit:art/types/normal.png
    particle: pixel_kit:art/particles/star.png
    sound: thump
    animations: {physical: strike, special: pulse}
    against: {rock: 0.5, metal: 0.5, spirit: 0}
  fire:
    name: Fire
    colour: f8a070
    icon: pixel_kit:art/types/fire.png
    particle: pixel_kit:art/particles/flame.png
    sound: flame
    animations: {physical: strike, special: stream}
    against: {grass: 2, ice: 2, bug: 2, metal: 2, fire: 0.5, water: 0.5, rock: 0.5}
  water:
    name: Water
    colour: 88c0f8
    icon: pixel_kit:art/types/water.png
    particle: pixel_kit:art/particles/drop.png
    sound: splash
    animations: {physical: slam, special: stream}
    against: {fire: 2, rock: 2, earth: 2, water: 0.5, grass: 0.5}
  grass:
    name: Grass
    colour: a0dc80
    icon: pixel_kit:art/types/grass.png
    particle: pixel_kit:art/particles/leaf.png
    sound: rustle
    animations: {physical: slash, special: whirl}
    against: {water: 2, rock: 2, earth: 2, fire: 0.5, grass: 0.5, bug: 0.5, wind: 0.5, venom: 0.5}
  electric:
    name: Electric
    colour: f8e070
    icon: pixel_kit:art/types/electric.png
    particle: pixel_kit:art/particles/spark.png
    sound: zap
    animations: {physical: strike, special: crackle}
    against: {water: 2, wind: 2, metal: 2, electric: 0.5, grass: 0.5, earth: 0}
  ice:
    name: Ice
    colour: b0ecf0
    icon: pixel_kit:art/types/ice.png
    particle: pixel_kit:art/particles/shard.png
    sound: frost
    animations: {physical: slash, special: downpour}
    against: {grass: 2, earth: 2, wind: 2, fire: 0.5, ice: 0.5, metal: 0.5}
  rock:
    name: Rock
    colour: d0b898
    icon: pixel_kit:art/types/rock.png
    particle: pixel_kit:art/particles/pebble.png
    sound: rumble
    animations: {physical: volley, special: downpour}
    against: {fire: 2, ice: 2, wind: 2, bug: 2, earth: 0.5, metal: 0.5, brawl: 0.5}
  earth:
    name: Earth
    colour: e4c488
    icon: pixel_kit:art/types/earth.png
    particle: pixel_kit:art/particles/dust.png
    sound: rumble
    animations: {physical: eruption, special: stream}
    against: {fire: 2, electric: 2, venom: 2, metal: 2, grass: 0.5, bug: 0.5, wind: 0}
  wind:
    name: Wind
    colour: c0ccf8
    icon: pixel_kit:art/types/wind.png
    particle: pixel_kit:art/particles/gust.png
    sound: gust
    animations: {physical: slash, special: whirl}
    against: {grass: 2, bug: 2, brawl: 2, electric: 0.5, rock: 0.5, metal: 0.5}
  bug:
    name: Bug
    colour: c8d868
    icon: pixel_kit:art/types/bug.png
    particle: pixel_kit:art/particles/midge.png
    sound: buzz
    animations: {physical: bite, special: whirl}
    against: {grass: 2, mind: 2, spirit: 2, fire: 0.5, wind: 0.5, metal: 0.5}
  venom:
    name: Venom
    colour: d0a0e0
    icon: pixel_kit:art/types/venom.png
    particle: pixel_kit:art/particles/bubble.png
    sound: bubble
    animations: {physical: bite, special: volley}
    against: {grass: 2, water: 2, brawl: 2, venom: 0.5, earth: 0.5, rock: 0.5, metal: 0}
  brawl:
    name: Brawl
    colour: e89888
    icon: pixel_kit:art/types/brawl.png
    particle: pixel_kit:art/particles/star.png
    sound: thump
    animations: {physical: flurry, special: beam}
    against: {normal: 2, ice: 2, rock: 2, metal: 2, wind: 0.5, mind: 0.5, spirit: 0}
  mind:
    name: Mind
    colour: f8a8c8
    icon: pixel_kit:art/types/mind.png
    particle: pixel_kit:art/particles/ripple.png
    sound: chime
    animations: {physical: strike, special: pulse}
    against: {brawl: 2, venom: 2, mind: 0.5, metal: 0.5}
  spirit:
    name: Spirit
    colour: b0a4dc
    icon: pixel_kit:art/types/spirit.png
    particle: pixel_kit:art/particles/wisp.png
    sound: wail
    animations: {physical: slash, special: whirl}
    against: {mind: 2, spirit: 2, normal: 0}
  metal:
    name: Metal
    colour: c0ccd8
    icon: pixel_kit:art/types/metal.png
    particle: pixel_kit:art/particles/cog.png
    sound: clang
    animations: {physical: slam, special: beam}
    against: {ice: 2, rock: 2, fire: 0.5, water: 0.5, electric: 0.5, metal: 0.5}
