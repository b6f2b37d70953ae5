fields:
  sun:
    name: sun
    group: weather
    animation: sunshine
    turns: 5
    effect: >-
      Damage is multiplied by 1.5 for {types.fire} moves. Damage is halved for {types.water} moves.
      The holder is immune to freeze.
    start_line: The sun blazes down.
    end_line: The sun softens.
  rain:
    name: rain
    group: weather
    animation: rain
    turns: 5
    effect: Damage is multiplied by 1.5 for {types.water} moves. Damage is halved for {types.fire} moves.
    start_line: Rain sweeps in.
    end_line: The rain passes.
  sand:
    name: sand
    words: [sandstorm]
    group: weather
    animation: sandstorm
    turns: 5
    effect: >-
      At the end of each turn, unless the holder has vanished by an underground or underwater move[ or the holder is
      {types.rock|ground|steel} type], the holder loses 1/16 of its max HP.
      If the holder is {types.rock} type, its Sp. Def is multiplied by 1.5.
    start_line: Sand fills the air.
    end_line: The sand settles.
  hail:
    name: hail
    group: weather
    animation: snow
    turns: 5
    effect: >-
      At the end of each turn, unless the holder has vanished by an underground or underwater move[ or the holder is
      {types.ice} type], the holder loses 1/16 of its max HP.
    start_line: Hailstones rattle down.
    end_line: The hail thins out.

  electric_terrain:
    name: electric terrain
    group: terrain
    animation: charged_ground
    turns: 5
    effect: >-
      If the holder is grounded, power is multiplied by 1.3 for {types.electric} moves.
      If the holder is grounded, it is immune to sleep and drowsiness.
    gen7:
      effect: >-
        If the holder is grounded, power is multiplied by 1.5 for {types.electric} moves.
        If the holder is grounded, it is immune to sleep and drowsiness.
  grassy_terrain:
    name: grassy terrain
    group: terrain
    animation: green_ground
    turns: 5
    effect: >-
      If the holder is grounded, power is multiplied by 1.3 for {types.grass} moves.
      At the end of each turn, if the holder is grounded, heals the holder by 1/16 of its max HP.
    gen7:
      effect: >-
        If the holder is grounded, power is multiplied by 1.5 for {types.grass} moves.
        At the end of each turn, if the holder is grounded, heals the holder by 1/16 of its max HP.
  psychic_terrain:
    name: psychic terrain
    group: terrain
    animation: dreaming_ground
    turns: 5
    effect: >-
      If the holder is grounded, power is multiplied by 1.3 for {types.psychic} moves.
      If the holder is grounded and the foe is not an ally, the holder is immune to priority moves.
    gen7:
      effect: >-
        If the holder is grounded, power is multiplied by 1.5 for {types.psychic} moves.
        If the holder is grounded and the foe is not an ally, the holder is immune to priority moves.
  misty_terrain:
    name: misty terrain
    group: terrain
    animation: fog
    turns: 5
    effect: >-
      If the holder is grounded, the power of incoming {types.dragon} moves is halved.
      If the holder is grounded, it is immune to status conditions and is immune to confusion.

  trick_room:
    name: Trick Room
    group: room
    animation: strange_room
    turns: 5
    effect: Slower creatures move first.
  gravity:
    name: Gravity
    group: room
    turns: 5
    effect: >-
      The holder's accuracy is multiplied by 5/3. The holder cannot use aerial or skyward moves.
      When Gravity starts, cures the holder of floating and lifted.
      When Gravity starts, if the holder has vanished by a skyward move, breaks off the holder's charging.
  wonder_room:
    name: Wonder Room
    group: room
    animation: strange_room
    turns: 5
    effect: >-
      If the move is a physical move, uses the target's Sp. Def in place of the usual Defense;
      otherwise uses the target's Defense in place of the usual Sp. Def.

  reflect:
    name: Reflect
    group: screen
    animation: warm_screen
    turns: 5
    effect: >-
      Unless the hit is critical or Aurora Veil is active, (if the number of slots is above 1, damage taken from physical
      moves is multiplied by 2/3; otherwise damage taken from physical moves is halved).
  light_screen:
    name: Light Screen
    group: screen
    animation: cool_screen
    turns: 5
    effect: >-
      Unless the hit is critical or Aurora Veil is active, (if the number of slots is above 1, damage taken from special
      moves is multiplied by 2/3; otherwise damage taken from special moves is halved).
  aurora_veil:
    name: Aurora Veil
    group: screen
    animation: cool_screen
    turns: 5
    effect: >-
      Unless the hit is critical, (if the number of slots is above 1, damage taken is multiplied by 2/3;
      otherwise damage taken is halved).

  tailwind:
    name: Tailwind
    group: aura
    animation: breeze
    turns: 4
    effect: The holder's Speed is doubled.
  mist:
    name: Mist
    group: aura
    turns: 5
    effect: The holder's stats cannot be lowered.
  safeguard:
    name: Safeguard
    group: aura
    turns: 5
    effect: The holder is immune to status conditions. The holder is immune to confusion and drowsiness.

  spikes:
    name: Spikes
    group: hazard
    animation: spikes
    layers: 3
    effect: On entry, if the holder is grounded, it loses its max HP / (10 - 2 * the number of layers).
  stealth_rock:
    name: Stealth Rock
    group: hazard
    animation: spikes
    effect: On entry, the holder loses 1/8 of its max HP[ * the effectiveness of {types.rock} against the holder].
  toxic_spikes:
    name: Toxic Spikes
    group: hazard
    animation: spikes
    layers: 2
    effect: >-
      On entry, if the holder is grounded and the number of layers is 1, poisons the holder.
      On entry, if the holder is grounded and the number of layers is 2, badly poisons the holder.
      On entry, if the holder is grounded and the holder is {types.poison} type, this effect ends.
  sticky_web:
    name: Sticky Web
    group: hazard
    animation: spikes
    effect: On entry, if the holder is grounded, lowers the holder's Speed by 1 stage.
