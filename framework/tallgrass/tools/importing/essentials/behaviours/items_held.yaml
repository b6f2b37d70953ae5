# Items that work while they are held. "Used up." is about the one sentence before it.
items:
  # Types
  SILKSCARF: {effect: "Power is multiplied by 1.2 for {types.normal} moves."}
  CHARCOAL: {effect: "Power is multiplied by 1.2 for {types.fire} moves."}
  MYSTICWATER: &mysticwater {effect: "Power is multiplied by 1.2 for {types.water} moves."}
  SEAINCENSE: *mysticwater
  WAVEINCENSE: *mysticwater
  MAGNET: {effect: "Power is multiplied by 1.2 for {types.electric} moves."}
  MIRACLESEED: &miracleseed {effect: "Power is multiplied by 1.2 for {types.grass} moves."}
  ROSEINCENSE: *miracleseed
  NEVERMELTICE: {effect: "Power is multiplied by 1.2 for {types.ice} moves."}
  BLACKBELT: {effect: "Power is multiplied by 1.2 for {types.fighting} moves."}
  POISONBARB: {effect: "Power is multiplied by 1.2 for {types.poison} moves."}
  SOFTSAND: {effect: "Power is multiplied by 1.2 for {types.ground} moves."}
  SHARPBEAK: {effect: "Power is multiplied by 1.2 for {types.flying} moves."}
  TWISTEDSPOON: &twistedspoon {effect: "Power is multiplied by 1.2 for {types.psychic} moves."}
  ODDINCENSE: *twistedspoon
  SILVERPOWDER: {effect: "Power is multiplied by 1.2 for {types.bug} moves."}
  HARDSTONE: &hardstone {effect: "Power is multiplied by 1.2 for {types.rock} moves."}
  ROCKINCENSE: *hardstone
  SPELLTAG: {effect: "Power is multiplied by 1.2 for {types.ghost} moves."}
  DRAGONFANG: {effect: "Power is multiplied by 1.2 for {types.dragon} moves."}
  BLACKGLASSES: {effect: "Power is multiplied by 1.2 for {types.dark} moves."}
  METALCOAT: {effect: "Power is multiplied by 1.2 for {types.steel} moves."}
  FLAMEPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.fire} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  SPLASHPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.water} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  ZAPPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.electric} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  MEADOWPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.grass} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  ICICLEPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.ice} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  FISTPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.fighting} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  TOXICPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.poison} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  EARTHPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.ground} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  SKYPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.flying} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  MINDPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.psychic} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  INSECTPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.bug} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  STONEPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.rock} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  SPOOKYPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.ghost} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  DRACOPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.dragon} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  DREADPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.dark} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  IRONPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.steel} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  PIXIEPLATE:
    effect: >-
      Power is multiplied by 1.2 for {types.fairy} moves. If the holder is {creatures.arceus} and the holder has
      {abilities.multitype}, its item cannot be taken.
  NORMALGEM: {effect: "[Power is multiplied by 1.3 for {types.normal} moves. Used up.]"}
  FIREGEM: {effect: "[Power is multiplied by 1.3 for {types.fire} moves. Used up.]"}
  WATERGEM: {effect: "[Power is multiplied by 1.3 for {types.water} moves. Used up.]"}
  ELECTRICGEM: {effect: "[Power is multiplied by 1.3 for {types.electric} moves. Used up.]"}
  GRASSGEM: {effect: "[Power is multiplied by 1.3 for {types.grass} moves. Used up.]"}
  ICEGEM: {effect: "[Power is multiplied by 1.3 for {types.ice} moves. Used up.]"}
  FIGHTINGGEM: {effect: "[Power is multiplied by 1.3 for {types.fighting} moves. Used up.]"}
  POISONGEM: {effect: "[Power is multiplied by 1.3 for {types.poison} moves. Used up.]"}
  GROUNDGEM: {effect: "[Power is multiplied by 1.3 for {types.ground} moves. Used up.]"}
  FLYINGGEM: {effect: "[Power is multiplied by 1.3 for {types.flying} moves. Used up.]"}
  PSYCHICGEM: {effect: "[Power is multiplied by 1.3 for {types.psychic} moves. Used up.]"}
  BUGGEM: {effect: "[Power is multiplied by 1.3 for {types.bug} moves. Used up.]"}
  ROCKGEM: {effect: "[Power is multiplied by 1.3 for {types.rock} moves. Used up.]"}
  GHOSTGEM: {effect: "[Power is multiplied by 1.3 for {types.ghost} moves. Used up.]"}
  DRAGONGEM: {effect: "[Power is multiplied by 1.3 for {types.dragon} moves. Used up.]"}
  DARKGEM: {effect: "[Power is multiplied by 1.3 for {types.dark} moves. Used up.]"}
  STEELGEM: {effect: "[Power is multiplied by 1.3 for {types.steel} moves. Used up.]"}
  FAIRYGEM: {effect: "[Power is multiplied by 1.3 for {types.fairy} moves. Used up.]"}
  FIREMEMORY: &firememory
    effect: "If the holder is {creatures.silvally} and the holder has {abilities.rkssystem}, its item cannot be taken."
  WATERMEMORY: *firememory
  ELECTRICMEMORY: *firememory
  GRASSMEMORY: *firememory
  ICEMEMORY: *firememory
  FIGHTINGMEMORY: *firememory
  POISONMEMORY: *firememory
  GROUNDMEMORY: *firememory
  FLYINGMEMORY: *firememory
  PSYCHICMEMORY: *firememory
  BUGMEMORY: *firememory
  ROCKMEMORY: *firememory
  GHOSTMEMORY: *firememory
  DRAGONMEMORY: *firememory
  DARKMEMORY: *firememory
  STEELMEMORY: *firememory
  FAIRYMEMORY: *firememory

  # Berries
  CHILANBERRY:
    effect: >-
      If the move is {types.normal} type, ([if the holder has {abilities.ripen}, damage taken is multiplied by 1/4 and
      the item is used up; otherwise ]damage taken is halved and the item is used up).
  OCCABERRY:
    effect: >-
      If the move is {types.fire} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  PASSHOBERRY:
    effect: >-
      If the move is {types.water} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  WACANBERRY:
    effect: >-
      If the move is {types.electric} type and the move is super-effective, ([if the holder has {abilities.ripen},
      damage taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is
      used up).
  RINDOBERRY:
    effect: >-
      If the move is {types.grass} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  YACHEBERRY:
    effect: >-
      If the move is {types.ice} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  CHOPLEBERRY:
    effect: >-
      If the move is {types.fighting} type and the move is super-effective, ([if the holder has {abilities.ripen},
      damage taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is
      used up).
  KEBIABERRY:
    effect: >-
      If the move is {types.poison} type and the move is super-effective, ([if the holder has {abilities.ripen},
      damage taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is
      used up).
  SHUCABERRY:
    effect: >-
      If the move is {types.ground} type and the move is super-effective, ([if the holder has {abilities.ripen},
      damage taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is
      used up).
  COBABERRY:
    effect: >-
      If the move is {types.flying} type and the move is super-effective, ([if the holder has {abilities.ripen},
      damage taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is
      used up).
  PAYAPABERRY:
    effect: >-
      If the move is {types.psychic} type and the move is super-effective, ([if the holder has {abilities.ripen},
      damage taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is
      used up).
  TANGABERRY:
    effect: >-
      If the move is {types.bug} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  CHARTIBERRY:
    effect: >-
      If the move is {types.rock} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  KASIBBERRY:
    effect: >-
      If the move is {types.ghost} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  HABANBERRY:
    effect: >-
      If the move is {types.dragon} type and the move is super-effective, ([if the holder has {abilities.ripen},
      damage taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is
      used up).
  COLBURBERRY:
    effect: >-
      If the move is {types.dark} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  BABIRIBERRY:
    effect: >-
      If the move is {types.steel} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  ROSELIBERRY:
    effect: >-
      If the move is {types.fairy} type and the move is super-effective, ([if the holder has {abilities.ripen}, damage
      taken is multiplied by 1/4 and the item is used up; otherwise ]damage taken is halved and the item is used up).
  BERRYJUICE:
    effect: "Restores 20 HP. When the holder's HP falls to 1/2 or less, heals the holder by 20 HP. Used up."
    differs: it waits for a loss of HP if the holder enters already low
  ORANBERRY:
    effect: >-
      Restores 10 HP. When the holder's HP falls to 1/2 or less, [if the holder has {abilities.ripen}, heals the
      holder by 20 HP; otherwise ]heals the holder by 10 HP. Used up.
    differs: it waits for a loss of HP if the holder enters already low
  SITRUSBERRY:
    effect: >-
      Restores 1/4 of max HP. When the holder's HP falls to 1/2 or less, [if the holder has {abilities.ripen}, heals
      the holder by 2 * (1/4 of its max HP, rounded down); otherwise ]heals the holder by 1/4 of its max HP. Used up.
    differs: it waits for a loss of HP if the holder enters already low
  FIGYBERRY: &figyberry
    effect: >-
      When the holder's HP falls to 1/4 or less, [if the holder has {abilities.ripen}, heals the holder by 2 * (1/3 of
      its max HP, rounded down); otherwise ]heals the holder by 1/3 of its max HP. Used up. [When the holder's HP
      falls to 1/2 or less, if the holder has {abilities.gluttony}, heals the holder by 1/3 of its max HP. Used up.]
    differs: "it confuses no nature, and it waits for a loss of HP if the holder enters already low"
    gen7:
      effect: >-
        When the holder's HP falls to 1/4 or less, heals the holder by 1/2 of its max HP. Used up. [When the holder's
        HP falls to 1/2 or less, if the holder has {abilities.gluttony}, heals the holder by 1/2 of its max HP. Used
        up.]
  IAPAPABERRY: *figyberry
  WIKIBERRY: *figyberry
  AGUAVBERRY: *figyberry
  MAGOBERRY: *figyberry
  LIECHIBERRY:
    effect: >-
      When the holder's HP falls to 1/4 or less, [if the holder has {abilities.ripen}, raises the holder's Attack by 2
      stages; otherwise ]raises the holder's Attack by 1 stage. Used up. [When the holder's HP falls to 1/2 or less,
      if the holder has {abilities.gluttony}, raises the holder's Attack by 1 stage. Used up.]
    differs: >-
      it waits for a loss of HP if the holder enters already low, and it is used up even if the stat can rise no
      further
  GANLONBERRY:
    effect: >-
      When the holder's HP falls to 1/4 or less, [if the holder has {abilities.ripen}, raises the holder's Defense by
      2 stages; otherwise ]raises the holder's Defense by 1 stage. Used up. [When the holder's HP falls to 1/2 or
      less, if the holder has {abilities.gluttony}, raises the holder's Defense by 1 stage. Used up.]
    differs: >-
      it waits for a loss of HP if the holder enters already low, and it is used up even if the stat can rise no
      further
  PETAYABERRY:
    effect: >-
      When the holder's HP falls to 1/4 or less, [if the holder has {abilities.ripen}, raises the holder's Sp. Atk by
      2 stages; otherwise ]raises the holder's Sp. Atk by 1 stage. Used up. [When the holder's HP falls to 1/2 or
      less, if the holder has {abilities.gluttony}, raises the holder's Sp. Atk by 1 stage. Used up.]
    differs: >-
      it waits for a loss of HP if the holder enters already low, and it is used up even if the stat can rise no
      further
  APICOTBERRY:
    effect: >-
      When the holder's HP falls to 1/4 or less, [if the holder has {abilities.ripen}, raises the holder's Sp. Def by
      2 stages; otherwise ]raises the holder's Sp. Def by 1 stage. Used up. [When the holder's HP falls to 1/2 or
      less, if the holder has {abilities.gluttony}, raises the holder's Sp. Def by 1 stage. Used up.]
    differs: >-
      it waits for a loss of HP if the holder enters already low, and it is used up even if the stat can rise no
      further
  SALACBERRY:
    effect: >-
      When the holder's HP falls to 1/4 or less, [if the holder has {abilities.ripen}, raises the holder's Speed by 2
      stages; otherwise ]raises the holder's Speed by 1 stage. Used up. [When the holder's HP falls to 1/2 or less, if
      the holder has {abilities.gluttony}, raises the holder's Speed by 1 stage. Used up.]
    differs: >-
      it waits for a loss of HP if the holder enters already low, and it is used up even if the stat can rise no
      further
  STARFBERRY:
    effect: >-
      When the holder's HP falls to 1/4 or less, raises a random stat of the holder by 2 stages. Used up. [When the
      holder's HP falls to 1/2 or less, if the holder has {abilities.gluttony}, raises a random stat of the holder by
      2 stages. Used up.]
    differs: "Ripen does not double it, and it waits for a loss of HP if the holder enters already low"
  LANSATBERRY:
    effect: >-
      When the holder's HP falls to 1/4 or less, from now on, the critical hit ratio is raised by 2 stages. Used up.
      [When the holder's HP falls to 1/2 or less, if the holder has {abilities.gluttony}, from now on, the critical
      hit ratio is raised by 2 stages. Used up.]
    differs: "it adds to other such boosts, and it waits for a loss of HP if the holder enters already low"
  MICLEBERRY:
    effect: >-
      When the holder's HP falls to 1/4 or less, for the holder's next move, accuracy is multiplied by 1.2. Used up.
      [When the holder's HP falls to 1/2 or less, if the holder has {abilities.gluttony}, for the holder's next move,
      accuracy is multiplied by 1.2. Used up.]
    differs: >-
      it works, where a mistake in the source keeps it from being eaten, and it waits for a loss of HP if the holder
      enters already low
  CUSTAPBERRY:
    effect: >-
      If the holder's HP is 1/4 or less[ or (the holder has {abilities.gluttony} and the holder's HP is 1/2 or less)],
      goes first within its priority. Used up.
  CHERIBERRY:
    effect: >-
      Cures paralysis. On becoming paralyzed, cures the holder of paralysis. Used up. On entry, if the holder is
      paralyzed, cures the holder of paralysis. Used up.
  CHESTOBERRY:
    effect: >-
      Cures sleep. On becoming asleep, cures the holder of sleep. Used up. On entry, if the holder is asleep, cures
      the holder of sleep. Used up.
  PECHABERRY:
    effect: >-
      Cures poison. On becoming poisoned, cures the holder of poison. Used up. On entry, if the holder is poisoned,
      cures the holder of poison. Used up.
  RAWSTBERRY:
    effect: >-
      Cures burn. On becoming burned, cures the holder of burn. Used up. On entry, if the holder is burned, cures the
      holder of burn. Used up.
  ASPEARBERRY:
    effect: >-
      Cures freeze. On becoming frozen, cures the holder of freeze. Used up. On entry, if the holder is frozen, cures
      the holder of freeze. Used up.
  PERSIMBERRY: {effect: "Cures confusion. On becoming confused, cures the holder of confusion. Used up."}
  LUMBERRY:
    effect: >-
      Cures the user's status. Cures confusion. On getting a status, cures the holder's status and cures the holder of
      confusion. Used up. On becoming confused, cures the holder's status and cures the holder of confusion. Used up.
      On entry, if the holder has a status, cures the holder's status. Used up.
  LEPPABERRY: {effect: Restores 10 PP., differs: "from the bag it restores every move, and held it does nothing"}
  ENIGMABERRY:
    effect: >-
      When hit by a super-effective move, [if the holder has {abilities.ripen}, heals the holder by 2 * (1/4 of its
      max HP, rounded down); otherwise ]heals the holder by 1/4 of its max HP. Used up.
  JABOCABERRY:
    effect: >-
      When hit by a physical move, [if the holder has {abilities.ripen}, the attacker loses 2 * (1/8 of its max HP,
      rounded down); otherwise ]the attacker loses 1/8 of its max HP. Used up.
  ROWAPBERRY:
    effect: >-
      When hit by a special move, [if the holder has {abilities.ripen}, the attacker loses 2 * (1/8 of its max HP,
      rounded down); otherwise ]the attacker loses 1/8 of its max HP. Used up.
  KEEBERRY:
    effect: >-
      When hit by a physical move, [if the holder has {abilities.ripen}, raises the holder's Defense by 2 stages;
      otherwise ]raises the holder's Defense by 1 stage. Used up.
    differs: it is used up even if the stat can rise no further
  MARANGABERRY:
    effect: >-
      When hit by a special move, [if the holder has {abilities.ripen}, raises the holder's Sp. Def by 2 stages;
      otherwise ]raises the holder's Sp. Def by 1 stage. Used up.
    differs: it is used up even if the stat can rise no further

  # For one species
  ADAMANTORB:
    effect: "If the holder is {creatures.dialga}, power is multiplied by 1.2 for {types.dragon|steel} moves."
  LUSTROUSORB:
    effect: "If the holder is {creatures.palkia}, power is multiplied by 1.2 for {types.dragon|water} moves."
  GRISEOUSORB:
    effect: >-
      If the holder is {creatures.giratina}, power is multiplied by 1.2 for {types.dragon|ghost} moves. If the holder
      is {creatures.giratina}, its item cannot be taken.
    differs: holding it changes no form
  SOULDEW:
    effect: >-
      If the holder is {creatures.latias|latios}, damage dealt is multiplied by 1.2 for {types.dragon|psychic} moves.
  LIGHTBALL: {effect: "If the holder is {creatures.pikachu}, its Attack and Sp. Atk are doubled."}
  THICKCLUB: {effect: "If the holder is {creatures.cubone|marowak}, its Attack is doubled."}
  DEEPSEATOOTH: {effect: "If the holder is {creatures.clamperl}, its Sp. Atk is doubled."}
  DEEPSEASCALE: {effect: "If the holder is {creatures.clamperl}, its Sp. Def is doubled."}
  METALPOWDER:
    effect: "If the holder is {creatures.ditto}, its Defense and Sp. Def are multiplied by 1.5."
    differs: it may go on working once the holder has transformed
  QUICKPOWDER:
    effect: "If the holder is {creatures.ditto}, its Speed is doubled."
    differs: it may go on working once the holder has transformed
  LUCKYPUNCH: {effect: "If the holder is {creatures.chansey}, the critical hit ratio is raised by 2 stages."}
  LEEK: &leek
    effect: "If the holder is {creatures.farfetchd|sirfetchd}, the critical hit ratio is raised by 2 stages."
  STICK: *leek
  DOUSEDRIVE: &dousedrive
    effect: "If the holder is {creatures.genesect}, its item cannot be taken."
    differs: holding it changes no form
  SHOCKDRIVE: *dousedrive
  BURNDRIVE: *dousedrive
  CHILLDRIVE: *dousedrive
  REDORB:
    effect: >-
      On entry, if the holder is {creatures.groudon}, the holder takes the form_1 form. If the holder is
      {creatures.groudon}, its item cannot be taken.
  BLUEORB:
    effect: >-
      On entry, if the holder is {creatures.kyogre}, the holder takes the form_1 form. If the holder is
      {creatures.kyogre}, its item cannot be taken.
  RUSTEDSWORD:
    effect: >-
      On entry, if the holder is {creatures.zacian}, the holder takes the form_1 form. If the holder is
      {creatures.zacian}, its item cannot be taken.
    differs: its moves stay the same
  RUSTEDSHIELD:
    effect: >-
      On entry, if the holder is {creatures.zamazenta}, the holder takes the form_1 form. If the holder is
      {creatures.zamazenta}, its item cannot be taken.
    differs: its moves stay the same

  # Standing rules
  CHOICEBAND: {effect: Power is multiplied by 1.5 for physical moves. The holder is locked into the first move it uses.}
  CHOICESPECS: {effect: Power is multiplied by 1.5 for special moves. The holder is locked into the first move it uses.}
  CHOICESCARF: {effect: The holder's Speed is multiplied by 1.5. The holder is locked into the first move it uses.}
  MUSCLEBAND: {effect: Power is multiplied by 1.1 for physical moves.}
  WISEGLASSES: {effect: Power is multiplied by 1.1 for special moves.}
  EXPERTBELT: {effect: Damage is multiplied by 1.2 for super-effective moves.}
  LIFEORB:
    effect: >-
      Damage is multiplied by 1.3. After landing a damaging move, [unless the holder has {abilities.sheerforce} and
      the move has an added effect, ]the holder loses 1/10 of its max HP.
  METRONOME: {missing: effect text cannot count how often the holder has repeated a move}
  ASSAULTVEST: {effect: The holder's Sp. Def is multiplied by 1.5. The holder cannot use status moves.}
  EVIOLITE: {effect: "If the holder can still evolve, its Defense and Sp. Def are multiplied by 1.5."}
  SCOPELENS: &scopelens {effect: Raises the holder's critical hit ratio by 1 stage.}
  RAZORCLAW: *scopelens
  WIDELENS: {effect: The holder's accuracy is multiplied by 1.1.}
  ZOOMLENS: {effect: "Unless the target has a move still to make, the holder's accuracy is multiplied by 1.2."}
  BRIGHTPOWDER: &brightpowder {effect: The holder's evasion is multiplied by 10/9.}
  LAXINCENSE: *brightpowder
  QUICKCLAW: {effect: 20% chance to move first within its priority.}
  LAGGINGTAIL: &laggingtail {effect: Goes last within its priority.}
  FULLINCENSE: *laggingtail
  IRONBALL:
    effect: The holder's Speed is halved.
    differs: a Ground move against a Flying holder counts its other type
  MACHOBRACE: &machobrace
    effect: The holder's Speed is halved.
    differs: "it adds no effort, and does nothing in breeding"
  POWERANKLET: *machobrace
  POWERBAND: *machobrace
  POWERBELT: *machobrace
  POWERBRACER: *machobrace
  POWERLENS: *machobrace
  POWERWEIGHT: *machobrace
  FLOATSTONE: {effect: The holder's weight is halved.}
  AIRBALLOON:
    effect: >-
      Unless the holder is grounded, it is immune to damaging {types.ground} moves. When hit, removes the holder's
      item.
    differs: it is back after the battle
  SAFETYGOGGLES: {effect: The holder is immune to powder moves. The holder takes no damage from weather.}
  PROTECTIVEPADS: {effect: The move does not count as contact., differs: the move also loses any boost for contact}
  HEAVYDUTYBOOTS: {effect: The holder ignores hazards., differs: a Poison holder does not clear Toxic Spikes}
  SHEDSHELL: {effect: The holder cannot be trapped., differs: it also lets the holder flee}
  SMOKEBALL: {effect: The holder never fails to flee.}
  BIGROOT:
    effect: The HP that the holder drains is multiplied by 1.3.
    differs: it does not add to Ingrain or Aqua Ring
  LIGHTCLAY: {effect: Extends screens by 3 turns.}
  TERRAINEXTENDER: {effect: Extends terrain by 3 turns.}
  DAMPROCK: {effect: Extends rain by 3 turns.}
  HEATROCK: {effect: Extends sun by 3 turns.}
  ICYROCK: {effect: Extends hail by 3 turns.}
  SMOOTHROCK: {effect: Extends sand by 3 turns.}
  GRIPCLAW: &gripclaw {missing: binding is the same whatever its user holds}
  BINDINGBAND: *gripclaw
  UTILITYUMBRELLA: {missing: weather cannot be ignored by one creature}
  RINGTARGET: {missing: the holder's types keep their immunities}
  FOCUSSASH: {effect: "If the holder is at full HP, it survives a knockout with 1 HP. Used up."}
  FOCUSBAND: {effect: 10% chance that the holder survives a knockout with 1 HP.}
  POWERHERB: {effect: "If the move has a charging turn, the move skips its charging turn. Used up."}

  # Reactions
  LEFTOVERS: {effect: "At the end of each turn, heals the holder by 1/16 of its max HP."}
  BLACKSLUDGE:
    effect: >-
      At the end of each turn, [if the holder is {types.poison} type, heals the holder by 1/16 of its max HP;
      otherwise ]the holder loses 1/8 of its max HP.
  FLAMEORB: {effect: "At the end of each turn, burns the holder."}
  TOXICORB: {effect: "At the end of each turn, badly poisons the holder."}
  STICKYBARB:
    effect: "At the end of each turn, the holder loses 1/8 of its max HP."
    differs: it does not pass to an attacker
  SHELLBELL:
    effect: >-
      After attacking, [unless the holder has {abilities.sheerforce} and the move has an added effect, ]heals the
      holder by 1/8 of the damage dealt.
    differs: "it heals after each hit, and rounds each"
  KINGSROCK: &kingsrock
    effect: >-
      Once the target has reacted to a hit, unless the move can inflict flinch, 10% chance to make the target flinch.
    differs: abilities that change added effects do not change it
  RAZORFANG: *kingsrock
  ROCKYHELMET: {effect: "When hit by a contact move, the attacker loses 1/6 of its max HP."}
  ABSORBBULB:
    effect: "[When hit by a {types.water} move, raises the holder's Sp. Atk by 1 stage. Used up.]"
    differs: it is used up even if the stat can rise no further
  CELLBATTERY:
    effect: "[When hit by a {types.electric} move, raises the holder's Attack by 1 stage. Used up.]"
    differs: it is used up even if the stat can rise no further
  LUMINOUSMOSS:
    effect: "[When hit by a {types.water} move, raises the holder's Sp. Def by 1 stage. Used up.]"
    differs: it is used up even if the stat can rise no further
  SNOWBALL:
    effect: "[When hit by a {types.ice} move, raises the holder's Attack by 1 stage. Used up.]"
    differs: it is used up even if the stat can rise no further
  WEAKNESSPOLICY:
    effect: "When hit by a super-effective move, raises the holder's Attack and Sp. Atk by 2 stages. Used up."
    differs: it is used up even if the stat can rise no further
  BLUNDERPOLICY:
    effect: "If the move misses, raises the holder's Speed by 2 stages. Used up."
    differs: >-
      a one-hit knockout or a vanished target also sets it off, and it is used up even if the stat can rise no further
  THROATSPRAY:
    effect: "After using a sound move, raises the holder's Sp. Atk by 1 stage. Used up."
    differs: it is used up even if the stat can rise no further
  ADRENALINEORB:
    effect: "[When {abilities.intimidate} lowers its stats, raises the holder's Speed by 1 stage. Used up.]"
    differs: "it does nothing if the drop is blocked, and it is used up even if the stat can rise no further"
  ELECTRICSEED:
    effect: >-
      When electric terrain starts, raises the holder's Defense by 1 stage. Used up. On entry, if electric terrain is
      active, raises the holder's Defense by 1 stage. Used up.
    differs: it is used up even if the stat can rise no further
  GRASSYSEED:
    effect: >-
      When grassy terrain starts, raises the holder's Defense by 1 stage. Used up. On entry, if grassy terrain is
      active, raises the holder's Defense by 1 stage. Used up.
    differs: it is used up even if the stat can rise no further
  MISTYSEED:
    effect: >-
      When misty terrain starts, raises the holder's Sp. Def by 1 stage. Used up. On entry, if misty terrain is
      active, raises the holder's Sp. Def by 1 stage. Used up.
    differs: it is used up even if the stat can rise no further
  PSYCHICSEED:
    effect: >-
      When psychic terrain starts, raises the holder's Sp. Def by 1 stage. Used up. On entry, if psychic terrain is
      active, raises the holder's Sp. Def by 1 stage. Used up.
    differs: it is used up even if the stat can rise no further
  ROOMSERVICE:
    effect: >-
      When Trick Room starts, lowers the holder's Speed. Used up. On entry, if Trick Room is active, lowers the
      holder's Speed. Used up.
  WHITEHERB:
    effect: "When the holder's stats are lowered, resets its lowered stat stages. Used up."
    differs: "it acts at the first drop, so a second from the same move stays"
  MENTALHERB:
    effect: >-
      On becoming infatuated, cures the holder of infatuation. Used up. On becoming taunted, cures the holder of
      taunt. Used up. On becoming encored, cures the holder of encore. Used up. On becoming tormented, cures the
      holder of torment. Used up. On becoming hampered, cures the holder of disable. Used up. On becoming stifled,
      cures the holder of heal block. Used up.
  DESTINYKNOT:
    effect: "When another creature leaves it infatuated, infatuates the foe."
    differs: it does nothing in breeding
  EJECTBUTTON:
    effect: "When hit, the holder switches out. Used up."
    differs: "it acts at the first hit, not once the move is over, and it is used up even if nobody can come in"
  EJECTPACK:
    effect: "When its stats are lowered, the holder switches out. Used up."
    differs: it is used up even if nobody can come in
  REDCARD:
    effect: "When hit, forces the attacker to switch out. Used up."
    differs: "it acts at the first hit, not once the move is over, and it is used up even if nobody can come in"

  # Outside battle
  LUCKYEGG: {values: {more_experience: true}}
  AMULETCOIN: &amuletcoin {missing: prizes are not doubled}
  LUCKINCENSE: *amuletcoin
  CLEANSETAG: &cleansetag {missing: wild creatures are no rarer}
  PUREINCENSE: *cleansetag
  SOOTHEBELL: {missing: friendship grows no faster}
  EVERSTONE: {missing: it stops no evolution and passes on no nature}
