# What particular moves leave on a creature, a side or the field.
tags:
  one_hit: {name: One Hit}
  explosive: {name: Explosive}
  healing: {name: Mending}
  skyward: {name: Skyward}
  underground: {name: Underground}
  underwater: {name: Underwater}
  # Moves that combine with another.
  bolting: {name: Bolting}
  flaring: {name: Flaring}
  choral: {name: Choral}
  verdant: {name: Verdant}
  blazing: {name: Blazing}
  tidal: {name: Tidal}
  # Moves that some other move refuses to call, copy or repeat.
  uncopyable: {name: Uncopyable}
  unshared: {name: Unshared}
  wakeful: {name: Wakeful}
  unforeseen: {name: Unforeseen}
  inimitable: {name: Inimitable}
  unrepeatable: {name: Unrepeatable}
  untaught: {name: Untaught}

values:
  hoard: {of: fighter, name: Hoard, most: 3}
  hoarded_guard: {of: fighter, name: Hoarded Guard, most: 3}
  hoarded_ward: {of: fighter, name: Hoarded Ward, most: 3}
  patience: {of: fighter, name: Patience}
  grievance: {of: fighter, name: Grievance}
  # These three are the numbers of turns.
  first_echo: {of: side, name: First Echo, start: 1}
  last_echo: {of: side, name: Last Echo}
  last_chorus: {of: side, name: Last Chorus}

