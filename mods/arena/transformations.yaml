transformations:
  ascend:
    name: Ascend
    words: [ascended]
    line: "{creature} ascends!"
    form: true

  attune:
    name: Attune
    words: [attuned]
    line: "{creature} attunes itself!"
    animation: crystallize
    aura: crystals
    type_from: attune_type

  tower:
    name: Tower
    words: [towering]
    line: "{creature} towers over the field!"
    animation: loom
    aura: dust_clouds
    turns: 3
    health: 2
    effect: The holder is immune to flinching. The holder cannot be forced out.
    status_move: tower_guard
    through_protection: 1/4
    attacks:
      stat_raising:
        types: [fighting, poison]
        power: {0: 70, 45: 75, 55: 80, 65: 85, 75: 90, 110: 95, 150: 100}
      most:
        power: {0: 90, 45: 100, 55: 110, 65: 120, 75: 130, 110: 140, 150: 150}
    attack_effects:
      normal: Lowers the target's Speed by 1 stage.
      bug: Lowers the target's Sp. Atk by 1 stage.
      ghost: Lowers the target's Defense by 1 stage.
      dragon: Lowers the target's Attack by 1 stage.
      dark: Lowers the target's Sp. Def by 1 stage.
      fighting: Raises the Attack of the user's side by 1 stage.
      poison: Raises the Sp. Atk of the user's side by 1 stage.
      ground: Raises the Sp. Def of the user's side by 1 stage.
      flying: Raises the Speed of the user's side by 1 stage.
      steel: Raises the Defense of the user's side by 1 stage.
      fire: Starts sun.
      water: Starts rain.
      rock: Starts sand.
      ice: Starts snow.
      electric: Starts charged terrain.
      grass: Starts meadow terrain.
      psychic: Starts dream terrain.
      fairy: Starts haze terrain.

moves:
  tower_guard:
    name: Tower Guard
    category: status
    priority: 4
    effect: Protects the user.
