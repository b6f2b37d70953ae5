# Stat stages, and stats.
moves:
  RaiseUserAttack1: {v19: "01C", effect: "{chance} raise the user's Attack by 1 stage."}
  RaiseUserAttack2: {v19: "02E", effect: "{chance} raise the user's Attack by 2 stages."}
  RaiseUserAttack2IfTargetFaints: {effect: "After a knockout, raises the user's Attack by 2 stages."}
  RaiseUserAttack3: {effect: "{chance} raise the user's Attack by 3 stages."}
  RaiseUserAttack3IfTargetFaints: {v19: "150", effect: "After a knockout, raises the user's Attack by 3 stages."}
  MaxUserAttackLoseHalfOfTotalHP:
    v19: "03A"
    effect: >-
      Fails unless the user's HP is above half. Fails if the user's Attack stage is 6[ and the user does not have
      {abilities.contrary}]. The user loses half of its max HP. Raises the user's Attack to the limit.
  RaiseUserDefense1: {v19: "01D", effect: "{chance} raise the user's Defense by 1 stage."}
  RaiseUserDefense1CurlUpUser: {v19: "01E", effect: "{chance} raise the user's Defense by 1 stage. Curls the user."}
  RaiseUserDefense2: {v19: ["02F", "136"], effect: "{chance} raise the user's Defense by 2 stages."}
  RaiseUserDefense3: {v19: "038", effect: "{chance} raise the user's Defense by 3 stages."}
  RaiseUserSpAtk1: {v19: "020", effect: "{chance} raise the user's Sp. Atk by 1 stage."}
  RaiseUserSpAtk2: {v19: "032", effect: "{chance} raise the user's Sp. Atk by 2 stages."}
  RaiseUserSpAtk3: {v19: "039", effect: "{chance} raise the user's Sp. Atk by 3 stages."}
  RaiseUserSpDef1: {effect: "{chance} raise the user's Sp. Def by 1 stage."}
  RaiseUserSpDef1PowerUpElectricMove:
    v19: "021"
    effect: "{chance} raise the user's Sp. Def by 1 stage. Cures the user of static charge. Energizes the user."
  RaiseUserSpDef2: {v19: "033", effect: "{chance} raise the user's Sp. Def by 2 stages."}
  RaiseUserSpDef3: {effect: "{chance} raise the user's Sp. Def by 3 stages."}
  RaiseUserSpeed1: {v19: "01F", effect: "{chance} raise the user's Speed by 1 stage."}
  RaiseUserSpeed2: {v19: "030", effect: "{chance} raise the user's Speed by 2 stages."}
  RaiseUserSpeed2LowerUserWeight:
    v19: "031"
    effect: "{chance} raise the user's Speed by 2 stages."
    differs: the user gets no lighter
  RaiseUserSpeed3: {effect: "{chance} raise the user's Speed by 3 stages."}
  RaiseUserAccuracy1: {effect: "{chance} raise the user's accuracy by 1 stage."}
  RaiseUserAccuracy2: {effect: "{chance} raise the user's accuracy by 2 stages."}
  RaiseUserAccuracy3: {effect: "{chance} raise the user's accuracy by 3 stages."}
  RaiseUserEvasion1: {v19: "022", effect: "{chance} raise the user's evasion by 1 stage."}
  RaiseUserEvasion2: {effect: "{chance} raise the user's evasion by 2 stages."}
  RaiseUserEvasion2MinimizeUser:
    v19: "034"
    effect: "{chance} raise the user's evasion by 2 stages. Shrinks the user."
  RaiseUserEvasion3: {effect: "{chance} raise the user's evasion by 3 stages."}
  RaiseUserCriticalHitRate2: {v19: "023", effect: "Pumps up the user."}
  RaiseUserAtkDef1: {v19: "024", effect: "{chance} raise the user's Attack and Defense by 1 stage."}
  RaiseUserAtkDefAcc1: {v19: "025", effect: "{chance} raise the user's Attack, Defense and accuracy by 1 stage."}
  RaiseUserAtkSpAtk1: {v19: "027", effect: "{chance} raise the user's Attack and Sp. Atk by 1 stage."}
  RaiseUserAtkSpAtk1Or2InSun:
    v19: "028"
    effect: >-
      If the weather is sun, raises the user's Attack and Sp. Atk by 2 stages; otherwise raises the user's Attack and
      Sp. Atk by 1 stage.
  LowerUserDefSpDef1RaiseUserAtkSpAtkSpd2:
    v19: "035"
    effect: Lowers the user's Defense and Sp. Def by 1 stage. Raises the user's Attack, Sp. Atk and Speed by 2 stages.
  RaiseUserAtkSpd1: {v19: "026", effect: "{chance} raise the user's Attack and Speed by 1 stage."}
  RaiseUserAtk1Spd2:
    v19: "036"
    effect: "{chance} raise the user's Speed by 2 stages and raise the user's Attack by 1 stage."
  RaiseUserAtkAcc1: {v19: "029", effect: "{chance} raise the user's Attack and accuracy by 1 stage."}
  RaiseUserDefSpDef1: {v19: "02A", effect: "{chance} raise the user's Defense and Sp. Def by 1 stage."}
  RaiseUserSpAtkSpDef1: {v19: "02C", effect: "{chance} raise the user's Sp. Atk and Sp. Def by 1 stage."}
  RaiseUserSpAtkSpDefSpd1: {v19: "02B", effect: "{chance} raise the user's Sp. Atk, Sp. Def and Speed by 1 stage."}
  RaiseUserMainStats1:
    v19: "02D"
    effect: "{chance} raise the user's Attack, Defense, Sp. Atk, Sp. Def and Speed by 1 stage."
  RaiseUserMainStats1LoseThirdOfTotalHP:
    effect: >-
      Fails unless the user's HP is above 1/3. Fails if the user's raised stages are at least 30. Raises the user's
      Attack, Defense, Sp. Atk, Sp. Def and Speed by 1 stage. The user loses 1/3 of its max HP.
  RaiseUserMainStats1TrapUserInBattle:
    effect: >-
      Fails if the user is committed. Raises the user's Attack, Defense, Sp. Atk, Sp. Def and Speed by 1 stage. Unless
      the user is trapped, commits the user.
  StartRaiseUserAtk1WhenDamaged: {v19: "093", effect: "Enrages the user."}
  LowerUserAttack1: {effect: "Lowers the user's Attack by 1 stage."}
  LowerUserAttack2: {effect: "Lowers the user's Attack by 2 stages."}
  LowerUserDefense1: {v19: "15F", effect: "Lowers the user's Defense by 1 stage."}
  LowerUserDefense2: {effect: "Lowers the user's Defense by 2 stages."}
  LowerUserSpAtk1: {effect: "Lowers the user's Sp. Atk by 1 stage."}
  LowerUserSpAtk2: {v19: "03F", effect: "Lowers the user's Sp. Atk by 2 stages."}
  LowerUserSpDef1: {effect: "Lowers the user's Sp. Def by 1 stage."}
  LowerUserSpDef2: {effect: "Lowers the user's Sp. Def by 2 stages."}
  LowerUserSpeed1: {v19: "03E", effect: "Lowers the user's Speed by 1 stage."}
  LowerUserSpeed2: {effect: "Lowers the user's Speed by 2 stages."}
  LowerUserAtkDef1: {v19: "03B", effect: "Lowers the user's Attack and Defense by 1 stage."}
  LowerUserDefSpDef1: {v19: "03C", effect: "Lowers the user's Defense and Sp. Def by 1 stage."}
  LowerUserDefSpDefSpd1: {v19: "03D", effect: "Lowers the user's Speed, Defense and Sp. Def by 1 stage."}
  RaiseTargetAttack1:
    effect: "{chance} raise the target's Attack by 1 stage."
    if_own_side:
      effect: Raises the Attack of the user's side by 1 stage.
  RaiseTargetAttack2ConfuseTarget: {v19: "041", effect: "Raises the target's Attack by 2 stages. Confuses the target."}
  RaiseTargetSpAtk1ConfuseTarget: {v19: "040", effect: "Raises the target's Sp. Atk by 1 stage. Confuses the target."}
  RaiseTargetSpDef1: {v19: "138", effect: "Raises the target's Sp. Def by 1 stage. Bypasses decoys."}
  RaiseTargetRandomStat2:
    v19: "037"
    effect: Raises a random stat of the user by 2 stages.
    differs: it never picks accuracy or evasion, and cannot be aimed at an ally
  RaiseTargetAtkSpAtk2: {effect: "Raises the target's Attack and Sp. Atk by 2 stages. Can be aimed at an ally."}
  LowerTargetAttack1: {v19: "042", effect: "{chance} lower the target's Attack by 1 stage."}
  LowerTargetAttack1BypassSubstitute:
    v19: "139"
    effect: "{chance} lower the target's Attack by 1 stage. Bypasses decoys."
  LowerTargetAttack2: {v19: "04B", effect: "{chance} lower the target's Attack by 2 stages."}
  LowerTargetAttack3: {effect: "{chance} lower the target's Attack by 3 stages."}
  LowerTargetDefense1: {v19: "043", effect: "{chance} lower the target's Defense by 1 stage."}
  LowerTargetDefense1PowersUpInGravity:
    effect: "{chance} lower the target's Defense by 1 stage. If Gravity is active, power is multiplied by 1.5."
  LowerTargetDefense2: {v19: ["04C", "12B"], effect: "{chance} lower the target's Defense by 2 stages."}
  LowerTargetDefense3: {effect: "{chance} lower the target's Defense by 3 stages."}
  LowerTargetSpAtk1: {v19: ["045", "13C"], effect: "{chance} lower the target's Sp. Atk by 1 stage."}
  LowerTargetSpAtk2: {v19: "13D", effect: "{chance} lower the target's Sp. Atk by 2 stages."}
  LowerTargetSpAtk2IfCanAttract:
    v19: "04E"
    effect: >-
      If ((the user is male and the target is female) or (the user is female and the target is male))[ and the target
      does not have {abilities.oblivious}], {chance} lower the target's Sp. Atk by 2 stages.
  LowerTargetSpAtk3: {effect: "{chance} lower the target's Sp. Atk by 3 stages."}
  LowerTargetSpDef1: {v19: "046", effect: "{chance} lower the target's Sp. Def by 1 stage."}
  LowerTargetSpDef2: {v19: "04F", effect: "{chance} lower the target's Sp. Def by 2 stages."}
  LowerTargetSpDef3: {effect: "{chance} lower the target's Sp. Def by 3 stages."}
  LowerTargetSpeed1: {v19: "044", effect: "{chance} lower the target's Speed by 1 stage."}
  LowerTargetSpeed1WeakerInGrassyTerrain:
    v19: "044/BULLDOZE"
    effect: "{chance} lower the target's Speed by 1 stage. If grassy terrain is active, power is halved."
  LowerTargetSpeed1MakeTargetWeakerToFire:
    effect: Lowers the target's Speed by 1 stage. Tars the target.
    differs: Fire moves deal double damage, but do not count as more effective
  LowerTargetSpeed2: {v19: "04D", effect: "{chance} lower the target's Speed by 2 stages."}
  LowerTargetSpeed3: {effect: "{chance} lower the target's Speed by 3 stages."}
  LowerTargetAccuracy1: {v19: "047", effect: "{chance} lower the target's accuracy by 1 stage."}
  LowerTargetAccuracy2: {effect: "{chance} lower the target's accuracy by 2 stages."}
  LowerTargetAccuracy3: {effect: "{chance} lower the target's accuracy by 3 stages."}
  LowerTargetEvasion1: {effect: "{chance} lower the target's evasion by 1 stage."}
  LowerTargetEvasion1RemoveSideEffects:
    v19: "049"
    effect: >-
      Lowers the target's evasion by 1 stage. Clears screens from the target's side. Clears Mist from the target's side.
      Clears Safeguard from the target's side. Clears all hazards. Clears all terrain. Bypasses decoys.
    gen7:
      effect: >-
        Lowers the target's evasion by 1 stage. Clears screens from the target's side. Clears Mist from the target's
        side. Clears Safeguard from the target's side. Clears all hazards. Bypasses decoys.
  LowerTargetEvasion2: {v19: ["048", "12C"], effect: "{chance} lower the target's evasion by 2 stages."}
  LowerTargetEvasion3: {effect: "{chance} lower the target's evasion by 3 stages."}
  LowerTargetAtkDef1: {v19: "04A", effect: "{chance} lower the target's Attack and Defense by 1 stage."}
  LowerTargetAtkSpAtk1: {v19: "13A", effect: "{chance} lower the target's Attack and Sp. Atk by 1 stage."}
  LowerPoisonedTargetAtkSpAtkSpd1:
    v19: "140"
    effect: If the target is poisoned, lowers the target's Attack, Sp. Atk and Speed by 1 stage.
  RaiseAlliesAtkDef1:
    v20: RaiseUserAndAlliesAtkDef1
    effect: Raises each ally's Attack and Defense by 1 stage.
  RaisePlusMinusUserAndAlliesAtkSpAtk1:
    v19: "15C"
    effect: >-
      The move needs no target. If the user has {abilities.plus}, raises the user's Attack and Sp. Atk by 1 stage. If
      the user has {abilities.minus}, raises the user's Attack and Sp. Atk by 1 stage. If an ally has {abilities.plus},
      raises the ally's Attack and Sp. Atk by 1 stage. If an ally has {abilities.minus}, raises the ally's Attack and
      Sp. Atk by 1 stage.
    differs: in a triple battle it asks about one ally only
  RaisePlusMinusUserAndAlliesDefSpDef1:
    v19: "137"
    effect: >-
      The move needs no target. If the user has {abilities.plus}, raises the user's Defense and Sp. Def by 1 stage. If
      the user has {abilities.minus}, raises the user's Defense and Sp. Def by 1 stage. If an ally has {abilities.plus},
      raises the ally's Defense and Sp. Def by 1 stage. If an ally has {abilities.minus}, raises the ally's Defense and
      Sp. Def by 1 stage.
    differs: in a triple battle it asks about one ally only
  RaiseGroundedGrassBattlersAtkSpAtk1:
    v19: "13E"
    effect: >-
      Targets every other creature. Passes through protection without lifting it. If the target is {types.grass} type
      and the target is grounded, raises the target's Attack and Sp. Atk by 1 stage. If the user is {types.grass} type
      and the user is grounded, raises the user's Attack and Sp. Atk by 1 stage. If the move misses, if the user is
      {types.grass} type and the user is grounded, raises the user's Attack and Sp. Atk by 1 stage.
  RaiseGrassBattlersDef1:
    v19: "13F"
    effect: >-
      Targets every other creature. Passes through protection without lifting it. If the target is {types.grass} type,
      raises the target's Defense by 1 stage. If the user is {types.grass} type, raises the user's Defense by 1 stage.
      If the move misses, if the user is {types.grass} type, raises the user's Defense by 1 stage.
  UserTargetSwapAtkSpAtkStages:
    v19: "052"
    effect: Swaps Attack and Sp. Atk stages with the target. Bypasses decoys.
  UserTargetSwapDefSpDefStages:
    v19: "053"
    effect: Swaps Defense and Sp. Def stages with the target. Bypasses decoys.
  UserTargetSwapStatStages: {v19: "054", effect: "Swaps stat stages with the target. Bypasses decoys."}
  UserCopyTargetStatStages:
    v19: "055"
    effect: >-
      Copies the target's stat stages. If the target is pumped, pumps up the user; otherwise cures the user of pumped.
      If the target is sharpened, sharpens the user; otherwise cures the user of sharpened. Bypasses decoys.
  UserStealTargetPositiveStatStages:
    v19: "15D"
    effect: Just before the damage, steals the target's raised stages. Bypasses decoys.
  InvertTargetStatStages: {v19: "141", effect: "Inverts the target's stat stages."}
  ResetTargetStatStages: {v19: "050", effect: "Resets the target's stat stages."}
  ResetAllBattlersStatStages: {v19: "051", effect: "Resets every creature's stat stages."}
  StartUserSideImmunityToStatStageLowering: {v19: "056", effect: "Starts Mist."}
  UserSwapBaseAtkDef: {v19: "057", effect: "Swaps the user's Attack with its Defense."}
  UserTargetSwapBaseSpeed: {v19: "161", effect: "Swaps Speed itself with the target. Bypasses decoys."}
  UserTargetAverageBaseAtkSpAtk: {v19: "058", effect: "Shares Attack and Sp. Atk equally with the target."}
  UserTargetAverageBaseDefSpDef: {v19: "059", effect: "Shares Defense and Sp. Def equally with the target."}
  UserTargetAverageHP: {v19: "05A", effect: "Shares HP equally with the target."}
  StartUserSideDoubleSpeed: {v19: "05B", effect: "Starts Tailwind."}
  StartSwapAllBattlersBaseDefensiveStats:
    v19: "124"
    effect: Starts Wonder Room.
    differs: the stages are swapped along with the stats
