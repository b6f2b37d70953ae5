# Moves that heal, drain or cost health.
moves:
  HealUserFullyAndFallAsleep:
    v19: "0D9"
    tags: [healing]
    effect: Fails if the user is at full HP or the user is asleep. The user falls asleep for 2 turns and fully heals.
  HealUserHalfOfTotalHP:
    v19: "0D5"
    tags: [healing]
    effect: Heals the user by 1/2 of its max HP, rounded up.
  HealUserDependingOnWeather:
    v19: "0D8"
    tags: [healing]
    effect: >-
      If the weather is sun, heals the user by 2/3 of its max HP, rounded to the nearest; otherwise if there is any
      weather and the weather is not strong winds, heals the user by 1/4 of its max HP, rounded to the nearest;
      otherwise heals the user by 1/2 of its max HP, rounded up.
  HealUserDependingOnSandstorm:
    v19: "16D"
    tags: [healing]
    effect: >-
      If the weather is sand, heals the user by 2/3 of its max HP, rounded to the nearest; otherwise heals the user by
      1/2 of its max HP, rounded up.
  HealUserHalfOfTotalHPLoseFlyingTypeThisTurn:
    v19: "0D6"
    tags: [healing]
    effect: >-
      Fails if the user is at full HP. Heals the user by 1/2 of its max HP, rounded up. The user loses the
      {types.flying} type this turn. If the user has no type, it gains the {types.normal} type this turn.
  CureTargetStatusHealUserHalfOfTotalHP:
    v19: "15B"
    tags: [healing]
    effect: >-
      Can be aimed at an ally. Fails if the user is at full HP or the target has no status. Cures the target's status.
      Heals the user by 1/2 of its max HP, rounded up.
  HealUserByTargetAttackLowerTargetAttack1:
    v19: "160"
    tags: [healing]
    effect: >-
      [If the target has {abilities.contrary}, (fails if the target's Attack stage is above 5); otherwise ](fails if the
      target's Attack stage is below -5). The user absorbs the target's Attack. Lowers the target's Attack by 1 stage.
  HealUserByHalfOfDamageDone:
    v19: "0DD"
    tags: [healing]
    effect: Drains half the damage dealt, rounded up.
  HealUserByHalfOfDamageDoneIfTargetAsleep:
    v19: "0DE"
    tags: [healing]
    effect: Fails unless the target is asleep. Drains half the damage dealt, rounded up.
  HealUserByThreeQuartersOfDamageDone:
    v19: "14F"
    tags: [healing]
    effect: Drains 3/4 of the damage dealt, rounded to the nearest.
  HealUserAndAlliesQuarterOfTotalHP:
    tags: [healing]
    effect: Heals the user's side by 1/4 of its max HP.
  HealUserAndAlliesQuarterOfTotalHPCureStatus:
    tags: [healing]
    effect: Heals the user's side by 1/4 of its max HP. Cures the user's side of any status.
  HealTargetHalfOfTotalHP:
    v19: "0DF"
    tags: [healing]
    effect: >-
      Can be aimed at an ally. [If the move is a pulse move and the user has {abilities.megalauncher}, heals the target
      by 3/4 of its max HP, rounded to the nearest; otherwise ]heals the target by 1/2 of its max HP, rounded up.
  HealTargetDependingOnGrassyTerrain:
    v19: "16E"
    tags: [healing]
    effect: >-
      Can be aimed at an ally. If grassy terrain is active, heals the target by 2/3 of its max HP, rounded to the
      nearest; otherwise heals the target by 1/2 of its max HP, rounded up.
  HealUserPositionNextTurn:
    v19: "0D7"
    tags: [healing]
    effect: Remembers half of the user's max HP, rounded up. After 1 turn, heals the user by the remembered amount.
  StartHealUserEachTurn:
    v19: "0DA"
    effect: Veils the user.
  StartHealUserEachTurnTrapUserInBattle:
    v19: "0DB"
    effect: Ingrains the user.
  StartDamageTargetEachTurnIfTargetAsleep:
    v19: "10F"
    effect: Fails unless the target is asleep. Haunts the target.
  StartLeechSeedTarget:
    v19: "0DC"
    effect: Seeds the target.
  UserLosesHalfOfTotalHP:
    effect: >-
      [Unless the user has {abilities.magicguard}, ]the user loses 1/2 of its max HP, rounded up.
  UserLosesHalfOfTotalHPExplosive:
    v19: "170"
    tags: [explosive]
    effect: >-
      [Unless the user has {abilities.magicguard}, ]the user loses 1/2 of its max HP, rounded up.
  UserFaintsExplosive:
    v19: "0E0"
    tags: [explosive]
    effect: The user faints.
  UserFaintsPowersUpInMistyTerrainExplosive:
    tags: [explosive]
    effect: If misty terrain is active, power is the move's base power * 3 / 2. The user faints.
  UserFaintsFixedDamageUserHP:
    v19: "0E1"
    effect: Deals damage equal to the user's current HP. If the move hits, the user faints.
  UserFaintsLowerTargetAtkSpAtk2:
    v19: "0E2"
    effect: Lowers the target's Attack and Sp. Atk by 2 stages. If the number of this hit is 1, the user faints.
  UserFaintsHealAndCureReplacement:
    v19: "0E3"
    tags: [healing]
    effect: >-
      Fails unless the user has a teammate in reserve. The user faints. Fully heals the replacement and cures its
      status.
    gen7:
      differs: it waits for a creature that needs it
  UserFaintsHealAndCureReplacementRestorePP:
    v19: "0E4"
    tags: [healing]
    effect: >-
      Fails unless the user has a teammate in reserve. The user faints. Fully heals the replacement and cures its status
      and restores all of its PP.
    gen7:
      differs: it waits for a creature that needs it
  StartPerishCountsForAllBattlers:
    v19: "0E5"
    effect: >-
      Targets every other creature. Passes through protection without lifting it. Bypasses decoys. Dooms the target.
      Dooms the user. If the move misses, dooms the user.
  AttackerFaintsIfUserFaints:
    v19: "0E7"
    tags: [uncallable, uncopyable, unshared]
    effect: Fails if the number of earlier uses in a row is at least 1. Tethers the user.
  SetAttackerMovePPTo0IfUserFaints:
    v19: "0E6"
    effect: Embitters the user.
