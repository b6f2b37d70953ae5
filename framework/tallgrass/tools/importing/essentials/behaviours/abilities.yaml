# Abilities that change numbers, give immunities or shape the holder's moves. abilities_triggered.yaml has the others.
#
# An entry with no `differs` or `missing` has the source's conditions, odds, amounts and targets in single and double
# battles, apart from what abilities.py notes of all of them. A difference that takes two particular abilities is told
# on one of the two, and what a move or an item does about an ability is that move's or item's to get right.
# `outside` is what the ability does out of battle in the source, and not here.
abilities:
  # Speed, priority and weight
  CHLOROPHYLL: {effect: "The holder's Speed is doubled in sun."}
  SWIFTSWIM: {effect: "The holder's Speed is doubled in rain."}
  SLUSHRUSH: {effect: "The holder's Speed is doubled in hail."}
  SANDRUSH: {effect: "The holder's Speed is doubled in sand. The holder takes no damage from sand."}
  SURGESURFER: {effect: "If electric terrain is active, the holder's Speed is doubled."}
  QUICKFEET: {effect: "If the holder has a status, its Speed is multiplied by 1.5.", outside: it makes wild creatures rarer}
  STALL: {effect: "The move goes last within its priority."}
  QUICKDRAW: {effect: "30% chance to move first within its priority."}
  GALEWINGS: {effect: "If the holder is at full HP, {types.flying} moves have +1 priority."}
  TRIAGE: {effect: "If the move is a mending move, priority is raised by 3."}
  PRANKSTER:
    effect: >-
      Status moves have +1 priority. If the holder's last move was a status move and the move has a foe among its targets
      and the target is {types.dark} type and the target is not an ally, the move fails.
  HEAVYMETAL: {effect: "The holder's Weight is doubled."}
  LIGHTMETAL: {effect: "The holder's Weight is halved."}

  # Accuracy and critical hits
  COMPOUNDEYES: {effect: "The holder's accuracy is multiplied by 1.3.", outside: it makes wild creatures hold items more often}
  VICTORYSTAR:
    effect: The holder's accuracy is multiplied by 1.1. For each other ally, its accuracy is multiplied by 1.1.
  HUSTLE:
    effect: >-
      The holder's Attack is multiplied by 1.5 for physical moves.
      The holder's accuracy is multiplied by 0.8 for physical moves.
    outside: it raises the levels of wild creatures
  KEENEYE:
    effect: The holder's accuracy cannot be lowered. Ignores the target's raised evasion stages.
    outside: it keeps weak wild creatures away
  NOGUARD:
    effect: >-
      Never misses. The move reaches a target that has vanished.
      For every other creature, if the move is aimed at the holder, never misses and the move reaches a target that has vanished.
    outside: it makes wild creatures commoner
  SANDVEIL:
    effect: The holder's evasion is multiplied by 1.25 in sand. The holder takes no damage from sand.
    outside: it makes wild creatures rarer in a sandstorm
  SNOWCLOAK:
    effect: The holder's evasion is multiplied by 1.25 in hail. The holder takes no damage from hail.
    outside: it makes wild creatures rarer in snow
  TANGLEDFEET: {effect: "If the holder is confused, its evasion is doubled."}
  WONDERSKIN:
    effect: >-
      If the move is a status move and the attacker is not an ally and the move's base accuracy is above 50, the holder's
      evasion is multiplied by the move's base accuracy / 50.
  UNAWARE: {effect: "If the move is a damaging move, ignores other creatures' stat stages."}
  SUPERLUCK: {effect: "High critical hit ratio.", outside: it makes wild creatures hold items more often}
  MERCILESS: {effect: "If the target is poisoned, always lands a critical hit."}
  SNIPER: {effect: "If the hit is critical, damage is multiplied by 1.5."}
  BATTLEARMOR: {effect: "The holder is immune to critical hits."}
  SHELLARMOR: {effect: "The holder is immune to critical hits."}

  # The attacking stat
  BLAZE: {effect: "If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for {types.fire} moves."}
  OVERGROW: {effect: "If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for {types.grass} moves."}
  TORRENT: {effect: "If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for {types.water} moves."}
  SWARM:
    effect: If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for {types.bug} moves.
    outside: it makes wild creatures commoner
  DEFEATIST: {effect: "If the holder's HP is 1/2 or less, its Attack and Sp. Atk are halved."}
  DRAGONSMAW: {effect: "The holder's Attack and Sp. Atk are multiplied by 1.5 for {types.dragon} moves."}
  STEELWORKER: {effect: "The holder's Attack and Sp. Atk are multiplied by 1.5 for {types.steel} moves."}
  TRANSISTOR: {effect: "The holder's Attack and Sp. Atk are multiplied by 1.5 for {types.electric} moves."}
  HUGEPOWER: {effect: "The holder's Attack is doubled."}
  PUREPOWER: {effect: "The holder's Attack is doubled."}
  GUTS: {effect: "If the holder has a status, its Attack is multiplied by 1.5."}
  GORILLATACTICS: {effect: "The holder's Attack is multiplied by 1.5. The holder can only repeat its last move."}
  PLUS:
    effect: &paired >-
      If an ally has this ability[ or an ally has {abilities.plus}][ or an ally has {abilities.minus}], the holder's
      Sp. Atk is multiplied by 1.5.
  MINUS: {effect: *paired}
  PUNKROCK:
    effect: The holder's Attack and Sp. Atk are multiplied by 1.3 for sound moves. Damage taken from sound moves is halved.
  STAKEOUT:
    effect: If the target came in this turn, the holder's Attack and Sp. Atk are doubled.
    differs: it also counts a target that a move or an item brought in

  # Power and damage dealt
  ADAPTABILITY: {effect: "The same-type bonus is multiplied by 4/3."}
  ANALYTIC:
    effect: If no other creature has yet to move, power is multiplied by 1.3.
    gen7: {effect: "Unless the target has a move still to make, power is multiplied by 1.3."}
  FLAREBOOST: {effect: "If the holder is burned, power is multiplied by 1.5 for special moves."}
  TOXICBOOST: {effect: "If the holder is poisoned, power is multiplied by 1.5 for physical moves."}
  IRONFIST: {effect: "Power is multiplied by 1.2 for punch moves."}
  MEGALAUNCHER: {effect: "Power is multiplied by 1.5 for pulse moves."}
  STRONGJAW: {effect: "Power is multiplied by 1.5 for bite moves."}
  TOUGHCLAWS: {effect: "Power is multiplied by 4/3 for contact moves."}
  RECKLESS: {effect: "If the move has recoil or the move has crash damage, power is multiplied by 1.2."}
  NEUROFORCE: {effect: "Damage is multiplied by 1.25 for super-effective moves."}
  TINTEDLENS: {effect: "Damage is doubled for resisted moves."}
  RIVALRY:
    effect: >-
      If (the holder is male and the target is male) or (the holder is female and the target is female), power is
      multiplied by 1.25.
      If (the holder is male and the target is female) or (the holder is female and the target is male), power is
      multiplied by 0.75.
  SANDFORCE:
    effect: >-
      If the weather is sand, power is multiplied by 1.3 for {types.rock|ground|steel} moves.
      The holder takes no damage from sand.
  TECHNICIAN:
    effect: >-
      If the move's own power is 60 or less and the move is not called Last Effort[ and the move is not called
      {moves.struggle}], power is multiplied by 1.5.
  SHEERFORCE:
    effect: If the move has an added effect, power is multiplied by 1.3 and the move loses its added effects.
    differs: the move's text says what is an added effect, not its EffectChance, and items still answer the move
  BATTERY: {effect: "For each other ally, unless the move ignores abilities, damage is multiplied by 1.3 for special moves."}
  POWERSPOT: {effect: "For each other ally, unless the move ignores abilities, damage is multiplied by 1.3."}
  STEELYSPIRIT:
    effect: >-
      For each creature on the holder's side, unless the move ignores abilities, damage is multiplied by 1.5 for
      {types.steel} moves.
  DARKAURA:
    effect: For every creature, power is multiplied by 4/3 for {types.dark} moves.
    differs: &aura two holders stack, and TECHNICIAN judges a move's power without it
  FAIRYAURA: {effect: "For every creature, power is multiplied by 4/3 for {types.fairy} moves.", differs: *aura}
  AURABREAK:
    effect: >-
      For every creature, if the number of creatures with {abilities.darkaura} is above 0, power is multiplied by 9/16 for
      {types.dark} moves.
      For every creature, if the number of creatures with {abilities.fairyaura} is above 0, power is multiplied by 9/16 for
      {types.fairy} moves.
    differs: two holders stack, and an aura's moves get 3/4 of their power, which before version 21 was 2/3

  # Damage taken
  FILTER: {effect: "Damage taken from super-effective moves is reduced by 25%."}
  SOLIDROCK: {effect: "Damage taken from super-effective moves is reduced by 25%."}
  PRISMARMOR: {effect: "Damage taken from super-effective moves is reduced by 25%. This cannot be ignored."}
  MULTISCALE: {effect: "If the holder is at full HP, damage taken is halved."}
  SHADOWSHIELD: {effect: "If the holder is at full HP, damage taken is halved. This cannot be ignored."}
  FLUFFY: {effect: "Damage taken from contact moves is halved. Damage taken from {types.fire} moves is doubled."}
  FRIENDGUARD: {effect: "For each other ally, damage taken is reduced by 25%."}
  FURCOAT: {effect: "The holder's Defense is doubled."}
  GRASSPELT: {effect: "If grassy terrain is active, the holder's Defense and Sp. Def are multiplied by 1.5."}
  MARVELSCALE: {effect: "If the holder has a status, its Defense is multiplied by 1.5 for physical moves."}
  ICESCALES: {effect: "Damage taken from special moves is halved."}
  THICKFAT: {effect: "The power of incoming {types.fire|ice} moves is halved."}
  HEATPROOF:
    effect: >-
      The power of incoming {types.fire} moves is halved. The holder takes no damage from burn.
      At the end of each turn, if the holder is burned, it loses (1/16 of its max HP, rounded down) / 2, rounded up.
  STURDY: {effect: "If the holder is at full HP, it survives a knockout with 1 HP. The holder is immune to One Hit moves."}
  MAGICGUARD: {effect: "The holder takes no indirect damage. This cannot be ignored."}
  ROCKHEAD: {effect: "The holder takes no recoil."}
  LIQUIDOOZE:
    effect: Whoever drains the holder's HP loses that much instead. This cannot be ignored.
    differs: MAGICGUARD spares the drainer, and an item that strengthens draining strengthens the loss

  # The holder's moves
  AERILATE:
    effect: >-
      If the move is a {types.normal} move and the move does not have a varying type, the move becomes {types.flying} type
      and power is multiplied by 1.2.
  GALVANIZE:
    effect: >-
      If the move is a {types.normal} move and the move does not have a varying type, the move becomes {types.electric} type
      and power is multiplied by 1.2.
  PIXILATE:
    effect: >-
      If the move is a {types.normal} move and the move does not have a varying type, the move becomes {types.fairy} type
      and power is multiplied by 1.2.
  REFRIGERATE:
    effect: >-
      If the move is a {types.normal} move and the move does not have a varying type, the move becomes {types.ice} type
      and power is multiplied by 1.2.
  NORMALIZE:
    effect: >-
      Unless the move has a varying type or the move is called Last Effort, the move becomes {types.normal} type and power
      is multiplied by 1.2.
  LIQUIDVOICE: {effect: "Sound moves become {types.water} type."}
  LONGREACH: {effect: "The move does not count as contact."}
  SERENEGRACE: {effect: "The chance of added effects is doubled."}
  SKILLLINK: {effect: "Moves with several hits hit the most times. Only the first hit can miss."}
  UNSEENFIST: {effect: "Contact moves pass through protection without lifting it."}
  PROPELLERTAIL: {effect: "The move cannot be redirected."}
  STALWART: {effect: "The move cannot be redirected."}
  CORROSION: {effect: "The holder can inflict poison on any type."}
  SCRAPPY:
    effect: The move can hit {types.ghost} types. The holder's stats cannot be lowered by {abilities.intimidate}.
    gen7: {effect: "The move can hit {types.ghost} types."}
  INFILTRATOR:
    effect: The holder's moves bypass decoys. Ignores the target's screens. Ignores the target's auras.
    outside: it makes wild creatures rarer
  MOLDBREAKER: &breaker
    effect: Ignores the target's ability.
  TERAVOLT: *breaker
  TURBOBLAZE: *breaker
  PARENTALBOND:
    effect: >-
      Unless the move has several hits or the move has a charging turn or the move is a spread move, hits 2 times.
      Unless the move has several hits or the number of this hit is 1, power is quartered.
    differs: a move's added effects get one chance, and a spread move hits once even when it has one target

  # Immunity to moves
  BULLETPROOF: {effect: "The holder is immune to bomb moves."}
  SOUNDPROOF: {effect: "The holder is immune to sound moves."}
  TELEPATHY: {effect: "If the attacker is an ally, the holder is immune to damaging moves."}
  LEVITATE: {effect: "Unless the holder is grounded, it is immune to damaging {types.ground} moves."}
  OVERCOAT: {effect: "The holder is immune to powder moves. The holder takes no damage from weather."}
  WONDERGUARD:
    effect: Unless the move is super-effective or the move is called Last Effort, the holder is immune to damaging moves.
  MAGICBOUNCE: {effect: "Unless the attacker is an ally, the holder reflects reflectable moves."}
  DAMP:
    effect: For every creature, if the move is an explosive move and the move does not ignore abilities, the move fails.
  DAZZLING:
    effect: &dazzling For each foe, if the move is a priority move and the move has a foe among its targets, the move fails.
  QUEENLYMAJESTY: {effect: *dazzling}
  SHIELDDUST:
    effect: The holder is immune to added effects.
    differs: an attacker still raises its own stats by chance, and an attack that binds or traps does not

  # Stages
  CLEARBODY: {effect: "The holder's stats cannot be lowered."}
  WHITESMOKE: {effect: "The holder's stats cannot be lowered.", outside: it makes wild creatures rarer}
  FULLMETALBODY: {effect: "The holder's stats cannot be lowered. This cannot be ignored."}
  BIGPECKS: {effect: "The holder's Defense cannot be lowered."}
  HYPERCUTTER: {effect: "The holder's Attack cannot be lowered."}
  CONTRARY: {effect: "The holder's stat changes are reversed."}
  SIMPLE: {effect: "The holder's stat changes are doubled."}
  MIRRORARMOR:
    effect: The holder reflects stat drops from others.
    differs: it reflects a hazard's drop and a drop past the lowest stage, and not one that a mist stops

  # Statuses. One that an ignoring move gives is cured at once.
  IMMUNITY:
    effect: >-
      The holder is immune to poison. On becoming poisoned, cures the holder of poison. On entry, cures the holder of poison.
    outside: it spares the holder from poison while walking
  INSOMNIA:
    effect: &wakeful >-
      The holder is immune to sleep and drowsiness. On becoming asleep, cures the holder of sleep.
      On entry, cures the holder of sleep.
  VITALSPIRIT: {effect: *wakeful, outside: it raises the levels of wild creatures}
  LIMBER:
    effect: >-
      The holder is immune to paralysis. On becoming paralyzed, cures the holder of paralysis.
      On entry, cures the holder of paralysis.
  MAGMAARMOR:
    effect: >-
      The holder is immune to freeze. On becoming frozen, cures the holder of freeze. On entry, cures the holder of freeze.
  WATERVEIL:
    effect: The holder is immune to burn. On becoming burned, cures the holder of burn. On entry, cures the holder of burn.
  WATERBUBBLE:
    effect: >-
      The holder's Attack and Sp. Atk are doubled for {types.water} moves. Damage taken from {types.fire} moves is halved.
      The holder is immune to burn. On becoming burned, cures the holder of burn. On entry, cures the holder of burn.
  OWNTEMPO:
    effect: >-
      The holder is immune to confusion. On becoming confused, cures the holder of confusion.
      On entry, cures the holder of confusion. The holder's stats cannot be lowered by {abilities.intimidate}.
    gen7:
      effect: >-
        The holder is immune to confusion. On becoming confused, cures the holder of confusion.
        On entry, cures the holder of confusion.
  OBLIVIOUS:
    effect: >-
      The holder is immune to infatuation and taunting. On becoming infatuated or taunted, cures the holder of infatuation
      and taunting. On entry, cures the holder of infatuation and taunting.
      If the move is called {moves.captivate}, the holder is immune to status moves.
      The holder's stats cannot be lowered by {abilities.intimidate}.
    gen7:
      effect: >-
        The holder is immune to infatuation and taunting. On becoming infatuated or taunted, cures the holder of infatuation
        and taunting. On entry, cures the holder of infatuation and taunting.
        If the move is called {moves.captivate}, the holder is immune to status moves.
  INNERFOCUS:
    effect: The holder is immune to flinching. The holder's stats cannot be lowered by {abilities.intimidate}.
    gen7: {effect: The holder is immune to flinching.}
  LEAFGUARD: {effect: "If the weather is sun, the holder is immune to status conditions and is immune to drowsiness."}
  EARLYBIRD:
    # The source halves a count that includes the turn of waking, so 1, 2 and 3 lost turns become 0, 0 and 1.
    effect: The length of the holder's sleep is multiplied by 1/3. This cannot be ignored.
  SWEETVEIL: {effect: "For each creature on the holder's side, it is immune to sleep and drowsiness."}
  PASTELVEIL:
    effect: >-
      For each creature on the holder's side, it is immune to poison. On becoming poisoned, cures the holder of poison.
      On entry, cures the holder's side of poison.
  AROMAVEIL:
    effect: For each creature on the holder's side, it is immune to infatuation, taunting, encore, tormenting, hampering and stifling.
  FLOWERVEIL:
    effect: >-
      For each creature on the holder's side, if it is {types.grass} type, it is immune to status conditions and is immune
      to drowsiness and its stats cannot be lowered.
  COMATOSE:
    effect: >-
      If the holder is {creatures.komala}, it is immune to status conditions and is immune to drowsiness.
      This cannot be ignored. This ability cannot be lost. This ability cannot be copied.
    differs: the holder does not count as asleep

  # Weather, items and leaving
  AIRLOCK: {effect: "Suppresses weather."}
  CLOUDNINE: {effect: "Suppresses weather."}
  KLUTZ: {effect: "The holder's item has no effect."}
  STICKYHOLD: {effect: "The holder's item cannot be taken.", outside: it makes fish bite more often}
  UNNERVE: {effect: "Each foe cannot use up {item_categories.berries}. This cannot be ignored."}
  # The berries' own effects ask for these two.
  GLUTTONY: {}
  RIPEN: {differs: it does not double a berry that raises a random stat or restores PP}
  SUCTIONCUPS: {effect: "The holder cannot be forced out.", outside: it makes fish bite more often}
  ARENATRAP:
    effect: For each foe, if it is grounded[ and it is not {types.ghost} type], it cannot escape.
    outside: it makes wild creatures commoner
  MAGNETPULL:
    effect: For each foe, if it is {types.steel} type[ and it is not {types.ghost} type], it cannot escape.
    outside: it draws out wild creatures of one type
  SHADOWTAG: {effect: "For each foe, unless it has this ability[ or it is {types.ghost} type], it cannot escape."}
  RUNAWAY: {effect: "The holder never fails to flee.", differs: a trapped holder still cannot flee}
  NEUTRALIZINGGAS: {effect: "This ability cannot be copied.", missing: other abilities are not switched off}
  ILLUMINATE: {outside: it makes wild creatures commoner}
  HONEYGATHER: {outside: it finds honey after a battle}
