statuses:
  burn:
    name: Burn
    verb: burn {target}
    adjective: burned
    animation: burning
    colour: f8a070
    catch_bonus: 1.5
    effect: >-
      At the end of each turn, the holder loses 1/16 of its max HP.
      Unless the move is a gritty move[ or the holder has {abilities.guts}], damage dealt is halved for physical moves.
      {types.fire} types are immune.
    lines: {start: "{creature} is burned!", hurt: "{creature} smarts from its burn."}
  poison:
    name: Poison
    verb: poison {target}
    adjective: poisoned
    animation: bubbling
    colour: d0a0e0
    catch_bonus: 1.5
    effect: At the end of each turn, the holder loses 1/8 of its max HP. {types.poison|steel} types are immune.
    lines: {start: "{creature} is poisoned!", hurt: "The poison saps {creature}."}
  bad_poison:
    name: Bad poison
    verb: badly poison {target}
    adjective: badly poisoned
    animation: bubbling
    counts_as: [poison]
    colour: c088d8
    catch_bonus: 1.5
    effect: >-
      At the end of each turn, the holder loses 1/16 of its max HP * the number of turns it has lasted.
      {types.poison|steel} types are immune.
    lines: {start: "{creature} is badly poisoned!", hurt: "The poison saps {creature}."}
  paralysis:
    name: Paralysis
    verb: paralyze {target}
    adjective: paralyzed
    animation: sparking
    colour: f8e070
    catch_bonus: 1.5
    effect: >-
      Before moving, 25% chance that the holder cannot move.
      The holder's Speed is halved[ unless the holder has {abilities.quickfeet}].
      {types.electric} types are immune.
    lines: {start: "{creature} is paralyzed!", stop: "{creature} is too numb to move!"}
  sleep:
    name: Sleep
    verb: put {target} to sleep
    adjective: asleep
    animation: dozing
    turns: [1, 3]
    counts: moves
    colour: c0ccf8
    catch_bonus: 2.5
    effect: Before moving, unless the move is a sleepwalking move, the holder cannot move.
    lines: {start: "{creature} dozes off!", stop: "{creature} sleeps on.", end: "{creature} wakes up!"}
  freeze:
    name: Freeze
    verb: freeze {target}
    adjective: frozen
    animation: frozen
    colour: b0ecf0
    catch_bonus: 2.5
    effect: >-
      Before moving, if the move is a thawing move, this effect ends;
      otherwise (1/5 chance that this effect ends; otherwise the holder cannot move).
      When hit by a thawing move, this effect ends. When hit by a {types.fire} move, this effect ends.
      {types.ice} types are immune.
    lines: {start: "{creature} freezes over!", stop: "{creature} is stuck in the ice.", end: "{creature} thaws!"}
  confusion:
    name: Confusion
    verb: confuse {target}
    adjective: confused
    animation: dizzy
    volatile: true
    turns: [1, 4]
    counts: moves
    effect: Before moving, 33% chance that the holder cannot move and strikes itself with 40 power.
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
  infatuation:
    name: Infatuation
    verb: infatuate {target}
    adjective: infatuated
    volatile: true
    ends_with_cause: true
    effect: Before moving, 50% chance that the holder cannot move.
    lines: {start: "{creature} is smitten!", stop: "{creature} is lost in a daydream."}
  drowsiness:
    name: Drowsiness
    verb: make {target} drowsy
    adjective: drowsy
    volatile: true
    turns: [2, 2]
    effect: When this effect ends, the holder falls asleep.
    lines: {start: "{creature}'s eyelids droop.", end: ""}
  seeded:
    name: Seeds
    verb: seed {target}
    adjective: seeded
    animation: sprouting
    volatile: true
    effect: >-
      At the end of each turn, the holder loses 1/8 of its max HP and the foe absorbs that amount.
      {types.grass} types are immune.
    lines: {start: "Seeds take root on {creature}!", hurt: "The seeds drain {creature}."}
  bound:
    name: Binding
    verb: bind {target}
    adjective: bound
    volatile: true
    turns: [4, 5]
    effect: >-
      The holder cannot escape[ unless it is {types.ghost} type]. At the end of each turn, the holder loses 1/8 of its max HP.
    lines: {start: "{creature} is held fast!", hurt: "{creature} is squeezed.", end: "{creature} wriggles free."}
  ingrained:
    name: Roots
    verb: ingrain {target}
    adjective: ingrained
    volatile: true
    effect: >-
      At the end of each turn, heals the holder by 1/16 of its max HP.
      The holder cannot escape[ unless it is {types.ghost} type]. The holder cannot be forced out.
    lines: {start: "{creature} puts down roots."}
  curled:
    name: Curled
    verb: curl {target}
    adjective: curled
    volatile: true
    lines: {start: ""}
  shrunken:
    name: Shrunken
    verb: shrink {target}
    adjective: shrunken
    volatile: true
    lines: {start: ""}
  pumped:
    name: Pumped
    verb: pump up {target}
    adjective: pumped
    volatile: true
    effect: The critical hit ratio is raised by 2 stages.
    lines: {start: "{creature} is raring to go!", end: ""}
  energized:
    name: Static charge
    verb: energize {target}
    adjective: energized
    volatile: true
    turns: [2, 2]
    effect: Power is doubled for {types.electric} moves.
    lines: {start: "{creature} hums with power.", end: ""}
  enraged:
    name: Temper
    verb: enrage {target}
    adjective: enraged
    volatile: true
    effect: >-
      When hit, unless the attacker is an ally, raises the holder's Attack by 1 stage.
      Before moving, this effect ends.
    lines: {start: "", end: ""}
  committed:
    name: Commitment
    verb: commit {target}
    adjective: committed
    volatile: true
    effect: The holder cannot escape[ unless it is {types.ghost} type].
    lines: {start: "{creature} will see this through!"}
  # A status, so that the form changes once however many the move hits.
  inspired:
    name: Inspiration
    verb: inspire {target}
    adjective: inspired
    volatile: true
    turns: [1, 1]
    effect: >-
      If the holder is {creatures.meloetta} and the holder is in its usual form, the holder takes the form_1 form;
      otherwise the holder returns to its usual form.
    lines: {start: "", end: ""}
  tarred:
    name: Tar
    verb: tar {target}
    adjective: tarred
    volatile: true
    effect: Damage taken from {types.fire} moves is doubled.
    lines: {start: "{creature} is sticky with tar!"}
  downed:
    name: Downed
    verb: down {target}
    adjective: downed
    volatile: true
    effect: >-
      If the holder has vanished by a skyward move, breaks off the holder's charging.
      Cures the holder of floating and lifted.
    lines: {start: "{creature} is brought to the ground!"}
  floating:
    name: Floating
    verb: float {target}
    adjective: floating
    volatile: true
    turns: [5, 5]
    effect: Unless the holder is grounded, it is immune to damaging {types.ground} moves.
    lines: {start: "{creature} floats off the ground.", end: "{creature} sinks to the ground."}
  lifted:
    name: Lifted
    verb: lift {target}
    adjective: lifted
    volatile: true
    turns: [3, 3]
    effect: >-
      Unless the holder is grounded, it is immune to damaging {types.ground} moves.
      The holder's evasion is multiplied by 1/100.
    lines: {start: "{creature} dangles in the air!", end: "{creature} drops to the ground."}
