statuses:
  burn:
    name: Burn
    verb: burn {target}
    adjective: burned
    animation: burning
    words: [burnt, brn]
    colour: f8a070
    effect: >-
      At the end of each turn, the holder loses 1/16 of its max HP.
      Damage dealt is halved for physical moves unless the holder has Grit. Fire types are immune.
    lines: {start: "{creature} is burned!", hurt: "{creature} smarts from its burn."}
  poison:
    name: Poison
    verb: poison {target}
    adjective: poisoned
    words: [psn]
    animation: bubbling
    colour: d0a0e0
    effect: At the end of each turn, the holder loses 1/8 of its max HP. Poison and Steel types are immune.
    lines: {start: "{creature} is poisoned!", hurt: "The poison saps {creature}."}
  bad_poison:
    name: Bad poison
    verb: badly poison {target}
    adjective: badly poisoned
    words: [tox, toxic]
    animation: bubbling
    counts_as: [poison]
    colour: c088d8
    effect: >-
      At the end of each turn, the holder loses 1/16 of its max HP * the number of turns it has lasted.
      Poison and Steel types are immune.
    lines: {start: "{creature} is badly poisoned!", hurt: "The poison saps {creature}."}
  paralysis:
    name: Paralysis
    verb: paralyze {target}
    adjective: paralyzed
    animation: sparking
    words: [paralyse, par, para]
    colour: f8e070
    effect: Before moving, 25% chance that the holder cannot move. The holder's Speed is halved. Electric types are immune.
    lines: {start: "{creature} is paralyzed!", stop: "{creature} is too numb to move!"}
  sleep:
    name: Sleep
    verb: put {target} to sleep
    adjective: asleep
    words: [slp]
    animation: dozing
    turns: [1, 3]
    counts: moves
    colour: c0ccf8
    effect: The holder cannot move.
    lines: {start: "{creature} dozes off!", stop: "{creature} sleeps on.", end: "{creature} wakes up!"}
  freeze:
    name: Freeze
    verb: freeze {target}
    adjective: frozen
    words: [frz]
    animation: frozen
    colour: b0ecf0
    effect: >-
      Before moving, 1/5 chance that this effect ends; otherwise the holder cannot move.
      When hit by a Fire move, this effect ends. Ice types are immune.
    lines: {start: "{creature} freezes over!", stop: "{creature} is stuck in the ice.", end: "{creature} thaws!"}
  confusion:
    name: Confusion
    verb: confuse {target}
    adjective: confused
    animation: dizzy
    volatile: true
    turns: [2, 5]
    counts: moves
    effect: Before moving, 1/3 chance that the holder cannot move and strikes itself with 40 power.
    lines:
      start: "{creature} is confused!"
      stop: "{creature} can't tell which way is up…"
      hurt: "{creature} trips over itself!"
      end: "{creature} comes to its senses."
  flinch:
    name: Flinch
    verb: make {target} flinch
    adjective: flinching
    volatile: true
    turns: [1, 1]
    effect: The holder cannot move.
    lines: {start: "", end: "", stop: "{creature} flinches!"}
  seeded:
    name: Seeds
    verb: seed {target}
    adjective: seeded
    animation: sprouting
    volatile: true
    effect: >-
      At the end of each turn, the holder loses 1/8 of its max HP and the foe recovers that amount.
      Grass types are immune.
    lines: {start: "Seeds take root on {creature}!", hurt: "The seeds drain {creature}."}
  bound:
    name: Binding
    verb: bind {target}
    adjective: bound
    volatile: true
    turns: [4, 5]
    effect: The holder cannot escape. At the end of each turn, the holder loses 1/8 of its max HP.
    lines: {start: "{creature} is held fast!", hurt: "{creature} is squeezed.", end: "{creature} wriggles free."}
