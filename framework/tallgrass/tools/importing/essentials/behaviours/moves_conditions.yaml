# Statuses, types, abilities, and being in the air.
moves:
  SleepTarget: {v19: "003", effect: "{chance} put the target to sleep."}
  SleepTargetIfUserDarkrai:
    v19: "003/DARKVOID"
    effect: Fails unless the user is {creatures.darkrai}. {chance} put the target to sleep.
  SleepTargetChangeUserMeloettaForm:
    v19: "003/RELICSONG"
    effect: "{chance} put the target to sleep. If the user is {creatures.meloetta}, inspires the user."
  SleepTargetNextTurn: {v19: "004", effect: "Fails if the target has a status. Makes the target drowsy."}
  PoisonTarget: {v19: "005", effect: "{chance} poison the target."}
  PoisonTargetLowerTargetSpeed1: {v19: "159", effect: "Poisons the target. Lowers the target's Speed by 1 stage."}
  BadPoisonTarget:
    v19: "006"
    effect: "{chance} badly poison the target."
    if_status:
      effect: >-
        Badly poisons the target. If the user is {types.poison} type, never misses and the move reaches a target that
        has vanished.
  ParalyzeTarget: {v19: ["007", "127"], effect: "{chance} paralyze the target."}
  ParalyzeTargetIfNotTypeImmune:
    v19: "007/THUNDERWAVE"
    effect: "{chance} paralyze the target. Type immunities apply to the move."
  ParalyzeTargetAlwaysHitsInRainHitsTargetInSky:
    v19: "008"
    effect: >-
      {chance} paralyze the target. Never misses in rain. If the weather is sun, the move's accuracy is set to 50%. If
      the target has vanished by a skyward move, the move reaches a target that has vanished.
  ParalyzeFlinchTarget: {v19: "009", effect: "10% chance to paralyze the target. 10% chance to make the target flinch."}
  BurnTarget: {v19: ["00A", "128"], effect: "{chance} burn the target."}
  BurnTargetIfTargetStatsRaisedThisTurn:
    effect: If the target's stats were raised this turn, {chance} burn the target.
  BurnFlinchTarget: {v19: "00B", effect: "10% chance to burn the target. 10% chance to make the target flinch."}
  FreezeTarget: {v19: ["00C", "129"], effect: "{chance} freeze the target."}
  FreezeTargetSuperEffectiveAgainstWater:
    v19: "135"
    effect: "{chance} freeze the target. Super-effective against {types.water} types."
  FreezeTargetAlwaysHitsInHail: {v19: "00D", effect: "{chance} freeze the target. Never misses in hail."}
  FreezeFlinchTarget: {v19: "00E", effect: "10% chance to freeze the target. 10% chance to make the target flinch."}
  ParalyzeBurnOrFreezeTarget: {v19: "017", effect: "{chance} burn, freeze or paralyze the target."}
  GiveUserStatusToTarget: {v19: "01B", effect: "Passes its status to the target."}
  CureUserBurnPoisonParalysis: {v19: "018", effect: "Cures the user of burn, poison and paralysis."}
  CureUserPartyStatus: {v19: "019", effect: "Cures the user's team of any status."}
  CureTargetBurn: {v19: "15A", effect: "{chance} cure the target of burn."}
  StartUserSideImmunityToInflictedStatus:
    v19: "01A"
    effect: Starts Safeguard.
    differs: it also keeps off statuses that a creature gives itself
  FlinchTarget: {v19: ["00F", "010"], effect: "{chance} make the target flinch."}
  FlinchTargetFailsIfUserNotAsleep:
    v19: "011"
    effect: Fails unless the user is asleep[ or the user has {abilities.comatose}]. {chance} make the target flinch.
    tags: [sleepwalking]
  FlinchTargetFailsIfNotUserFirstTurn:
    v19: "012"
    effect: Fails unless it is the user's first turn. {chance} make the target flinch.
  FlinchTargetDoublePowerIfTargetInSky:
    v19: "078"
    effect: >-
      {chance} make the target flinch. If the target has vanished by a skyward move, the move reaches a target that has
      vanished and power doubles.
  ConfuseTarget: {v19: ["013", "014", "12A"], effect: "{chance} confuse the target."}
  ConfuseTargetAlwaysHitsInRainHitsTargetInSky:
    v19: "015"
    effect: >-
      {chance} confuse the target. Never misses in rain. If the weather is sun, the move's accuracy is set to 50%. If
      the target has vanished by a skyward move, the move reaches a target that has vanished.
  AttractTarget:
    v19: "016"
    effect: >-
      If ((the user is male and the target is female) or (the user is female and the target is male)), {chance}
      infatuate the target. Bypasses decoys.
  SetUserTypesBasedOnEnvironment:
    v19: "060"
    effect: >-
      Fails if the user has {abilities.multitype}. Fails if the user has {abilities.rkssystem}. If there is no terrain,
      the user becomes {types.normal} type. If electric terrain is active, the user becomes {types.electric} type. If
      grassy terrain is active, the user becomes {types.grass} type. If misty terrain is active, the user becomes
      {types.fairy} type. If psychic terrain is active, the user becomes {types.psychic} type.
    differs: with no terrain the type is Normal, wherever the battle is
  SetUserTypesToResistLastAttack:
    v19: "05F"
    effect: >-
      Fails if the user has {abilities.multitype}. Fails if the user has {abilities.rkssystem}. Takes a type that
      resists the target's last move. Bypasses decoys.
    differs: it goes by the move's written type, even if that was changed as it was used
  SetUserTypesToTargetTypes:
    v19: "062"
    effect: >-
      Fails if the user has {abilities.multitype}. Fails if the user has {abilities.rkssystem}. Fails if the target has
      no type. Copies the target's types. Bypasses decoys.
  SetUserTypesToUserMoveType:
    v19: "05E"
    effect: >-
      Fails if the user has {abilities.multitype}. Fails if the user has {abilities.rkssystem}. The user takes the type
      of its first move.
  SetTargetTypesToPsychic:
    effect: >-
      Fails if the target has {abilities.multitype}. Fails if the target has {abilities.rkssystem}. The target becomes
      {types.psychic} type.
  SetTargetTypesToWater:
    v19: "061"
    effect: >-
      Fails if the target has {abilities.multitype}. Fails if the target has {abilities.rkssystem}. The target becomes
      {types.water} type.
  AddGhostTypeToTarget:
    v19: "142"
    effect: >-
      Fails if the target has {abilities.multitype}. Fails if the target has {abilities.rkssystem}. The target takes
      {types.ghost} as its extra type.
  AddGrassTypeToTarget:
    v19: "143"
    effect: >-
      Fails if the target has {abilities.multitype}. Fails if the target has {abilities.rkssystem}. The target takes
      {types.grass} as its extra type.
  UserLosesFireType:
    v19: "162"
    effect: Fails unless the user is {types.fire} type. The user loses the {types.fire} type.
  SetTargetAbilityToSimple:
    v19: "063"
    effect: Fails if the target has {abilities.truant}. Changes the target's ability to {abilities.simple}.
  SetTargetAbilityToInsomnia:
    v19: "064"
    effect: Fails if the target has {abilities.truant}. Changes the target's ability to {abilities.insomnia}.
  SetUserAbilityToTargetAbility:
    v19: "065"
    effect: >-
      Fails if the target has {abilities.wonderguard}. Fails if the target has {abilities.trace}. Fails if the target
      has {abilities.receiver}. Fails if the target has {abilities.powerofalchemy}. Copies the target's ability. Can be
      aimed at an ally. Bypasses decoys.
  SetTargetAbilityToUserAbility:
    v19: "066"
    effect: >-
      Fails if the target has {abilities.truant}. Fails if the user has {abilities.trace}. Fails if the user has
      {abilities.receiver}. Fails if the user has {abilities.powerofalchemy}. Gives the target the same ability. Can be
      aimed at an ally.
  UserTargetSwapAbilities:
    v19: "067"
    effect: >-
      Fails if the user has {abilities.wonderguard} or the target has {abilities.wonderguard}. Swaps abilities with the
      target. Can be aimed at an ally. Bypasses decoys.
  NegateTargetAbility: {v19: "068", effect: "Suppresses the target's ability."}
  NegateTargetAbilityIfTargetActed:
    v19: "165"
    effect: If the target has already moved, suppresses the target's ability.
  IgnoreTargetAbility: {v19: "163", effect: "Ignores the target's ability."}
  StartUserAirborne:
    v19: "119"
    effect: Fails if the user is ingrained or downed. Floats the user.
    tags: [aerial]
  StartTargetAirborneAndAlwaysHitByMoves:
    v19: "11A"
    effect: >-
      Fails if the target is ingrained or downed. Fails if the target is
      {creatures.diglett|dugtrio|sandygast|palossand}. Fails if the target is {creatures.gengar} and the target is not
      in its usual form. Lifts the target.
    tags: [aerial]
  HitsTargetInSky:
    v19: "11B"
    effect: If the target has vanished by a skyward move, the move reaches a target that has vanished.
  HitsTargetInSkyGroundsTarget:
    v19: "11C"
    effect: >-
      If the target has vanished by a skyward move, the move reaches a target that has vanished. If the move is a
      {types.ground} move, the move is neutral against {types.flying} types. If the target is not grounded or the target
      has vanished by a skyward move, downs the target.
  StartGravity: {v19: "118", effect: "Fails if Gravity is active. Starts Gravity."}
  TransformUserIntoTarget: {v19: "069", effect: "Becomes a copy of the target."}
