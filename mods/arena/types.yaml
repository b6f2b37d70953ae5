# Pairs left out are 1.
types:
  normal:
    name: Normal
    colour: d8d0c0
    against: {rock: 0.5, ghost: 0, steel: 0.5}
  fire:
    name: Fire
    colour: f8a070
    against: {fire: 0.5, water: 0.5, grass: 2, ice: 2, bug: 2, rock: 0.5, dragon: 0.5, steel: 2}
  water:
    name: Water
    colour: 88c0f8
    against: {fire: 2, water: 0.5, grass: 0.5, ground: 2, rock: 2, dragon: 0.5}
  electric:
    name: Electric
    colour: f8e070
    against: {water: 2, electric: 0.5, grass: 0.5, ground: 0, flying: 2, dragon: 0.5}
  grass:
    name: Grass
    colour: a0dc80
    against: {fire: 0.5, water: 2, grass: 0.5, poison: 0.5, ground: 2, flying: 0.5, bug: 0.5, rock: 2, dragon: 0.5, steel: 0.5}
  ice:
    name: Ice
    colour: b0ecf0
    against: {fire: 0.5, water: 0.5, grass: 2, ice: 0.5, ground: 2, flying: 2, dragon: 2, steel: 0.5}
  fighting:
    name: Fighting
    colour: e89888
    against: {normal: 2, ice: 2, poison: 0.5, flying: 0.5, psychic: 0.5, bug: 0.5, rock: 2, ghost: 0, dark: 2, steel: 2, fairy: 0.5}
  poison:
    name: Poison
    colour: d0a0e0
    against: {grass: 2, poison: 0.5, ground: 0.5, rock: 0.5, ghost: 0.5, steel: 0, fairy: 2}
  ground:
    name: Ground
    colour: e4c488
    against: {fire: 2, electric: 2, grass: 0.5, poison: 2, flying: 0, bug: 0.5, rock: 2, steel: 2}
  flying:
    name: Flying
    colour: c0ccf8
    against: {electric: 0.5, grass: 2, fighting: 2, bug: 2, rock: 0.5, steel: 0.5}
  psychic:
    name: Psychic
    colour: f8a8c8
    against: {fighting: 2, poison: 2, psychic: 0.5, dark: 0, steel: 0.5}
  bug:
    name: Bug
    colour: c8d868
    against: {fire: 0.5, grass: 2, fighting: 0.5, poison: 0.5, flying: 0.5, psychic: 2, ghost: 0.5, dark: 2, steel: 0.5, fairy: 0.5}
  rock:
    name: Rock
    colour: d0b898
    against: {fire: 2, ice: 2, fighting: 0.5, ground: 0.5, flying: 2, bug: 2, steel: 0.5}
  ghost:
    name: Ghost
    colour: b0a4dc
    against: {normal: 0, psychic: 2, ghost: 2, dark: 0.5}
  dragon:
    name: Dragon
    colour: 9ca8f4
    against: {dragon: 2, steel: 0.5, fairy: 0}
  dark:
    name: Dark
    colour: b0a0a4
    against: {fighting: 0.5, psychic: 2, ghost: 2, dark: 0.5, fairy: 0.5}
  steel:
    name: Steel
    colour: c0ccd8
    against: {fire: 0.5, water: 0.5, electric: 0.5, ice: 2, rock: 2, steel: 0.5, fairy: 2}
  fairy:
    name: Fairy
    colour: f8c8e8
    against: {fire: 0.5, fighting: 2, poison: 0.5, dragon: 2, dark: 2, steel: 0.5}
