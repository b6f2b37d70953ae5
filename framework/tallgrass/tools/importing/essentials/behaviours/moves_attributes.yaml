# Moves whose power, type or aim varies, and those that protect.
moves:
  FixedDamage20:
    v19: "06A"
    effect: Deals 20 fixed damage.
  FixedDamage40:
    v19: "06B"
    effect: Deals 40 fixed damage.
  FixedDamageHalfTargetHP:
    v19: "06C"
    effect: Deals damage equal to (the target's current HP / 2, rounded up).
  FixedDamageUserLevel:
    v19: "06D"
    effect: Deals damage equal to the user's level.
  FixedDamageUserLevelRandom:
    v19: "06F"
    effect: Deals damage equal to (the user's level - 2) / 2 + a roll of (the user's level + 1), at least 1.
  LowerTargetHPToUserHP:
    v19: "06E"
    effect: >-
      Fails unless the target's current HP is above the user's current HP. Deals damage equal to the target's current HP
      - the user's current HP.
  OHKO:
    v19: "070"
    tags: [one_hit]
    effect: >-
      Fails if the target's level is above the user's level. Deals damage equal to the target's max HP. If the user is
      steady and the target is sighted, never misses; otherwise the percentage that hits is exactly the move's base
      accuracy + the user's level - the target's level.
  OHKOIce:
    v19: "070/SHEERCOLD"
    tags: [one_hit]
    effect: >-
      {types.ice} types are immune. Fails if the target's level is above the user's level. Deals damage equal to the
      target's max HP. If the user is steady and the target is sighted, never misses; otherwise [if the user is
      {types.ice} type, the percentage that hits is exactly the move's base accuracy + the user's level - the target's
      level; otherwise ]the percentage that hits is exactly the move's base accuracy - 10 + the user's level - the
      target's level.
  OHKOHitsUndergroundTarget:
    v19: "070/FISSURE"
    tags: [one_hit]
    effect: >-
      Fails if the target's level is above the user's level. Deals damage equal to the target's max HP. If the user is
      steady and the target is sighted, never misses; otherwise the percentage that hits is exactly the move's base
      accuracy + the user's level - the target's level. If the target has vanished by an underground move, the move
      reaches a target that has vanished.
  DamageTargetAlly:
    v19: "074"
    differs: the target's ally loses no HP
  PowerHigherWithUserHP:
    v19: "08B"
    effect: Power is 150 * the user's current HP / the user's max HP.
  PowerLowerWithUserHP:
    v19: "098"
    effect: >-
      If 48 * the user's current HP is below 2 * the user's max HP, power is 200; otherwise if 48 * the user's current
      HP is below 5 * the user's max HP, power is 150; otherwise if 48 * the user's current HP is below 10 * the user's
      max HP, power is 100; otherwise power is 80. If 48 * the user's current HP is at least 33 * the user's max HP,
      power is 20; otherwise if 48 * the user's current HP is at least 17 * the user's max HP, power is 40.
  PowerHigherWithTargetHP:
    v19: "08C"
    effect: Power is 120 * the target's current HP / the target's max HP.
  PowerHigherWithUserHappiness:
    v19: "089"
    effect: Power is the user's Friendship * 2 / 5.
  PowerLowerWithUserHappiness:
    v19: "08A"
    effect: Power is (255 - the user's Friendship) * 2 / 5.
  PowerHigherWithUserPositiveStatStages:
    v19: "08E"
    effect: Power is 20 + 20 * the user's raised stages.
  PowerHigherWithTargetPositiveStatStages:
    v19: "08F"
    effect: Power is 60 + 20 * the target's raised stages, up to 200.
  PowerHigherWithUserFasterThanTarget:
    v19: "099"
    effect: >-
      If the user's turn-order speed / the target's turn-order speed is at least 4, power is 150; otherwise if the
      user's turn-order speed / the target's turn-order speed is at least 3, power is 120; otherwise power is 80. If the
      user's turn-order speed is below the target's turn-order speed, power is 40; otherwise if the user's turn-order
      speed / the target's turn-order speed is below 2, power is 60.
  PowerHigherWithTargetFasterThanUser:
    v19: "08D"
    effect: Power is 25 * the target's turn-order speed / the user's turn-order speed, up to 150.
  PowerHigherWithLessPP:
    v19: "097"
    effect: >-
      If the PP of the user's last move is below 1, power is 200; otherwise if the PP of the user's last move is 1,
      power is 80; otherwise power is 80 - 10 * the PP of the user's last move, at least 40.
  PowerHigherWithTargetWeight:
    v19: "09A"
    effect: >-
      If the target's Weight is at least 2000, power is 120; otherwise if the target's Weight is at least 1000, power is
      100; otherwise if the target's Weight is at least 500, power is 80; otherwise if the target's Weight is at least
      250, power is 60; otherwise if the target's Weight is at least 100, power is 40; otherwise power is 20.
  PowerHigherWithUserHeavierThanTarget:
    v19: "09B"
    effect: Power is (20 + 20 * (the user's Weight / the target's Weight, rounded down), up to 120), at least 40.
  PowerHigherWithConsecutiveUse:
    v19: "091"
    effect: Power doubles with each consecutive use, up to 160.
  PowerHigherWithConsecutiveUseOnUserSide:
    v19: "092"
    effect: >-
      If the user's side's Last Echo + 1 is at least the turn number, power is the move's base power * (1 + the turn
      number - the user's side's First Echo, up to 5). If the user's side's Last Echo + 1 is below the turn number, sets
      the user's side's First Echo to the turn number. Sets the user's side's Last Echo to the turn number. If the move
      misses, (if the user's side's Last Echo + 1 is below the turn number, sets the user's side's First Echo to the
      turn number). If the move misses, sets the user's side's Last Echo to the turn number.
  RandomPowerDoublePowerIfTargetUnderground:
    v19: "095"
    effect: >-
      Just before the damage, remembers a roll of 20. If the remembered amount is 1, power is 10; otherwise if the
      remembered amount is above 0 and the remembered amount is below 4, power is 30; otherwise if the remembered amount
      is above 0 and the remembered amount is below 8, power is 50; otherwise power is 70. If the remembered amount is
      20, power is 150; otherwise if the remembered amount is above 17, power is 110; otherwise if the remembered amount
      is above 13, power is 90. If the target has vanished by an underground move, the move reaches a target that has
      vanished and damage dealt is doubled. If grassy terrain is active, damage dealt is halved.
  DoublePowerIfTargetHPLessThanHalf:
    v19: "080"
    effect: If the target's HP is half or less, power is twice the move's base power.
  DoublePowerIfUserPoisonedBurnedParalyzed:
    v19: "07E"
    tags: [gritty]
    effect: If the user is poisoned, burned or paralyzed, power is twice the move's base power.
  DoublePowerIfTargetAsleepCureTarget:
    v19: "07D"
    effect: >-
      If the target is asleep and (the target has no decoy[ or the user has {abilities.infiltrator}]), power is twice
      the move's base power. Cures the target of sleep.
  DoublePowerIfTargetPoisoned:
    v19: "07B"
    effect: >-
      If the target is poisoned and (the target has no decoy[ or the user has {abilities.infiltrator}]), power is twice
      the move's base power.
  DoublePowerIfTargetParalyzedCureTarget:
    v19: "07C"
    effect: >-
      If the target is paralyzed and (the target has no decoy[ or the user has {abilities.infiltrator}]), power is twice
      the move's base power. Cures the target of paralysis.
  DoublePowerIfTargetStatusProblem:
    v19: "07F"
    effect: >-
      If the target has a status and (the target has no decoy[ or the user has {abilities.infiltrator}]), power is twice
      the move's base power.
  DoublePowerIfUserHasNoItem:
    v19: "086"
    effect: >-
      If the user has no item[ or (the user holds {items.flyinggem} and the user has a working item)], power doubles.
  DoublePowerIfTargetUnderwater:
    v19: "075"
    effect: >-
      If the target has vanished by an underwater move, the move reaches a target that has vanished and damage dealt is
      doubled.
  DoublePowerIfTargetUnderground:
    v19: "076"
    effect: >-
      If the target has vanished by an underground move, the move reaches a target that has vanished and damage dealt is
      doubled. If grassy terrain is active, damage dealt is halved.
  DoublePowerIfTargetInSky:
    v19: "077"
    effect: >-
      If the target has vanished by a skyward move, the move reaches a target that has vanished and power is twice the
      move's base power.
  DoublePowerInElectricTerrain:
    effect: If electric terrain is active and the target is grounded, power is twice the move's base power.
  DoublePowerIfUserLastMoveFailed:
    v19: "166"
    effect: If the user's move failed last turn, power is twice the move's base power.
  DoublePowerIfAllyFaintedLastTurn:
    v19: "085"
    effect: If an ally fainted last turn, power is twice the move's base power.
  DoublePowerIfUserLostHPThisTurn:
    v19: "081"
    effect: If the user was hit by the target this turn, power is twice the move's base power.
  DoublePowerIfTargetLostHPThisTurn:
    v19: "082"
    effect: If the target has lost HP this turn, power is twice the move's base power.
  DoublePowerIfUserStatsLoweredThisTurn:
    effect: If the user's stats were lowered this turn, power is twice the move's base power.
  DoublePowerIfTargetActed:
    v19: "084"
    effect: >-
      If the target has no move still to make and the target did not come in mid-turn, power is twice the move's base
      power.
  DoublePowerIfTargetNotActed:
    effect: >-
      If the target has a move still to make or the target came in mid-turn, power is twice the move's base power.
  AlwaysCriticalHit:
    v19: "0A0"
    effect: Always lands a critical hit.
  EnsureNextCriticalHit:
    v19: "15E"
    effect: Cures the user of sharp focus and sharpens the user.
  StartPreventCriticalHitsAgainstUserSide:
    v19: "0A1"
    effect: Starts Lucky Chant.
  CannotMakeTargetFaint:
    v19: "0E9"
    effect: Leaves the target with at least 1 HP.
  UserEnduresFaintingThisTurn:
    v19: "0E8"
    tags: [uncallable, uncopyable, unshared]
    effect: Fails unless another creature has yet to move. Braces the user this turn.
  StartWeakenElectricMoves:
    v19: "09D"
    effect: Fails if Mud Sport is active. Starts Mud Sport.
  StartWeakenFireMoves:
    v19: "09E"
    effect: Fails if Water Sport is active. Starts Water Sport.
  StartWeakenPhysicalDamageAgainstUserSide:
    v19: "0A2"
    effect: Sets up Reflect.
  StartWeakenSpecialDamageAgainstUserSide:
    v19: "0A3"
    effect: Sets up Light Screen.
  StartWeakenDamageAgainstUserSideIfHail:
    v19: "167"
    effect: Fails unless the weather is hail. Sets up Aurora Veil.
  RemoveScreens:
    v19: "10A"
    effect: Just before the damage, clears screens from the target's side.
  ProtectUser:
    v19: "0AA"
    tags: [uncallable, uncopyable, unshared]
    effect: Fails unless another creature has yet to move. Protects the user.
  ProtectUserBanefulBunker:
    v19: "168"
    tags: [uncallable, uncopyable, unshared]
    effect: >-
      Fails unless another creature has yet to move. Protects the user. On blocking a contact move, poisons the
      attacker.
  ProtectUserFromDamagingMovesKingsShield:
    v19: "14B"
    tags: [uncallable, uncopyable, unshared, untaught]
    effect: >-
      Fails unless another creature has yet to move. Protects the user from damaging moves. On blocking a contact move,
      lowers the attacker's Attack by 1 stage.
    gen7:
      effect: >-
        Fails unless another creature has yet to move. Protects the user from damaging moves. On blocking a contact
        move, lowers the attacker's Attack by 2 stages.
  ProtectUserFromDamagingMovesObstruct:
    tags: [uncallable, uncopyable, unshared]
    effect: >-
      Fails unless another creature has yet to move. Protects the user from damaging moves. On blocking a contact move,
      lowers the attacker's Defense by 2 stages.
  ProtectUserFromTargetingMovesSpikyShield:
    v19: "14C"
    tags: [uncallable, uncopyable, unshared]
    effect: >-
      Fails unless another creature has yet to move. Protects the user. On blocking a contact move, the attacker loses
      1/8 of its max HP.
  ProtectUserSideFromDamagingMovesIfUserFirstTurn:
    v19: "149"
    tags: [uncallable, uncopyable, unshared]
    effect: >-
      Fails unless it is the user's first turn. Fails unless another creature has yet to move. Protects the user's side
      from damaging moves. The user's next protection is sure to work.
  ProtectUserSideFromStatusMoves:
    v19: "14A"
    tags: [uncallable, uncopyable, unshared]
    effect: >-
      Fails unless another creature has yet to move. Protects the user's side from status moves. The user's next
      protection is sure to work.
    differs: a status move that passes through protection also passes through this
  ProtectUserSideFromPriorityMoves:
    v19: "0AB"
    tags: [uncallable, uncopyable, unshared]
    effect: Fails unless another creature has yet to move. Protects the user's side from priority moves.
  ProtectUserSideFromMultiTargetDamagingMoves:
    v19: "0AC"
    tags: [uncallable, uncopyable, unshared]
    effect: Fails unless another creature has yet to move. Protects the user's side from spread moves.
  RemoveProtections:
    v19: "0AD"
    tags: [uncallable, uncopyable, unshared]
    effect: Breaks through protection. Lifts the guards over the target's side.
  RemoveProtectionsBypassSubstitute:
    v19: "147"
    effect: Bypasses decoys. Breaks through protection. Lifts the guards over the target's side.
  HoopaRemoveProtectionsBypassSubstituteLowerUserDef1:
    v19: "13B"
    effect: >-
      Fails unless the user is {creatures.hoopa} and the user is in the form_1 form. Bypasses decoys. Breaks through
      protection. Lifts the guards over the target's side. Lowers the user's Defense by 1 stage.
  RecoilQuarterOfDamageDealt:
    v19: "0FA"
    effect: The user takes 1/4 of the damage dealt as recoil, rounded to the nearest.
  RecoilThirdOfDamageDealt:
    v19: "0FB"
    effect: The user takes 1/3 of the damage dealt as recoil, rounded to the nearest.
  RecoilThirdOfDamageDealtParalyzeTarget:
    v19: "0FD"
    effect: >-
      {chance} paralyze the target. The user takes 1/3 of the damage dealt as recoil, rounded to the nearest.
  RecoilThirdOfDamageDealtBurnTarget:
    v19: "0FE"
    effect: >-
      {chance} burn the target. The user takes 1/3 of the damage dealt as recoil, rounded to the nearest.
  RecoilHalfOfDamageDealt:
    v19: "0FC"
    effect: The user takes 1/2 of the damage dealt as recoil, rounded to the nearest.
  EffectivenessIncludesFlyingType:
    v19: "144"
    effect: The move's effectiveness also counts the {types.flying} type.
  CategoryDependsOnHigherDamagePoisonTarget:
    tags: [contact]
    effect: >-
      If the user's Attack / the target's Defense is above the user's Sp. Atk / the target's Sp. Def, the move becomes
      physical; otherwise if the user's Attack / the target's Defense is at least the user's Sp. Atk / the target's Sp.
      Def, 50% chance that the move becomes physical. If the move is special, the move does not count as contact.
      {chance} poison the target.
  CategoryDependsOnHigherDamageIgnoreTargetAbility:
    v19: "164"
    effect: >-
      Ignores the target's ability. If the user's Attack is above the user's Sp. Atk, the move becomes physical;
      otherwise the move becomes special.
  UseUserDefenseInsteadOfUserAttack:
    v20: UseUserBaseDefenseInsteadOfUserBaseAttack
    effect: Uses the user's Defense in place of its Attack.
  UseTargetAttackInsteadOfUserAttack:
    v19: "121"
    effect: Uses the target's Attack in place of the user's.
  UseTargetDefenseInsteadOfTargetSpDef:
    v19: "122"
    effect: Uses the target's Defense in place of its Sp. Def.
  EnsureNextMoveAlwaysHits:
    v19: "0A6"
    effect: Cures the user of steady aim and steadies the user. Cures the target of sighting and sights the target.
  StartNegateTargetEvasionStatStageAndGhostImmunity:
    v19: "0A7"
    effect: Bypasses decoys. Identifies the target.
  StartNegateTargetEvasionStatStageAndDarkImmunity:
    v19: "0A8"
    effect: Bypasses decoys. Exposes the target.
  IgnoreTargetDefSpDefEvaStatStages:
    v19: "0A9"
    effect: Ignores the target's stat stages.
  TypeIsUserFirstType:
    v19: "169"
    effect: If the user has a type, the move takes the user's first type.
  TypeDependsOnUserIVs:
    v19: "090"
    differs: its type does not depend on the user's individual values
  TypeAndPowerDependOnUserBerry:
    effect: >-
      Fails unless the user has a working item and the user's item's Gift power is above 0. The move's type comes from
      the held item's Gift type. Power is the user's item's Gift power, at least 10. The user throws its item away. If
      the move misses, the user throws its item away.
  TypeDependsOnUserPlate:
    v19: "09F/JUDGMENT"
    effect: >-
      If the user holds {items.fistplate}, the move becomes {types.fighting} type. If the user holds {items.skyplate},
      the move becomes {types.flying} type. If the user holds {items.toxicplate}, the move becomes {types.poison} type.
      If the user holds {items.earthplate}, the move becomes {types.ground} type. If the user holds {items.stoneplate},
      the move becomes {types.rock} type. If the user holds {items.insectplate}, the move becomes {types.bug} type. If
      the user holds {items.spookyplate}, the move becomes {types.ghost} type. If the user holds {items.ironplate}, the
      move becomes {types.steel} type. If the user holds {items.flameplate}, the move becomes {types.fire} type. If the
      user holds {items.splashplate}, the move becomes {types.water} type. If the user holds {items.meadowplate}, the
      move becomes {types.grass} type. If the user holds {items.zapplate}, the move becomes {types.electric} type. If
      the user holds {items.mindplate}, the move becomes {types.psychic} type. If the user holds {items.icicleplate},
      the move becomes {types.ice} type. If the user holds {items.dracoplate}, the move becomes {types.dragon} type. If
      the user holds {items.dreadplate}, the move becomes {types.dark} type. If the user holds {items.pixieplate}, the
      move becomes {types.fairy} type. Unless the user has a working item, the move becomes {types.normal} type.
  TypeDependsOnUserMemory:
    v19: "09F/MULTIATTACK"
    effect: >-
      If the user holds {items.fightingmemory}, the move becomes {types.fighting} type. If the user holds
      {items.flyingmemory}, the move becomes {types.flying} type. If the user holds {items.poisonmemory}, the move
      becomes {types.poison} type. If the user holds {items.groundmemory}, the move becomes {types.ground} type. If the
      user holds {items.rockmemory}, the move becomes {types.rock} type. If the user holds {items.bugmemory}, the move
      becomes {types.bug} type. If the user holds {items.ghostmemory}, the move becomes {types.ghost} type. If the user
      holds {items.steelmemory}, the move becomes {types.steel} type. If the user holds {items.firememory}, the move
      becomes {types.fire} type. If the user holds {items.watermemory}, the move becomes {types.water} type. If the user
      holds {items.grassmemory}, the move becomes {types.grass} type. If the user holds {items.electricmemory}, the move
      becomes {types.electric} type. If the user holds {items.psychicmemory}, the move becomes {types.psychic} type. If
      the user holds {items.icememory}, the move becomes {types.ice} type. If the user holds {items.dragonmemory}, the
      move becomes {types.dragon} type. If the user holds {items.darkmemory}, the move becomes {types.dark} type. If the
      user holds {items.fairymemory}, the move becomes {types.fairy} type. Unless the user has a working item, the move
      becomes {types.normal} type.
  TypeDependsOnUserDrive:
    v19: "09F/TECHNOBLAST"
    effect: >-
      If the user holds {items.shockdrive}, the move becomes {types.electric} type. If the user holds {items.burndrive},
      the move becomes {types.fire} type. If the user holds {items.chilldrive}, the move becomes {types.ice} type. If
      the user holds {items.dousedrive}, the move becomes {types.water} type. Unless the user has a working item, the
      move becomes {types.normal} type.
  TypeDependsOnUserMorpekoFormRaiseUserSpeed1:
    effect: >-
      Fails unless the user is {creatures.morpeko}. Unless the user is in its usual form, the move becomes {types.dark}
      type. {chance} raise the user's Speed by 1 stage.
    differs: a copy of that species cannot use it
  TypeAndPowerDependOnWeather:
    v19: "087"
    effect: >-
      If there is any weather, power is twice the move's base power. If the weather is sun, the move becomes
      {types.fire} type. If the weather is rain, the move becomes {types.water} type. If the weather is sand, the move
      becomes {types.rock} type. If the weather is hail, the move becomes {types.ice} type.
  TypeAndPowerDependOnTerrain:
    effect: >-
      If there is any terrain and the user is grounded, power is twice the move's base power. If electric terrain is
      active, the move becomes {types.electric} type. If grassy terrain is active, the move becomes {types.grass} type.
      If misty terrain is active, the move becomes {types.fairy} type. If psychic terrain is active, the move becomes
      {types.psychic} type.
  TargetMovesBecomeElectric:
    v19: "145"
    effect: Fails unless the target has a move still to make. Electrifies the target.
  NormalMovesBecomeElectric:
    v19: "146"
    effect: Unless Ion Deluge is active, starts Ion Deluge.
    if_status:
      effect: Fails unless another creature has yet to move. Fails if Ion Deluge is active. Starts Ion Deluge.
  # Version 19 keeps the berries' powers and types in its Ruby.
  UseBerryInVersion19:
    v19: "096"
    missing: the power and type of each berry are not in this version's PBS files
