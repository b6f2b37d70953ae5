# Moves that hit several times, or take several turns.
moves:
  HitTwoTimes:
    v19: "0BD"
    effect: Hits 2 times.
  HitTwoTimesPoisonTarget:
    v19: "0BE"
    effect: Hits 2 times. After each hit, {chance} poison the target.
  HitTwoTimesFlinchTarget:
    v19: "175"
    effect: Hits 2 times. After each hit, {chance} make the target flinch.
  HitTwoTimesTargetThenTargetAlly:
    effect: Hits 2 times.
    differs: against two foes, both hits go to the one that was chosen
  HitThreeTimesPowersUpWithEachHit:
    v19: "0BF"
    effect: >-
      Hits 3 times. [Unless the user has {abilities.skilllink}, ]each hit can miss. Power is the move's base power * the
      number of this hit.
  HitThreeTimesAlwaysCriticalHit:
    effect: Hits 3 times. Always lands a critical hit.
  HitTwoToFiveTimes:
    v19: "0C0"
    effect: Hits 2 to 5 times.
  HitTwoToFiveTimesOrThreeForAshGreninja:
    v19: "0C0/WATERSHURIKEN"
    effect: Hits 2 to 5 times.
    differs: no form makes it stronger
  HitTwoToFiveTimesRaiseUserSpd1LowerUserDef1:
    effect: Hits 2 to 5 times. Lowers the user's Defense by 1 stage and raises the user's Speed by 1 stage.
  HitOncePerUserTeamMember:
    v19: "0C1"
    effect: Hits 3 times. Power is 5 + the user's base Attack / 10.
    differs: it hits three times with the user's power, not once for each healthy teammate
  AttackAndSkipNextTurn:
    v19: "0C2"
    tags: [untaught]
    effect: The user must recharge next turn.
  TwoTurnAttack:
    v19: "0C3"
    tags: [unshared, wakeful, untaught]
    effect: Charges for one turn.
  TwoTurnAttackOneTurnInSun:
    v19: "0C4"
    tags: [unshared, wakeful, untaught]
    effect: >-
      Charges for one turn unless the weather is sun. If there is any weather and the weather is not sun, power is
      halved.
  TwoTurnAttackParalyzeTarget:
    v19: "0C5"
    tags: [unshared, wakeful, untaught]
    effect: Charges for one turn. {chance} paralyze the target.
  TwoTurnAttackBurnTarget:
    v19: "0C6"
    tags: [unshared, wakeful, untaught]
    effect: Charges for one turn. {chance} burn the target.
  TwoTurnAttackFlinchTarget:
    v19: "0C7"
    tags: [unshared, wakeful, untaught]
    effect: Charges for one turn. {chance} make the target flinch.
  TwoTurnAttackRaiseUserSpAtkSpDefSpd2:
    v19: "14E"
    tags: [unshared, wakeful, untaught]
    effect: Charges for one turn. Raises the user's Sp. Atk, Sp. Def and Speed by 2 stages.
  TwoTurnAttackChargeRaiseUserDefense1:
    v19: "0C8"
    tags: [unshared, wakeful, untaught]
    effect: Charges for one turn. While charging, raises the user's Defense by 1 stage.
  TwoTurnAttackChargeRaiseUserSpAtk1:
    effect: Charges for one turn. While charging, raises the user's Sp. Atk by 1 stage.
  TwoTurnAttackInvulnerableUnderground:
    v19: "0CA"
    tags: [underground, unshared, wakeful, untaught]
    effect: Vanishes for one turn.
  TwoTurnAttackInvulnerableUnderwater:
    v19: "0CB"
    tags: [underwater, unshared, wakeful, untaught]
    effect: Vanishes for one turn.
  TwoTurnAttackInvulnerableInSky:
    v19: "0C9"
    tags: [skyward, aerial, unshared, wakeful, untaught]
    effect: Vanishes for one turn.
  TwoTurnAttackInvulnerableInSkyParalyzeTarget:
    v19: "0CC"
    tags: [skyward, aerial, unshared, wakeful, untaught]
    effect: Vanishes for one turn. {chance} paralyze the target.
  TwoTurnAttackInvulnerableInSkyTargetCannotAct:
    v19: "0CE"
    tags: [skyward, aerial, unshared, wakeful, untaught]
    effect: >-
      Fails if the target has a decoy or the target's Weight is at least 2000. Vanishes for one turn. {types.flying}
      types are immune.
    differs: the target is not carried up, so it can act
  TwoTurnAttackInvulnerableRemoveProtections:
    v19: ["0CD", "14D"]
    tags: [unshared, wakeful, untaught]
    effect: Vanishes for one turn. Breaks through protection. Lifts the guards over the target's side.
  MultiTurnAttackPreventSleeping:
    v19: "0D1"
    tags: [wakeful]
    effect: >-
      Rampages for 3 turns. Only the first turn of the rampage costs anything. Unless the user is rowdy, stirs up the
      user and cures every creature of sleep. If the move misses, cures the user of rowdiness.
  MultiTurnAttackConfuseUserAtEnd:
    v19: "0D2"
    effect: >-
      Rampages for 2 to 3 turns, then confuses the user. Only the first turn of the rampage costs anything. If the move
      misses, if the rampage ends, confuses the user. If the turns left of the user's rampage is 1, wearies the user.
  MultiTurnAttackPowersUpEachTurn:
    v19: "0D3"
    effect: >-
      Rampages for 5 turns. Only the first turn of the rampage costs anything. If the rampage ends, power is 16 * the
      move's base power; otherwise if the turns left of the user's rampage is above 0, power is the move's base power *
      2 ^ (4 - the turns left of the user's rampage). If the user is curled, power doubles.
  MultiTurnAttackBideThenReturnDoubleDamage:
    v19: "0D4"
    tags: [wakeful, untaught]
    effect: >-
      Rampages for 3 turns. Only the first turn of the rampage costs anything. Targets the last foe to hit the user. If
      the user's Patience is below 2, the move deals no damage and the move needs no target and restrains the user and
      raises the user's Patience by 1. Fails if the user's Patience is at least 2 and the user's Grievance is below 1.
      Deals damage equal to twice the user's Grievance.