fields:
  magic_room: {name: Magic Room, group: room, animation: strange_room, turns: 5, effect: The holder's item has no effect.}
  fairy_lock: {name: Fairy Lock, group: room, turns: 2, effect: "The holder cannot escape[ unless it is {types.ghost} type]."}
  mud_sport:
    name: Mud Sport
    group: room
    turns: 5
    effect: Power is multiplied by 1/3 for {types.electric} moves.
  water_sport:
    name: Water Sport
    group: room
    turns: 5
    effect: Power is multiplied by 1/3 for {types.fire} moves.
  ion_deluge:
    name: Ion Deluge
    group: room
    turns: 1
    effect: The holder's {types.normal} moves become {types.electric} type.
  lucky_chant:
    name: Lucky Chant
    group: aura
    turns: 5
    effect: The holder is immune to critical hits. This cannot be ignored.
  rainbow: {name: Rainbow, group: aura, turns: 4, effect: The chance of added effects is doubled.}
  swamp: {name: Swamp, group: aura, turns: 4, effect: The holder's Speed is multiplied by 1/4.}
  sea_of_fire:
    name: Sea of Fire
    group: aura
    turns: 4
    effect: At the end of each turn, [unless the holder is {types.fire} type, ]the holder loses 1/8 of its max HP.

statuses:
  taunt:
    name: Taunting
    verb: taunt {target}
    adjective: taunted
    volatile: true
    turns: [4, 4]
    effect: The holder cannot use status moves.
    lines: {start: "{creature} is too cross for tricks!"}
  encore:
    name: Encore
    verb: encore {target}
    adjective: encored
    volatile: true
    turns: [4, 4]
    effect: >-
      The holder can only repeat its last move. At the end of each turn, if the PP of the holder's last move is below 1,
      this effect ends.
    lines: {start: "{creature} is egged on to do it again!"}
  torment:
    name: Tormenting
    verb: torment {target}
    adjective: tormented
    volatile: true
    effect: The holder cannot use the same move twice in a row.
    lines: {start: "{creature} can't bear to repeat itself!"}
  disable:
    name: Hampering
    verb: hamper {target}
    adjective: hampered
    volatile: true
    turns: [5, 5]
    effect: The holder's last move is disabled.
    lines: {start: "{creature} loses the knack of its last move!"}
  heal_block:
    name: Stifling
    verb: stifle {target}
    adjective: stifled
    volatile: true
    turns: [5, 5]
    effect: The holder cannot be healed. The holder cannot use mending moves.
    lines: {start: "{creature}'s wounds won't close!"}
  hushed:
    name: Hushing
    verb: hush {target}
    adjective: hushed
    volatile: true
    turns: [3, 3]
    effect: The holder cannot use sound moves.
    lines: {start: "{creature} loses its voice!"}
  embargo:
    name: Embargo
    verb: embargo {target}
    adjective: embargoed
    volatile: true
    turns: [5, 5]
    effect: The holder's item has no effect.
    lines: {start: "{creature} can't reach its item!"}
  sealed:
    name: Sealing
    verb: seal {target}
    adjective: sealed
    volatile: true
    effect: For each foe, it cannot use a move that the holder knows.
    lines: {start: "{creature} claims its moves for itself!"}
  cornered:
    name: Cornering
    verb: corner {target}
    adjective: cornered
    volatile: true
    effect: The holder cannot escape[ unless it is {types.ghost} type].
    lines: {start: "{creature} has nowhere to go!"}
  grappled:
    name: Grappling
    verb: grapple {target}
    adjective: grappled
    volatile: true
    effect: >-
      The holder cannot escape[ unless it is {types.ghost} type].
      At the end of each turn, lowers the holder's Defense and Sp. Def by 1 stage.
    lines: {start: "{creature} is caught in a hold!"}
  aqua_ring:
    name: Water veiling
    verb: veil {target}
    adjective: veiled
    volatile: true
    effect: At the end of each turn, heals the holder by 1/16 of its max HP.
    lines: {start: "Water swirls around {creature}."}
  nightmare:
    name: Haunting
    verb: haunt {target}
    adjective: haunted
    volatile: true
    effect: >-
      At the end of each turn, if the holder is asleep, the holder loses 1/4 of its max HP; otherwise this effect ends.
    lines: {start: "{creature} has bad dreams!"}
  curse:
    name: Cursing
    verb: curse {target}
    adjective: cursed
    volatile: true
    effect: At the end of each turn, the holder loses 1/4 of its max HP.
    lines: {start: "A curse settles on {creature}!"}
  perish:
    name: Doom
    verb: doom {target}
    adjective: doomed
    volatile: true
    turns: [4, 4]
    effect: When this effect ends, the holder faints.
    lines: {start: "{creature} has three turns left!", end: ""}
  tethered:
    name: Tethering
    verb: tether {target}
    adjective: tethered
    volatile: true
    effect: On fainting, unless the attacker is an ally, the attacker faints. Before moving, this effect ends.
    lines: {start: "{creature} won't go down alone!", end: ""}
  embittered:
    name: Bitterness
    verb: embitter {target}
    adjective: embittered
    volatile: true
    effect: >-
      On fainting, unless the attacker is an ally, the attacker's last move loses 999 PP. Before moving, this effect
      ends.
    lines: {start: "{creature} will not forgive this!", end: ""}
  sharpened:
    name: Sharp focus
    verb: sharpen {target}
    adjective: sharpened
    volatile: true
    turns: [2, 2]
    effect: Always lands a critical hit.
    lines: {start: "{creature} looks for a weak spot.", end: ""}
  steady:
    name: Steady aim
    verb: steady {target}
    adjective: steady
    volatile: true
    turns: [2, 2]
    effect: If the target is sighted, never misses and the move reaches a target that has vanished.
    lines: {start: "{creature} lines up its next move.", end: ""}
  sighted:
    name: Sighting
    verb: sight {target}
    adjective: sighted
    volatile: true
    turns: [2, 2]
    lines: {start: "", end: ""}
  identified:
    name: Identifying
    verb: identify {target}
    adjective: identified
    volatile: true
    effect: >-
      For every other creature, if the move is aimed at the holder, ignores the target's raised evasion stages. For
      every other creature, if the move is aimed at the holder, the move can hit {types.ghost} types.
    lines: {start: "{creature} is in plain sight!"}
  exposed:
    name: Exposure
    verb: expose {target}
    adjective: exposed
    volatile: true
    effect: >-
      For every other creature, if the move is aimed at the holder, ignores the target's raised evasion stages. For
      every other creature, if the move is aimed at the holder, the move can hit {types.dark} types.
    lines: {start: "{creature} can't hide its thoughts!"}
  electrified:
    name: Electrifying
    verb: electrify {target}
    adjective: electrified
    volatile: true
    turns: [1, 1]
    effect: The move becomes {types.electric} type.
    lines: {start: "{creature} crackles!", end: ""}
  dusted:
    name: Dusting
    verb: dust {target}
    adjective: dusted
    volatile: true
    turns: [1, 1]
    effect: >-
      If the move is a {types.fire} move, the move fails. On beginning a {types.fire} move, unless the weather is rain,
      the holder loses 1/4 of its max HP, rounded to the nearest.
    lines: {start: "Fine dust clings to {creature}!", end: ""}
  encouraged:
    name: Encouragement
    verb: encourage {target}
    adjective: encouraged
    volatile: true
    turns: [1, 1]
    effect: Power is multiplied by 1.5.
    lines: {start: "{creature} is cheered on!", end: ""}
  spotlighted:
    name: Limelight
    verb: spotlight {target}
    adjective: spotlighted
    volatile: true
    turns: [1, 1]
    effect: The holder draws the foes' moves to itself.
    lines: {start: "All eyes turn to {creature}!", end: ""}
  hurried:
    name: Haste
    verb: hurry {target}
    adjective: hurried
    volatile: true
    turns: [1, 1]
    effect: Power is multiplied by 1.5.
    lines: {start: "", end: ""}
  rowdy:
    name: Rowdiness
    verb: stir up {target}
    adjective: rowdy
    volatile: true
    turns: [3, 3]
    effect: >-
      For every creature, [unless it has {abilities.soundproof}, ]it is immune to sleep. When it is kept from moving,
      this effect ends.
    lines: {start: "{creature} makes a racket!"}
  restrained:
    name: Restraint
    verb: restrain {target}
    adjective: restrained
    volatile: true
    turns: [3, 3]
    effect: >-
      Resets the holder's Grievance. When hit, raises the holder's Grievance by the damage dealt. When it is kept from
      moving, this effect ends. When this effect ends, resets the holder's Patience. On exit, resets the holder's
      Patience.
    lines: {start: "{creature} grits its teeth.", end: ""}
  stocked:
    name: Stocking
    verb: stock {target}
    adjective: stocked
    volatile: true
    effect: >-
      Resets the holder's Hoard and resets the holder's Hoarded Guard and resets the holder's Hoarded Ward. When this
      effect ends, if the holder's Hoarded Guard is above 2, lowers the holder's Defense by 3 stages; otherwise if the
      holder's Hoarded Guard is above 1, lowers the holder's Defense by 2 stages; otherwise if the holder's Hoarded
      Guard is above 0, lowers the holder's Defense by 1 stage. When this effect ends, if the holder's Hoarded Ward is
      above 2, lowers the holder's Sp. Def by 3 stages; otherwise if the holder's Hoarded Ward is above 1, lowers the
      holder's Sp. Def by 2 stages; otherwise if the holder's Hoarded Ward is above 0, lowers the holder's Sp. Def by 1
      stage. When this effect ends, resets the holder's Hoard. On exit, resets the holder's Hoard.
    lines: {start: "{creature} puts something by."}
  leafbound:
    name: Leaf Pact
    adjective: leafbound
    volatile: true
    turns: [1, 1]
    lines: {start: "", end: ""}
  flamebound:
    name: Flame Pact
    adjective: flamebound
    volatile: true
    turns: [1, 1]
    lines: {start: "", end: ""}
  tidebound:
    name: Tide Pact
    adjective: tidebound
    volatile: true
    turns: [1, 1]
    lines: {start: "", end: ""}
  weary:
    name: Weariness
    verb: weary {target}
    adjective: weary
    volatile: true
    turns: [2, 2]
    effect: When it is kept from moving, confuses the holder and this effect ends.
    lines: {start: "", end: ""}
