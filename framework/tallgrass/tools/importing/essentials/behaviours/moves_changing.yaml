# Moves that redirect, answer, combine with or call other moves.
moves:
  RedirectAllMovesToUser:
    v19: "117"
    tags: [uncallable, uncopyable, unshared]
    effect: For 1 turn, the user draws the foes' moves to itself.
  RedirectAllMovesToTarget:
    v19: "16A"
    tags: [uncallable, uncopyable, unshared]
    effect: Can be aimed at an ally. Spotlights the target.
  CannotBeRedirected:
    effect: Cannot be redirected.
  RandomlyDamageOrHealTarget:
    v19: "094"
    effect: >-
      20% chance that (the move deals no damage and heals the target by 1/4 of its max HP). Just before the damage,
      remembers a roll of 8. If the remembered amount is 8, power is 120; otherwise if the remembered amount is above 4,
      power is 80; otherwise power is 40.
  HealAllyOrDamageFoe:
    v19: "16F"
    effect: >-
      Can be aimed at an ally. If the target is an ally, the move deals no damage and heals the target by 1/2 of its max
      HP.
  CurseTargetOrLowerUserSpd1RaiseUserAtkDef1:
    v19: "10D"
    effect: >-
      Passes through protection without lifting it. Bypasses decoys. If the user is {types.ghost} type, targets a random
      foe. If the user is {types.ghost} type and the target is cursed, the move fails. [If the user is {types.ghost}
      type, curses the target and (if the target is cursed, the user loses half of its max HP); otherwise ]the move
      needs no target and lowers the user's Speed by 1 stage and raises the user's Attack and Defense by 1 stage.
    gen7:
      differs: against two foes, it picks one at random
  EffectDependsOnEnvironment:
    v19: "0A4"
    effect: >-
      If grassy terrain is active, {chance} put the target to sleep. If misty terrain is active, {chance} lower the
      target's Sp. Atk by 1 stage. If psychic terrain is active, {chance} lower the target's Speed by 1 stage. If
      electric terrain is active or there is no terrain, {chance} paralyze the target.
    differs: only a terrain changes it, not the place of the battle
  HitsAllFoesAndPowersUpInPsychicTerrain:
    effect: If psychic terrain is active and the user is grounded, power is the move's base power * 3 / 2.
    differs: it never hits more than one foe
  TargetNextFireMoveDamagesTarget:
    v19: "148"
    effect: Bypasses decoys. Dusts the target.
  DoublePowerAfterFusionFlare:
    v19: "079"
    tags: [bolting]
    effect: If a flaring move has just worked this turn, power doubles.
  DoublePowerAfterFusionBolt:
    v19: "07A"
    tags: [flaring]
    effect: If a bolting move has just worked this turn, power doubles.
  PowerUpAllyMove:
    v19: "09C"
    tags: [uncallable, uncopyable, unshared]
    effect: >-
      Bypasses decoys. The move reaches a target that has vanished. Fails unless the target has a move still to make.
      Encourages the target.
  CounterPhysicalDamage:
    v19: "071"
    tags: [uncallable, uncopyable, unshared, unforeseen]
    effect: >-
      Answers the last blow from physical moves. Deals damage equal to twice the last blow that the user took from
      physical moves, at least 1.
  CounterSpecialDamage:
    v19: "072"
    tags: [uncallable, uncopyable, unshared, unforeseen]
    effect: >-
      Answers the last blow from special moves. Deals damage equal to twice the last blow that the user took from
      special moves, at least 1.
  CounterDamagePlusHalf:
    v19: "073"
    tags: [uncallable, uncopyable, unshared, unforeseen]
    effect: >-
      Answers the last blow from damaging moves. Deals damage equal to 1.5 * the last blow that the user took from
      damaging moves, at least 1.
  UserAddStockpileRaiseDefSpDef1:
    v19: "112"
    effect: >-
      Fails if the user's Hoard is at least 3. Stocks the user. Raises the user's Hoard by 1. If the user's Defense
      stage is below 6, raises the user's Hoarded Guard by 1. If the user's Sp. Def stage is below 6, raises the user's
      Hoarded Ward by 1. Raises the user's Defense and Sp. Def by 1 stage.
  PowerDependsOnUserStockpile:
    v19: "113"
    effect: Fails unless the user is stocked. Power is 100 * the user's Hoard. Cures the user of stocking.
  HealUserDependingOnUserStockpile:
    v19: "114"
    tags: [healing]
    effect: >-
      Fails unless the user is stocked. Heals the user by its max HP * 2 ^ (the user's Hoard) / 8. Cures the user of
      stocking.
  GrassPledge:
    v19: "106"
    tags: [verdant]
    effect: >-
      If the user is not flamebound or tidebound and an ally is about to use a blazing or tidal move, the move deals no
      damage and inflicts leafbound on an ally and makes an ally move next. If the user is flamebound or tidebound,
      power is twice the move's base power. If the user is flamebound, the move becomes {types.fire} type. If the user
      is flamebound, covers the target's side with Sea of Fire. If the user is tidebound, covers the target's side with
      Swamp.
  FirePledge:
    v19: "107"
    tags: [blazing]
    effect: >-
      If the user is not tidebound or leafbound and an ally is about to use a tidal or verdant move, the move deals no
      damage and inflicts flamebound on an ally and makes an ally move next. If the user is tidebound or leafbound,
      power is twice the move's base power. If the user is tidebound, the move becomes {types.water} type. If the user
      is tidebound, covers the user's side with Rainbow. If the user is leafbound, covers the target's side with Sea of
      Fire.
  WaterPledge:
    v19: "108"
    tags: [tidal]
    effect: >-
      If the user is not leafbound or flamebound and an ally is about to use a verdant or blazing move, the move deals
      no damage and inflicts tidebound on an ally and makes an ally move next. If the user is leafbound or flamebound,
      power is twice the move's base power. If the user is leafbound, the move becomes {types.grass} type. If the user
      is leafbound, covers the target's side with Swamp. If the user is flamebound, covers the user's side with Rainbow.
  UseLastMoveUsed:
    v19: "0AF"
    tags: [uncallable, uncopyable, unshared, wakeful, unrepeatable, untaught]
    effect: Fails if the last move that anyone made was an uncopyable move. Uses the last move that anyone made.
  UseLastMoveUsedByTarget:
    v19: "0AE"
    tags: [uncallable, uncopyable, unshared, wakeful, unrepeatable, untaught]
    effect: >-
      Bypasses decoys. Can be aimed at an ally. Fails if the target's last move was an unmirrored move. Uses the
      target's last move.
  UseMoveTargetIsAboutToUse:
    v19: "0B0"
    tags: [preemptive, uncallable, uncopyable, unshared, wakeful, unrepeatable, untaught]
    effect: >-
      Bypasses decoys. Fails unless the target is about to attack. Fails if the target is about to use an unforeseen
      move. Hurries the user and uses the target's chosen move and cures the user of haste.
  UseMoveDependingOnEnvironment:
    v19: "0B3"
    tags: [uncallable, uncopyable, unshared, wakeful, unrepeatable, untaught]
    effect: >-
      If electric terrain is active, uses {moves.thunderbolt}. If grassy terrain is active, uses {moves.energyball}. If
      misty terrain is active, uses {moves.moonblast}. If psychic terrain is active, uses {moves.psychic}. If there is
      no terrain, uses {moves.triattack}.
    differs: only a terrain changes it, not the place of the battle
  UseRandomMove:
    v19: "0B6"
    tags: [uncallable, uncopyable, unshared, wakeful, inimitable, unrepeatable, untaught]
    effect: Uses a random move other than uncallable moves.
  UseRandomMoveFromUserParty:
    v19: "0B5"
    tags: [uncallable, uncopyable, unshared, wakeful, unrepeatable, untaught]
    effect: Uses a teammate's random move other than unshared moves.
  UseRandomUserMoveIfAsleep:
    v19: "0B4"
    tags: [sleepwalking, uncallable, uncopyable, unshared, wakeful, unrepeatable, untaught]
    effect: Fails unless the user is asleep. Uses its own random move other than wakeful moves.
  BounceBackProblemCausingStatusMoves:
    v19: "0B1"
    tags: [uncallable, uncopyable, unshared]
    effect: For 1 turn, the user reflects reflectable status moves.
    differs: it sends back every such move that turn, not only the first
  StealAndUseBeneficialStatusMove:
    v19: "0B2"
    tags: [uncallable, uncopyable, unshared]
    missing: no effect text takes over a move that another creature aims at itself
  ReplaceMoveThisBattleWithTargetLastMoveUsed:
    v19: "05C"
    tags: [uncallable, uncopyable, unshared, wakeful, inimitable, unrepeatable, untaught]
    effect: >-
      Can be aimed at an ally. Bypasses decoys. Fails if the target's last move was an inimitable move. Borrows the
      target's last move in place of this one.
  ReplaceMoveWithTargetLastMoveUsed:
    v19: "05D"
    tags: [uncallable, uncopyable, unshared, wakeful, inimitable, unrepeatable, untaught]
    effect: Can be aimed at an ally. Bypasses decoys. Borrows the target's last move in place of this one.
    differs: the move is forgotten when the user leaves the field

moves_by_id:
  RAGEPOWDER: {differs: it also draws the moves of creatures that powder does not affect}

# The moves of other tables that these refuse to call, copy or repeat.
move_tags:
  FlinchTargetFailsIfUserNotAsleep: [uncallable]
  Struggle: [uncallable, uncopyable, unshared, wakeful, unforeseen, inimitable, unrepeatable, untaught]
  FailsIfUserNotConsumedBerry: [uncallable, uncopyable, unshared, wakeful, unforeseen]
  TransformUserIntoTarget: [uncallable, uncopyable, unshared, inimitable, unrepeatable, untaught]
  FailsIfUserDamagedThisTurn: [uncallable, uncopyable, unshared, wakeful, unforeseen, untaught]
  BurnAttackerBeforeUserActs: [uncallable, uncopyable, unshared, wakeful, unforeseen, untaught]
  DoesNothingFailsIfNoAlly: [uncallable, uncopyable, unshared]
  DoesNothingCongratulations: [uncallable, uncopyable, unshared]
