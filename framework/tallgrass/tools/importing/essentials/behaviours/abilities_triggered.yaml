# Abilities that answer something. The head of abilities.yaml says what counts as exact.
abilities:
  # On entry
  DRIZZLE: {effect: "On entry, starts rain."}
  DROUGHT: {effect: "On entry, starts sun."}
  SANDSTREAM: {effect: "On entry, starts sand."}
  SNOWWARNING: {effect: "On entry, starts hail."}
  ELECTRICSURGE: {effect: "On entry, starts electric terrain."}
  GRASSYSURGE: {effect: "On entry, starts grassy terrain."}
  MISTYSURGE: {effect: "On entry, starts misty terrain."}
  PSYCHICSURGE: {effect: "On entry, starts psychic terrain."}
  DESOLATELAND:
    effect: >-
      On entry, starts harsh sun. On exit, if the number of creatures with {abilities.desolateland} is 1, clears harsh sun.
      On fainting, if the number of creatures with {abilities.desolateland} is 0, clears harsh sun.
  PRIMORDIALSEA:
    effect: >-
      On entry, starts heavy rain. On exit, if the number of creatures with {abilities.primordialsea} is 1, clears heavy rain.
      On fainting, if the number of creatures with {abilities.primordialsea} is 0, clears heavy rain.
  DELTASTREAM:
    effect: >-
      On entry, starts strong winds. On exit, if the number of creatures with {abilities.deltastream} is 1, clears strong winds.
      On fainting, if the number of creatures with {abilities.deltastream} is 0, clears strong winds.
    differs: the winds halve the damage of Electric, Ice and Rock moves, which still count as super-effective
  INTIMIDATE: {effect: "On entry, lowers each foe's Attack by 1 stage.", outside: it keeps weak wild creatures away}
  INTREPIDSWORD: {effect: "On entry, raises the holder's Attack by 1 stage."}
  DAUNTLESSSHIELD: {effect: "On entry, raises the holder's Defense by 1 stage."}
  DOWNLOAD:
    effect: >-
      On entry, (if the foe's Defense is below the foe's Sp. Def, raises the holder's Attack; otherwise raises the holder's
      Sp. Atk).
    differs: it reads only the foe opposite, and counts its stages
  CURIOUSMEDICINE: {effect: "On entry, resets each ally's stat stages."}
  SCREENCLEANER: {effect: "On entry, clears all screens."}
  FRISK: {effect: "On entry, if the holder is on the player's side, reveals each foe's item."}
  FOREWARN:
    effect: On entry, if the holder is on the player's side, reveals each foe's strongest move.
    differs: it names a move of each foe, and goes by written power alone
  ANTICIPATION: {missing: nothing warns of a foe's dangerous moves}
  SLOWSTART:
    effect: >-
      On entry, cures the holder of sluggishness and makes the holder sluggish.
      If the holder is sluggish, its Attack and Speed are halved.
  TRACE:
    effect: On entry, copies the foe's ability.
    differs: it tries once, on the foe opposite
  IMPOSTER:
    effect: On entry, unless the foe has a decoy, becomes a copy of the foe. This ability cannot be copied.
    differs: the copied ability's entry effect happens too
  ILLUSION:
    effect: The holder enters disguised as its last teammate. When hit, its disguise ends. This ability cannot be copied.
  MIMICRY:
    effect: >-
      On entry, if electric terrain is active, the holder becomes {types.electric} type.
      On entry, if grassy terrain is active, the holder becomes {types.grass} type.
      On entry, if misty terrain is active, the holder becomes {types.fairy} type.
      On entry, if psychic terrain is active, the holder becomes {types.psychic} type.
      When electric terrain starts, the holder becomes {types.electric} type.
      When grassy terrain starts, the holder becomes {types.grass} type.
      When misty terrain starts, the holder becomes {types.fairy} type.
      When psychic terrain starts, the holder becomes {types.psychic} type.
      When electric terrain ends, the holder regains its own types. When grassy terrain ends, the holder regains its own types.
      When misty terrain ends, the holder regains its own types. When psychic terrain ends, the holder regains its own types.

  # Absorbing a move
  VOLTABSORB:
    effect: >-
      The holder is immune to {types.electric} moves.
      When targeted by an {types.electric} move, heals the holder by 1/4 of its max HP.
  WATERABSORB:
    effect: >-
      The holder is immune to {types.water} moves. When targeted by a {types.water} move, heals the holder by 1/4 of its max HP.
  DRYSKIN:
    effect: >-
      The holder is immune to {types.water} moves. When targeted by a {types.water} move, heals the holder by 1/4 of its max HP.
      The power of incoming {types.fire} moves is multiplied by 1.25.
      At the end of each turn, if the weather is rain, heals the holder by 1/8 of its max HP.
      At the end of each turn, if the weather is sun, the holder loses 1/8 of its max HP.
  MOTORDRIVE:
    effect: The holder is immune to {types.electric} moves. When targeted by an {types.electric} move, raises the holder's Speed.
  SAPSIPPER:
    effect: The holder is immune to {types.grass} moves. When targeted by a {types.grass} move, raises the holder's Attack.
  LIGHTNINGROD:
    effect: >-
      The holder draws {types.electric} moves to itself. The holder is immune to {types.electric} moves.
      When targeted by an {types.electric} move, raises the holder's Sp. Atk.
    differs: &undrawn in a double battle it does not draw a move that ignores abilities
    outside: it draws out wild creatures of one type
  STORMDRAIN:
    effect: >-
      The holder draws {types.water} moves to itself. The holder is immune to {types.water} moves.
      When targeted by a {types.water} move, raises the holder's Sp. Atk.
    differs: *undrawn
    outside: it draws out wild creatures of one type
  FLASHFIRE:
    effect: >-
      The holder is immune to {types.fire} moves. When targeted by a {types.fire} move, stokes the holder.
      If the holder is stoked, its Attack and Sp. Atk are multiplied by 1.5 for {types.fire} moves.
    outside: it draws out wild creatures of one type

  # When hit. In the source, an attacker's decoy keeps off statuses and drops.
  STATIC:
    effect: When hit by a contact move, unless the attacker has a decoy, 30% chance to paralyze the attacker.
    outside: it draws out wild creatures of one type
  FLAMEBODY:
    effect: When hit by a contact move, unless the attacker has a decoy, 30% chance to burn the attacker.
  POISONPOINT: {effect: "When hit by a contact move, unless the attacker has a decoy, 30% chance to poison the attacker."}
  EFFECTSPORE:
    effect: >-
      When hit by a contact move, unless the attacker has a decoy[ or the attacker is {types.grass} type][ or the attacker
      has {abilities.overcoat}][ or the attacker holds {items.safetygoggles}], 30% chance to either put the attacker to
      sleep, or poison the attacker, or paralyze the attacker.
  CUTECHARM:
    effect: >-
      When hit by a contact move, if the holder's HP is above 0 and ((the holder is male and the attacker is female) or
      (the holder is female and the attacker is male)), 30% chance to infatuate the attacker.
    outside: it draws out wild creatures of the other gender
  CURSEDBODY:
    effect: >-
      When hit, if the move is not called Last Effort and the PP of the attacker's last move is at least 1, 30% chance to
      hamper the attacker for 3 turns.
  GOOEY: {effect: &sticky "When hit by a contact move, unless the attacker has a decoy, lowers the attacker's Speed."}
  TANGLINGHAIR: {effect: *sticky}
  COTTONDOWN:
    effect: When hit, lowers each foe's Speed and lowers each ally's Speed.
    differs: it also slows a creature behind a decoy
  IRONBARBS: {effect: "When hit by a contact move, the attacker loses 1/8 of its max HP."}
  ROUGHSKIN: {effect: "When hit by a contact move, the attacker loses 1/8 of its max HP."}
  AFTERMATH:
    effect: >-
      When hit by a contact move, if the holder's HP is 0[ and the number of creatures with {abilities.damp} is 0], the
      attacker loses 1/4 of its max HP.
  INNARDSOUT: {effect: "When hit, if the holder's HP is 0, the attacker loses HP equal to the damage of this hit."}
  PERISHBODY:
    effect: >-
      When hit by a contact move, unless the holder is doomed or the attacker is doomed, dooms the attacker and dooms the holder.
  MUMMY: {effect: "When hit by a contact move, changes the attacker's ability to {abilities.mummy}."}
  WANDERINGSPIRIT:
    effect: >-
      When hit by a contact move, if the attacker does not have this ability[ and the attacker does not have
      {abilities.receiver}][ and the attacker does not have {abilities.wonderguard}], swaps abilities with the attacker.
  ANGERPOINT: {effect: "When hit, if the hit is critical, raises the holder's Attack to the limit."}
  JUSTIFIED: {effect: "When hit by a {types.dark} move, raises the holder's Attack."}
  RATTLED:
    effect: >-
      When hit by a {types.bug|dark|ghost} move, raises the holder's Speed.
      When its stats are lowered by {abilities.intimidate}, raises the holder's Speed.
    gen7: {effect: "When hit by a {types.bug|dark|ghost} move, raises the holder's Speed."}
  STAMINA: {effect: "When hit, raises the holder's Defense."}
  WATERCOMPACTION: {effect: "When hit by a {types.water} move, raises the holder's Defense by 2 stages."}
  WEAKARMOR: {effect: "When hit by a physical move, lowers the holder's Defense and raises the holder's Speed by 2 stages."}
  STEAMENGINE:
    effect: >-
      When hit by a {types.fire|water} move, raises the holder's Speed by 3 stages, then raises the holder's Speed by 3 stages.
  SANDSPIT: {effect: "When hit, starts sand."}
  COLORCHANGE:
    effect: When hit, the holder takes the move's type.
    differs: it acts after each of several hits, not after the last
  PICKPOCKET:
    effect: When hit by a contact move, unless the holder is wild or the attacker has a decoy, steals the attacker's item.
    differs: it acts after each of several hits, not after the last, and the item goes back after a wild battle
  BERSERK:
    effect: >-
      When hit, if the holder's HP is below half and the holder's HP + the damage of this hit is at least 1/2 of the
      holder's max HP, raises the holder's Sp. Atk.
    differs: it acts before a berry heals the holder, and half of an odd max HP is not rounded down
  EMERGENCYEXIT: &bolting
    effect: When its HP falls below 1/2, (if the holder is wild, the holder flees; otherwise the holder switches out).
    differs: any loss of HP sets it off, even if a berry heals it, and the player's creature does not flee a wild battle
  WIMPOUT: *bolting

  # After the holder's move
  STENCH:
    effect: >-
      Once the target has reacted to a hit, if the move cannot inflict flinch[ and the target does not have
      {abilities.shielddust}][ and the holder does not hold {items.kingsrock}][ and the holder does not hold
      {items.razorfang}], 10% chance to make the target flinch.
    outside: it makes wild creatures rarer
  POISONTOUCH:
    effect: >-
      Once the target has reacted to a hit, if the move is a contact move[ and the target does not have
      {abilities.shielddust}], 30% chance to poison the target.
  MAGICIAN:
    effect: After landing a move, unless the holder is wild, steals the target's item.
    differs: it steals before the target's item can answer the hit, and the item goes back after a wild battle
  MOXIE: {effect: "After a knockout, raises the holder's Attack."}
  BEASTBOOST:
    effect: After a knockout, raises the holder's highest unstaged stat.
  # These raise once a move, however many it knocks out.
  CHILLINGNEIGH: {effect: "After landing a move, if the target's HP is 0, raises the holder's Attack."}
  GRIMNEIGH: {effect: "After landing a move, if the target's HP is 0, raises the holder's Sp. Atk."}
  ASONECHILLINGNEIGH:
    effect: >-
      After landing a move, if the target's HP is 0, raises the holder's Attack. Each foe cannot use up {item_categories.berries}.
      This cannot be ignored. This ability cannot be lost. This ability cannot be copied.
  ASONEGRIMNEIGH:
    effect: >-
      After landing a move, if the target's HP is 0, raises the holder's Sp. Atk. Each foe cannot use up {item_categories.berries}.
      This cannot be ignored. This ability cannot be lost. This ability cannot be copied.
  PROTEAN: &shifting
    effect: On beginning a move, the holder takes the move's type.
    differs: it also acts for a move that fails at once or calls another
  LIBERO: *shifting
  TRUANT:
    effect: Before moving, (if the holder is loafing, the holder cannot move; otherwise makes the holder loaf).
    differs: a turn that is lost to flinching, confusion or paralysis does not start its rest, and an item's turn counts as one

  # Answering other things
  COMPETITIVE: {effect: "When a foe lowers its stats, raises the holder's Sp. Atk by 2 stages."}
  DEFIANT: {effect: "When a foe lowers its stats, raises the holder's Attack by 2 stages."}
  STEADFAST:
    effect: >-
      When it is kept from moving, if the holder is flinching and the holder is not asleep or frozen, raises the holder's Speed.
  SYNCHRONIZE:
    effect: >-
      When another creature leaves it burned, burns the foe. When another creature leaves it paralyzed, paralyzes the foe.
      When another creature leaves it poisoned, (if the holder is badly poisoned, badly poisons the foe; otherwise poisons
      the foe).
  PRESSURE:
    effect: >-
      When a foe begins a move, its last move loses 1 PP if the move is aimed at the holder and the move is not called Last Effort.
    differs: a move on the holder's whole side costs no more, and one that another move calls does
    outside: it raises the levels of wild creatures
  DANCER:
    effect: After another creature uses a dance move, unless it has this ability, uses its last move.
    differs: it does not follow another dancer or a called move, aims at whoever danced, and works through sleep
  SOULHEART: {effect: "When another creature faints, raises the holder's Sp. Atk."}
  RECEIVER:
    effect: &inheriting >-
      When an ally faints, if it does not have this ability[ and it does not have {abilities.receiver}][ and it does not have
      {abilities.powerofalchemy}][ and it does not have {abilities.trace}][ and it does not have {abilities.wonderguard}],
      copies its ability.
    differs: &inherited the copied ability's entry effect happens too
  POWEROFALCHEMY: {effect: *inheriting, differs: *inherited}
  UNBURDEN:
    effect: >-
      When it loses or uses up its item, lightens the holder.
      If the holder is lightened and the holder has no item, its Speed is doubled.
  CHEEKPOUCH: {effect: "When it uses up any {item_categories.berries}, heals the holder by 1/3 of its max HP."}
  SYMBIOSIS:
    effect: When an ally uses up its item, swaps items with it.
    differs: an ally that eats another creature's berry gets nothing
  NATURALCURE: {effect: "On exit, cures the holder's status. When the battle is about to end, cures the holder's status."}
  REGENERATOR: {effect: "On exit, cures the holder of stifling and heals the holder by 1/3 of its max HP."}

  # At the end of a turn
  ICEBODY:
    effect: >-
      At the end of each turn, if the weather is hail, heals the holder by 1/16 of its max HP.
      The holder takes no damage from hail.
  RAINDISH: {effect: "At the end of each turn, if the weather is rain, heals the holder by 1/16 of its max HP."}
  SOLARPOWER:
    effect: >-
      The holder's Sp. Atk is multiplied by 1.5 in sun.
      At the end of each turn, if the weather is sun, the holder loses 1/8 of its max HP.
  POISONHEAL:
    effect: >-
      The holder takes no damage from poison.
      At the end of each turn, if the holder is poisoned, heals the holder by 1/8 of its max HP.
  HEALER: {effect: "At the end of each turn, 30% chance to cure each ally's status."}
  HYDRATION: {effect: "At the end of each turn, if the weather is rain, cures the holder's status."}
  SHEDSKIN: {effect: "At the end of each turn, 30% chance to cure the holder's status."}
  BADDREAMS: {effect: "At the end of each turn, if the foe is asleep, the foe loses 1/8 of its max HP.", differs: it hurts only the foe opposite}
  MOODY:
    effect: >-
      At the end of each turn, raises a random stat of the holder by 2 stages and lowers another random stat of the holder.
    gen7: {differs: it never picks accuracy or evasion}
  SPEEDBOOST:
    effect: >-
      When it fails to flee, makes the holder dither. At the end of each turn, (if the holder is dithering, cures the holder
      of dithering; otherwise unless the holder came in this turn, raises the holder's Speed).
  HARVEST:
    effect: >-
      At the end of each turn, if the holder's used-up item is among {item_categories.berries}, (if the weather is sun,
      restores its used-up item; otherwise 50% chance to restore its used-up item).
    outside: it draws out wild creatures of one type
  PICKUP: {missing: it does not take the items that others use up, outside: it finds items after a battle}
  BALLFETCH: {missing: it does not fetch a ball that failed}

  # Forms. Each works for one species.
  STANCECHANGE:
    effect: >-
      On beginning a damaging move, if the holder is {creatures.aegislash}, the holder takes the form_1 form.
      On beginning a move, if the holder is {creatures.aegislash} and the move is called {moves.kingsshield}, the holder
      returns to its usual form. On exit, the holder returns to its usual form.
      This ability cannot be lost. This ability cannot be copied.
  DISGUISE:
    effect: >-
      If the holder is {creatures.mimikyu} and the holder is not in the form_1 form, it takes no damage from damaging moves.
      When hit, if the holder is {creatures.mimikyu} and the holder is not in the form_1 form and the move does not ignore
      abilities, the holder takes the form_1 form and loses 1/8 of its max HP.
      This ability cannot be lost. This ability cannot be copied.
    gen7:
      effect: >-
        If the holder is {creatures.mimikyu} and the holder is not in the form_1 form, it takes no damage from damaging moves.
        When hit, if the holder is {creatures.mimikyu} and the move does not ignore abilities, the holder takes the form_1 form.
        This ability cannot be lost. This ability cannot be copied.
  ICEFACE:
    effect: >-
      If the holder is {creatures.eiscue} and the holder is not in the form_1 form, it takes no damage from physical moves.
      When hit by a physical move, if the holder is {creatures.eiscue} and the move does not ignore abilities, the holder
      takes the form_1 form. On entry, if the weather is hail, the holder returns to its usual form.
      When hail starts, the holder returns to its usual form. This ability cannot be lost. This ability cannot be copied.
    differs: new hail restores it at once, not at the end of the turn
  BATTLEBOND:
    effect: >-
      After a knockout, if the holder is {creatures.greninja} and the holder is in the form_1 form, the holder takes the
      form_2 form. This ability cannot be lost. This ability cannot be copied.
    differs: a holder that faints and is revived keeps its new form
  HUNGERSWITCH:
    effect: >-
      At the end of each turn, if the holder is {creatures.morpeko}, (if the holder is in the form_1 form, the holder returns
      to its usual form; otherwise the holder takes the form_1 form).
  SCHOOLING:
    effect: >-
      On entry, if the holder is {creatures.wishiwashi}, (if the holder's level is at least 20 and the holder's HP is above
      1/4, the holder takes the form_1 form; otherwise the holder returns to its usual form).
      At the end of each turn, if the holder is {creatures.wishiwashi}, (if the holder's level is at least 20 and the holder's
      HP is above 1/4, the holder takes the form_1 form; otherwise the holder returns to its usual form).
      This ability cannot be lost. This ability cannot be copied.
  ZENMODE:
    effect: >-
      On entry, if the holder is {creatures.darmanitan}, (if the holder's HP is above 1/2, the holder returns to its usual
      form; otherwise if the holder is in the form_2 form or the holder is in the form_3 form, the holder takes the form_3
      form; otherwise the holder takes the form_1 form).
      At the end of each turn, if the holder is {creatures.darmanitan}, (if the holder's HP is above 1/2, the holder returns to
      its usual form; otherwise if the holder is in the form_2 form or the holder is in the form_3 form, the holder takes the
      form_3 form; otherwise the holder takes the form_1 form).
      This ability cannot be lost. This ability cannot be copied.
  POWERCONSTRUCT:
    effect: >-
      At the end of each turn, if the holder is {creatures.zygarde} and the holder's HP is 1/2 or less and the holder is in its
      usual form, (if the holder is in the form_1 form, the holder takes the form_3 form; otherwise the holder takes the form_2
      form). This ability cannot be lost. This ability cannot be copied.
    differs: its max HP does not grow
  FLOWERGIFT:
    effect: >-
      For each creature on the holder's side, if the weather is sun and the move does not ignore abilities, its Attack is
      multiplied by 1.5.
      For each creature on the holder's side, if the weather is sun, its Defense and Sp. Def are multiplied by 1.5 for special moves.
      On entry, if the holder is {creatures.cherrim}, (if the weather is sun, the holder takes the form_1 form; otherwise the
      holder returns to its usual form).
      When the weather changes, if the holder is {creatures.cherrim}, (if the weather is sun, the holder takes the form_1 form;
      otherwise the holder returns to its usual form).
      When sun ends, the holder returns to its usual form. When harsh sun ends, the holder returns to its usual form.
      This ability cannot be copied.
  FORECAST:
    effect: >-
      On entry, if the holder is {creatures.castform}, (if the weather is sun, the holder takes the form_1 form; otherwise if
      the weather is rain, the holder takes the form_2 form; otherwise if the weather is hail, the holder takes the form_3 form;
      otherwise the holder returns to its usual form).
      When the weather changes, if the holder is {creatures.castform}, (if the weather is sun, the holder takes the form_1 form;
      otherwise if the weather is rain, the holder takes the form_2 form; otherwise if the weather is hail, the holder takes the
      form_3 form; otherwise the holder returns to its usual form).
      At the end of each turn, if there is no weather, the holder returns to its usual form. This ability cannot be copied.
    differs: when the weather ends or is suppressed it changes back only at the end of the turn, and not on losing the ability
  GULPMISSILE:
    effect: >-
      After using a move, if the holder is {creatures.cramorant} and the holder is in its usual form and (the move is called
      {moves.surf} or the move is called {moves.dive}), (if the holder's HP is above 1/2, the holder takes the form_1 form;
      otherwise the holder takes the form_2 form).
      When hit, if the holder is {creatures.cramorant} and the holder is in the form_1 form, the attacker loses 1/4 of its max
      HP and lowers the attacker's Defense.
      When hit, if the holder is {creatures.cramorant} and the holder is in the form_2 form, the attacker loses 1/4 of its max
      HP and paralyzes the attacker.
      When hit, the holder returns to its usual form. On exit, the holder returns to its usual form.
      This ability cannot be lost. This ability cannot be copied.
    differs: a dive loads it on the second turn, and a hit always unloads it
  SHIELDSDOWN:
    effect: >-
      If the holder is {creatures.minior} and the holder's HP is above 1/2, it is immune to status conditions.
      This cannot be ignored. This ability cannot be lost. This ability cannot be copied.
    differs: the holder does not change form
  MULTITYPE: &by_item
    effect: This ability cannot be lost. This ability cannot be copied.
    missing: the holder's type does not follow its item
  RKSSYSTEM: *by_item
