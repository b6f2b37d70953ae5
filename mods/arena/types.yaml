# Pairs left out are 1.
types:
  normal:
    name: Normal
    colour: d8d0c0
    icon: pixel_kit:art/types/normal.png
    particle: pixel_kit:art/particles/star.png
    sound: thump
    animations: {physical: strike, special: pulse}
    against: {rock: 0.5, ghost: 0, steel: 0.5}
  fire:
    name: Fire
    colour: f8a070
    icon: pixel_kit:art/types/fire.png
    particle: pixel_kit:art/particles/flame.png
    sound: flame
    animations: {physical: strike, special: stream}
    against: {fire: 0.5, water: 0.5, grass: 2, ice: 2, bug: 2, rock: 0.5, dragon: 0.5, steel: 2}
  water:
    name: Water
    colour: 88c0f8
    icon: pixel_kit:art/types/water.png
    particle: pixel_kit:art/particles/drop.png
    sound: splash
    animations: {physical: slam, special: stream}
    against: {fire: 2, water: 0.5, grass: 0.5, ground: 2, rock: 2, dragon: 0.5}
  electric:
    name: Electric
    colour: f8e070
    icon: pixel_kit:art/types/electric.png
    particle: pixel_kit:art/particles/spark.png
    sound: zap
    animations: {physical: strike, special: crackle}
    against: {water: 2, electric: 0.5, grass: 0.5, ground: 0, flying: 2, dragon: 0.5}
  grass:
    name: Grass
    colour: a0dc80
    icon: pixel_kit:art/types/grass.png
    particle: pixel_kit:art/particles/leaf.png
    sound: rustle
    animations: {physical: slash, special: whirl}
    against: {fire: 0.5, water: 2, grass: 0.5, poison: 0.5, ground: 2, flying: 0.5, bug: 0.5, rock: 2, dragon: 0.5, steel: 0.5}
  ice:
    name: Ice
    colour: b0ecf0
    icon: pixel_kit:art/types/ice.png
    particle: pixel_kit:art/particles/shard.png
    sound: frost
    animations: {physical: slash, special: downpour}
    against: {fire: 0.5, water: 0.5, grass: 2, ice: 0.5, ground: 2, flying: 2, dragon: 2, steel: 0.5}
  fighting:
    name: Fighting
    colour: e89888
    icon: pixel_kit:art/types/brawl.png
    particle: pixel_kit:art/particles/star.png
    sound: thump
    animations: {physical: flurry, special: beam}
    against: {normal: 2, ice: 2, poison: 0.5, flying: 0.5, psychic: 0.5, bug: 0.5, rock: 2, ghost: 0, dark: 2, steel: 2, fairy: 0.5}
  poison:
    name: Poison
    colour: d0a0e0
    icon: pixel_kit:art/types/venom.png
    particle: pixel_kit:art/particles/bubble.png
    sound: bubble
    animations: {physical: bite, special: volley}
    against: {grass: 2, poison: 0.5, ground: 0.5, rock: 0.5, ghost: 0.5, steel: 0, fairy: 2}
  ground:
    name: Ground
    colour: e4c488
    icon: pixel_kit:art/types/earth.png
    particle: pixel_kit:art/particles/dust.png
    sound: rumble
    animations: {physical: eruption, special: stream}
    against: {fire: 2, electric: 2, grass: 0.5, poison: 2, flying: 0, bug: 0.5, rock: 2, steel: 2}
  flying:
    name: Flying
    colour: c0ccf8
    icon: pixel_kit:art/types/wind.png
    particle: pixel_kit:art/particles/gust.png
    sound: gust
    animations: {physical: slash, special: whirl}
    against: {electric: 0.5, grass: 2, fighting: 2, bug: 2, rock: 0.5, steel: 0.5}
  psychic:
    name: Psychic
    colour: f8a8c8
    icon: pixel_kit:art/types/mind.png
    particle: pixel_kit:art/particles/ripple.png
    sound: chime
    animations: {physical: strike, special: pulse}
    against: {fighting: 2, poison: 2, psychic: 0.5, dark: 0, steel: 0.5}
  bug:
    name: Bug
    colour: c8d868
    icon: pixel_kit:art/types/bug.png
    particle: pixel_kit:art/particles/midge.png
    sound: buzz
    animations: {physical: bite, special: whirl}
    against: {fire: 0.5, grass: 2, fighting: 0.5, poison: 0.5, flying: 0.5, psychic: 2, ghost: 0.5, dark: 2, steel: 0.5, fairy: 0.5}
  rock:
    name: Rock
    colour: d0b898
    icon: pixel_kit:art/types/rock.png
    particle: pixel_kit:art/particles/pebble.png
    sound: rumble
    animations: {physical: volley, special: downpour}
    against: {fire: 2, ice: 2, fighting: 0.5, ground: 0.5, flying: 2, bug: 2, steel: 0.5}
  ghost:
    name: Ghost
    colour: b0a4dc
    icon: pixel_kit:art/types/spirit.png
    particle: pixel_kit:art/particles/wisp.png
    sound: wail
    animations: {physical: slash, special: whirl}
    against: {normal: 0, psychic: 2, ghost: 2, dark: 0.5}
  dragon:
    name: Dragon
    colour: 9ca8f4
    icon: pixel_kit:art/types/dragon.png
    particle: pixel_kit:art/particles/flame.png
    sound: rumble
    animations: {physical: slash, special: beam}
    against: {dragon: 2, steel: 0.5, fairy: 0}
  dark:
    name: Dark
    colour: b0a0a4
    icon: pixel_kit:art/types/dark.png
    particle: pixel_kit:art/particles/wisp.png
    sound: slash
    animations: {physical: bite, special: pulse}
    against: {fighting: 0.5, psychic: 2, ghost: 2, dark: 0.5, fairy: 0.5}
  steel:
    name: Steel
    colour: c0ccd8
    icon: pixel_kit:art/types/metal.png
    particle: pixel_kit:art/particles/cog.png
    sound: clang
    animations: {physical: slam, special: beam}
    against: {fire: 0.5, water: 0.5, electric: 0.5, ice: 2, rock: 2, steel: 0.5, fairy: 2}
  fairy:
    name: Fairy
    colour: f8c8e8
    icon: pixel_kit:art/types/fairy.png
    particle: pixel_kit:art/particles/petal.png
    sound: chime
    animations: {physical: flurry, special: whirl}
    against: {fire: 0.5, fighting: 2, poison: 0.5, dragon: 2, dark: 2, steel: 0.5}
