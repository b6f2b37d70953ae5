# Model-written first tries, a few from each family of wording, with model-labelled readings.
read:
  move:
    Ignores any boosts to the target's Defense.: Ignores the target's raised Defense stages.
    Hits everyone else on the field, including allies.: Targets every other creature.
    Digs underground for a turn, avoiding attacks, then strikes the next turn.: Vanishes for 1 turn.
    The user is locked into this move for 2-3 turns, then becomes confused.: Rampages for 2 to 3 turns. If the rampage ends,
      confuses the user.
    Doubles the Speed of the user's side for 4 turns.: For 4 turns on the user's side, each creature's Speed is doubled.
    10% chance each to burn, freeze, or paralyze.: 10% chance to burn the target. 10% chance to freeze the target. 10% chance
      to paralyze the target.
    All enemy attacks this turn are redirected to the user.: For 1 turn, the user draws the foes' moves to itself.
    Forces opponents to target the user this turn.: For 1 turn, the user draws the foes' moves to itself.
    Transfers its status to the target, curing itself.: Passes its status to the target.
    Starts a 5-turn rainstorm.: Starts rain for 5 turns.
    Restores any lowered stats to normal.: Resets the user's lowered stat stages.
    The user sleeps for two turns, restoring all HP and curing status.: Puts the user to sleep for 2 turns. Heals the user
      by its max HP.
    The user spits a glob of hot tar, which lowers the target's Speed by one stage.: Lowers the target's Speed by 1 stage.
    There's about a one in three chance that the opponent ends up paralyzed.: 1/3 chance to paralyze the target.
    This only works if the opponent is about to use an attack, but it goes first.: Priority is raised by 1. Fails unless
      the target is about to use a damaging move.
    30% par: 30% chance to paralyze the target.
    self -2 SpA after hit: Lowers the user's Sp. Atk by 2 stages.
    'target HP < 50%: 2x BP': If the target's current HP is below 1/2 of its max HP, power is doubled.
    Only works if the target is about to attack, but it goes first.: Priority is raised by 1. Fails unless the target is
      about to use a damaging move.
    Protects the whole team from moves that hit multiple targets.: Protects the user's side from spread moves this turn.
    Always hits, even through Protect.: Never misses. Passes through protection without lifting it.
    Does double damage against sleeping targets and wakes them up.: If the target is asleep, damage dealt is doubled and
      cures the target of sleep.
    The user hardens its body, raising its Defense by one stage.: Raises the user's Defense by 1 stage.
    A venomous bite with a 30% chance to badly poison.: 30% chance to badly poison the target.
    Ignores screens and substitutes.: Bypasses decoys. Ignores the target's screens.
    Steals the target's stat boosts before attacking.: Just before the damage, steals the target's raised stages.
    The user bites the target with icy fangs, lowering its Speed by one stage.: Lowers the target's Speed by 1 stage.
    Bypasses the target's Defense increases.: Ignores the target's raised Defense stages.
    Strikes every creature on the field except the user.: Targets every other creature.
    Flies into the sky on the first turn (dodging all attacks), then attacks on the second turn.: Vanishes for 1 turn.
    Locks the user into the move for two to three turns. Afterward, the user is confused.: Rampages for 2 to 3 turns. If
      the rampage ends, confuses the user.
    Rampages for 2-3 turns. The user becomes confused when it ends.: Rampages for 2 to 3 turns. If the rampage ends, confuses
      the user.
    May burn, freeze, or paralyze the target (10% each).: 10% chance to burn the target. 10% chance to freeze the target.
      10% chance to paralyze the target.
    Its type changes to Fire in sun, Water in rain, Rock in sand and Ice in snow.: If sun is active, the move becomes Fire
      type. If rain is active, the move becomes Water type. If sand is active, the move becomes Rock type. If snow is active,
      the move becomes Ice type.
    Leeches 1/8 of the target's max HP every turn, healing the user.: From now on, at the end of each turn, the target loses
      1/8 of its max HP and the user absorbs HP equal to that amount.
    Protects the user from attacks; contact attackers are poisoned.: Protects the user this turn. For 1 turn, on blocking
      a contact move, poisons the attacker.
    Hits 2 turns later with 120 power.: After 2 turns, strikes the target with 120 power.
  ability:
    Multi-hit moves always hit the maximum number of times.: Moves with several hits hit the most times.
    Doubles the chance that its moves' added effects trigger.: The chance of added effects is doubled.
    Biting moves heal the user for half the damage dealt.: After landing a bite move, the holder recovers 1/2 of the damage
      dealt.
    Foes use an extra PP when attacking this creature.: When a foe begins a move, if the move is aimed at the holder, the
      foe's last move loses 1 PP.
    Opponents spend 2 PP instead of 1 for each move.: For each foe, moves cost 1 more PP.
    Speed is halved for the first 3 turns.: On entry, for 3 turns, the holder's Speed is halved.
    Draws in Electric moves, taking no damage and raising Sp. Atk by 1.: The holder is immune to Electric moves. When targeted
      by an Electric move, raises the holder's Sp. Atk by 1 stage. The holder draws Electric moves to itself.
    When poisoned, burned or paralyzed, passes the status to the attacker.: When another creature leaves it poisoned, poisons
      the foe. When another creature leaves it burned, burns the foe. When another creature leaves it paralyzed, paralyzes
      the foe.
    Every third turn, heals 1/4 of its max HP.: At the end of each turn, if the turn number is a multiple of 3, heals the
      holder by 1/4 of its max HP.
    On turn 3, raises its Speed by 2.: At the start of each turn, if the turn number is exactly 3, raises the holder's Speed
      by 2 stages.
    Its thick coat means it only takes half damage from physical attacks.: Damage taken is halved for physical moves.
    When it faints, whoever knocked it out loses a quarter of their HP.: On fainting, the attacker loses 1/4 of its max
      HP.
    contact -> 30% psn: When hit by a contact move, 30% chance to poison the attacker.
    Normal -> Fairy, x1.2: If the move is Normal, the move becomes Fairy type and power is multiplied by 1.2.
    Fire/Ice dmg taken -50%: Damage taken is halved for Fire or Ice moves.
    Ignores the opponent's stat boosts.: Ignores the target's raised stat stages. Ignores the attacker's raised stat stages.
    When given a status by a foe, the foe gets the same status.: When another creature gives it a status, gives the foe
      the same status.
    Deals 10% more damage for each fainted teammate.: Damage dealt is multiplied by 1 + 1/10 of the holder's fainted allies.
    Intimidates foes on entry, lowering their Attack by one stage.: On entry, lowers each foe's Attack by 1 stage.
    Enemies spend an extra PP whenever they target it.: When a foe begins a move, if the move is aimed at the holder, the
      foe's last move loses 1 PP.
    Contact may cause poison, paralysis or sleep (10% each).: When hit by a contact move, (10% chance to poison the attacker)
      and (10% chance to paralyze the attacker) and (10% chance to put the attacker to sleep).
    On turn 1, its moves have +1 priority.: If the turn number is exactly 1, priority is raised by 1.
    Heals 1/8 of its max HP at the end of each turn in rain, and loses 1/8 in sun.: At the end of each turn, if rain is
      active, heals the holder by 1/8 of its max HP. At the end of each turn, if sun is active, the holder loses 1/8 of
      its max HP.
    At the end of each turn, a random stat rises by two stages and another falls by one.: At the end of each turn, raises
      a random stat of the holder by 2 stages and lowers another random stat of the holder by 1 stage.
    Its punches deal 20% more damage.: Damage dealt is multiplied by 1.2 for punch moves.
    Contact moves it uses bypass Protect.: If the move is contact, passes through protection without lifting it.
  item:
    Cures poison once.: On entry, if the holder is poisoned, cures the holder of poison and the item is used up. On becoming
      poisoned, if the holder is poisoned, cures the holder of poison and the item is used up.
    The holder floats, making it immune to Ground moves. Pops when hit.: The holder is immune to Ground moves. When hit
      by a move, the item is used up.
    Starts a 5-turn rainstorm when used.: Starts rain for 5 turns.
    Resets the holder's lowered stats once, then is consumed.: When its stats are lowered, resets the holder's lowered stat
      stages and the item is used up.
    Restores any lowered stats to normal. Single use.: Resets the creature's lowered stat stages.
    Holder is immune to Ground moves until hit.: The holder is immune to Ground moves. When hit by a move, the item is used
      up.
    Restores lowered stats once.: Resets the creature's lowered stat stages.
    These glasses make your moves 10% more accurate.: The holder's accuracy is multiplied by 1.1.
    HP<25% -> +1 Atk (consumed): On entry, if the holder's current HP is below 1/4 of its max HP, raises its Attack by 1
      stage and the item is used up. After losing HP, if the holder's current HP is below 1/4 of its max HP, raises its
      Attack by 1 stage and the item is used up.
    Eaten at half HP to restore a quarter of max HP.: When its HP falls to 1/2 or less, heals the holder by 1/4 of its max
      HP and the item is used up.
    Increases the power of punching moves by 10% and stops them from making contact.: If the move is punch, power is multiplied
      by 1.1 and the move does not count as contact.
    Raises Defense by 1 in Meadow Terrain, then is consumed.: On entry, if meadow terrain is active, raises the holder's
      Defense by 1 stage and the item is used up. When meadow terrain starts, if meadow terrain is active, raises the holder's
      Defense by 1 stage and the item is used up.
    Catch rate is 3.5x on Water or Bug types.: If the foe is Water or Bug type, tries to catch the foe with a bonus of 3.5;
      otherwise tries to catch the foe with a bonus of 1.
    Restores the holder's lowered stats to normal, then is consumed.: When its stats are lowered, resets the holder's lowered
      stat stages and the item is used up.
  field:
    On turn 3, the battle ends in a draw.: At the start of each turn, if the turn number is exactly 3, the battle ends in
      a draw.
refused:
  move:
  - A counter attack that makes the target flinch.
  - A multi-hit attack with a 10% chance to poison.
  - The user attacks using its weight.
  - The user sets a trap that poisons foes.
  - A chilling blast that lowers its Speed.
  - Thaws the user if it is frozen.
  - Gives the target the user's status condition.
  - Every 3 turns, burns the target.
  - Hits twice, with a 10% chance each to burn or freeze.
  ability:
  - No secondary effects, but deals 30% more damage.
  - Ignores the foe's Attack boosts.
  - Every 3 turns, its moves deal double damage.
  - Can't move every other turn.
  - Doubles the chance of secondary effects against it.
  - Fire dmg x0.5
  - Its contact immunity means it takes half damage from Fire moves.
  item:
  - Negates stat drops once.
  - The holder isn't affected by Nettles.
  - This rarely makes your Fire moves 20% stronger.
