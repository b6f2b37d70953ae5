# Moves that switch, trap, reorder or restrict.
moves:
  FleeFromBattle:
    v19: "0EA"
    effect: The user flees.
  SwitchOutUserStatusMove:
    effect: If the user is wild, the user flees; otherwise the user switches out.
  SwitchOutUserDamagingMove:
    v19: "0EE"
    effect: The user switches out.
  LowerTargetAtkSpAtk1SwitchOutUser:
    v19: "151"
    effect: >-
      Lowers the target's Attack and Sp. Atk by 1 stage. If the target's stats were lowered this turn or the target's
      stats were raised this turn, the user switches out.
    differs: the user also leaves if the drop fails but something else changed the target's stats that turn
  SwitchOutUserPassOnEffects:
    v19: "0ED"
    effect: The user switches out and passes on its stat stages, decoy and lingering effects.
    differs: it passes on every lingering effect, such as a taunt
  SwitchOutTargetStatusMove:
    v19: "0EB"
    tags: [uncopyable, unshared]
    effect: >-
      Bypasses decoys. Unless the target is wild, forces the target to switch out. If the target is wild and the
      target's level is at most the user's level, makes the target flee.
  SwitchOutTargetDamagingMove:
    v19: "0EC"
    tags: [uncopyable, unshared]
    effect: >-
      Unless the target is wild, forces the target to switch out. If the target is wild and the target's level is at
      most the user's level, makes the target flee.
  BindTarget:
    v19: "0CF"
    effect: Once the target has reacted to a hit, binds the target.
  BindTargetDoublePowerIfTargetUnderwater:
    v19: "0D0"
    effect: >-
      Once the target has reacted to a hit, binds the target. If the target has vanished by an underwater move, the move
      reaches a target that has vanished and damage dealt is doubled.
  TrapTargetInBattle:
    v19: "0EF"
    effect: >-
      [Unless the target is {types.ghost} type, ]{chance} corner the target.
    if_status:
      effect: >-
        {types.ghost} types are immune. Corners the target.
  TrapTargetInBattleMainEffect:
    effect: Once the target has reacted to a hit, [unless the target is {types.ghost} type, ]corners the target.
  TrapTargetInBattleLowerTargetDefSpDef1EachTurn:
    effect: >-
      {types.ghost} types are immune. Grapples the target.
  TrapUserAndTargetInBattle:
    effect: >-
      Once the target has reacted to a hit, if the user is not trapped and the target is not trapped and the target's
      current HP is above 0[ and the target is not {types.ghost} type], corners the target.
    differs: the user itself is not trapped
  TrapAllBattlersInBattleForOneTurn:
    v19: "152"
    effect: Fails if Fairy Lock is active. Starts Fairy Lock.
  PursueSwitchingFoe:
    v19: "088"
    effect: >-
      Strikes before a foe can switch out. If the target is switching out, never misses and power is twice the move's
      base power.
  UsedAfterUserTakesPhysicalDamage:
    v19: "171"
    tags: [uncallable, uncopyable, unshared, wakeful, unforeseen, untaught]
    effect: Fails unless the user was hit by a physical move this turn.
    differs: it waits for its turn, where the source strikes straight after the hit
  UsedAfterAllyRoundWithDoublePower:
    v19: "083"
    tags: [choral]
    effect: >-
      If the user's side's Last Chorus is at least the turn number, power is twice the move's base power. Sets the
      user's side's Last Chorus to the turn number. If an ally is about to use a choral move, makes an ally move next.
  TargetActsNext:
    v19: "11D"
    tags: [uncallable]
    effect: Can be aimed at an ally. Bypasses decoys. Makes the target move next.
  TargetActsLast:
    v19: "11E"
    tags: [uncallable]
    effect: Can be aimed at an ally. Makes the target move last.
  TargetUsesItsLastUsedMoveAgain:
    v19: "16B"
    tags: [uncallable, untaught]
    effect: >-
      Can be aimed at an ally. Bypasses decoys. Fails if the target's last move was an untaught move. The target uses
      its last move again at once.
  StartSlowerBattlersActFirst:
    v19: "11F"
    effect: Starts Trick Room.
  HigherPriorityInGrassyTerrain:
    effect: If grassy terrain is active and the user is grounded, priority is raised by 1.
  LowerPPOfTargetLastMoveBy3:
    effect: 100% chance that the target's last move loses 3 PP.
  LowerPPOfTargetLastMoveBy4:
    v19: "10E"
    effect: Bypasses decoys. The target's last move loses 4 PP.
  DisableTargetLastMoveUsed:
    v19: "0B9"
    effect: Bypasses decoys. Fails unless the PP of the target's last move is at least 1. Hampers the target.
  DisableTargetUsingSameMoveConsecutively:
    v19: "0B7"
    effect: Bypasses decoys. Torments the target.
  DisableTargetUsingDifferentMove:
    v19: "0BC"
    tags: [unrepeatable]
    effect: >-
      Bypasses decoys. Fails unless the PP of the target's last move is at least 1. Fails if the target's last move was
      an unrepeatable move. Encores the target.
  DisableTargetStatusMoves:
    v19: "0BA"
    effect: Bypasses decoys. Taunts the target.
  DisableTargetHealingMoves:
    v19: "0BB"
    effect: Stifles the target.
  DisableTargetSoundMoves:
    v19: "16C"
    effect: 100% chance that (cures the target of hushing and hushes the target).
  DisableTargetMovesKnownByUser:
    v19: "0B8"
    effect: Seals the user.
