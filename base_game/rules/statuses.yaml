statuses:
  burn:
    name: Burn
    verb: burn {target}
    adjective: burned
    words: [burnt]
    colour: f8a070
    catch_bonus: 1.5
    animation: burning
    effect: >-
      At the end of each turn, the holder loses 1/16 of its max HP.
      Damage dealt is halved for physical moves. Fire types are immune.
    lines: {start: "{creature} is burned!", hurt: "{creature} smarts from its burn."}
  poison:
    name: Poison
    verb: poison {target}
    adjective: poisoned
    colour: d0a0e0
    catch_bonus: 1.5
    animation: bubbling
    effect: At the end of each turn, the holder loses 1/8 of its max HP. Venom and Metal types are immune.
    lines: {start: "{creature} is poisoned!", hurt: "The poison saps {creature}."}
  bad_poison:
    name: Bad poison
    verb: badly poison {target}
    adjective: badly poisoned
    counts_as: [poison]
    colour: c088d8
    catch_bonus: 1.5
    animation: bubbling
    effect: >-
      At the end of each turn, the holder loses 1/16 of its max HP * the number of turns it has lasted.
      Venom and Metal types are immune.
    lines: {start: "{creature} is badly poisoned!", hurt: "The poison saps {creature}."}
  paralysis:
    name: Paralysis
    verb: paralyze {target}
    adjective: paralyzed
    words: [paralyse]
    colour: f8e070
    catch_bonus: 1.5
    animation: sparking
    effect: Before moving, 25% chance that the holder cannot move. The holder's Speed is halved. Electric types are immune.
    lines: {start: "{creature} is paralyzed!", stop: "{creature} is too numb to move!"}
  sleep:
    name: Sleep
    verb: put {target} to sleep
    adjective: asleep
    turns: [1, 3]
    counts: moves
    colour: c0ccf8
    catch_bonus: 2
    animation: dozing
    effect: The holder cannot move.
    lines: {start: "{creature} dozes off!", stop: "{creature} sleeps on.", end: "{creature} wakes up!"}
  freeze:
    name: Freeze
    verb: freeze {target}
    adjective: frozen
    colour: b0ecf0
    catch_bonus: 2
    animation: frozen
    effect: >-
      Before moving, 1/5 chance that this effect ends; otherwise the holder cannot move.
      When hit by a Fire move, this effect ends. Ice types are immune.
    lines: {start: "{creature} freezes over!", stop: "{creature} is stuck in the ice.", end: "{creature} thaws!"}
  confusion:
    name: Confusion
    verb: confuse {target}
    adjective: confused
    volatile: true
    turns: [2, 5]
    counts: moves
    animation: dizzy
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
    volatile: true
    animation: sprouting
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
    animation: tied
    effect: The holder cannot escape. At the end of each turn, the holder loses 1/8 of its max HP.
    lines: {start: "{creature} is held fast!", hurt: "{creature} is squeezed.", end: "{creature} wriggles free."}
  drowsiness:
    name: Drowsiness
    verb: lull {target}
    adjective: drowsy
    volatile: true
    turns: [2, 2]
    animation: nodding
    effect: When this effect ends, the holder falls asleep.
    lines: {start: "{creature} can hardly keep its eyes open.", end: ""}
  drenching:
    name: Drenching
    verb: drench {target}
    adjective: drenched
    volatile: true
    turns: [4, 4]
    animation: dripping
    effect: Damage taken from Electric or Ice moves is multiplied by 1.5. Water types are immune.
    lines: {start: "{creature} is wet through!", end: "{creature} has dried off."}
  hiccups:
    name: Hiccups
    verb: unsettle {target}
    adjective: unsettled
    volatile: true
    turns: [3, 4]
    animation: hiccuping
    effect: Before moving, 20% chance that the holder cannot move. The holder cannot use sound moves.
    lines: {start: "{creature} has the hiccups!", stop: "{creature} goes to move, and hiccups.", end: "{creature} is over its hiccups."}
