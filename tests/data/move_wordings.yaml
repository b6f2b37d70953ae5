# Model-written moves in casual English, each with the reading that it must have.
read:
  A fiery punch that has a 10% chance to burn the target.: 10% chance to burn the target.
  The user is hurt by recoil equal to 1/3 of the damage dealt.: The user takes 1/3 of the damage dealt as recoil.
  Always hits, regardless of accuracy.: Never misses.
  Hits twice, each hit has a 10% chance to flinch.: Hits 2 times. After each hit, 10% chance to make the target flinch.
  Raises your Attack by 2 stages.: Raises the user's Attack by 2 stages.
  "+1 Atk / +1 Def.": Raises the user's Attack and Defense by 1 stage.
  User gets +2 Sp. Atk.: Raises the user's Sp. Atk by 2 stages.
  Target gets -1 Speed.: Lowers the target's Speed by 1 stage.
  Buffs the user's Defense by 2.: Raises the user's Defense by 2 stages.
  Lowers the user's Sp. Atk by two stages after use.: Lowers the user's Sp. Atk by 2 stages.
  Raises the user's Attack by 2 at the cost of 1/4 of its max HP.:
    Raises the user's Attack by 2 stages. The user loses 1/4 of its max HP.
  The user cuts its own HP in half to sharply raise its Attack.:
    The user loses 1/2 of its current HP. Raises the user's Attack by 2 stages.
  30% burn.: 30% chance to burn the target.
  Can paralyze (30% chance).: 30% chance to paralyze the target.
  10% chance to freeze the enemy solid.: 10% chance to freeze the target.
  Heals you for half your max health.: Heals the user by 1/2 of its max HP.
  Wakes the target up.: Cures the target of sleep.
  The user regenerates 1/16 of its HP each turn.:
    From now on, at the end of each turn, heals the user by 1/16 of its max HP.
  Heals 25% of the user's HP, doubled in rain.:
    If rain is active, heals the user by 2 × 1/4 of its max HP; otherwise heals the user by 1/4 of its max HP.
  Does twice as much damage if the target is burned.: If the target is burned, damage dealt is doubled.
  Twice as powerful in the rain.: If rain is active, power is doubled.
  50% stronger when it's raining.: If rain is active, power is multiplied by 1.5.
  "+50% power in sandstorm.": If sand is active, power is multiplied by 1.5.
  Gains 20 power for every stat boost the user has.: Power is increased by 20 × the user's raised stages.
  Double damage if the target is at less than half health.:
    If the target's current HP is below 1/2 of its max HP, damage dealt is doubled.
  Double power if the user is faster than the target.:
    If the user's Speed is above the target's Speed, power is doubled.
  Only deals half damage to Steel types.: If the target is Steel type, damage dealt is halved.
  Cuts the target's HP in half.: The target loses 1/2 of its current HP.
  One-hit KO.: Deals damage equal to the target's max HP.
  Never KOs the target; leaves it with at least 1 HP.:
    Leaves the target with at least 1 HP. Leaves the target with at least 1 HP.
  Uses Defense instead of Attack for damage.: Uses the user's Defense in place of the usual Attack.
  Targets the foe's Defense instead of Sp. Def.: Uses the target's Defense in place of the usual Sp. Def.
  Charges for a turn, then attacks. No charge needed in sun.:
    Charges for 1 turn. If sun is active, the move skips its charging turn.
  Must rest for a turn after use.: The user must recharge next turn.
  Only works on the user's first turn out. Makes the target flinch.:
    Fails unless the user has just entered. Makes the target flinch.
  Doesn't work on Grass types.: Grass types are immune.
  Blocks all attacks this turn.: Protects the user this turn.
  Protects the user and poisons anything that makes contact.:
    Protects the user this turn. For 1 turn, on blocking a contact move, poisons the attacker.
  Cannot be blocked by protection.: Passes through protection without lifting it.
  Forces the target out and drags in a random teammate.: Forces the target to switch out.
  Traps the target for 4-5 turns, dealing 1/8 of its max HP each turn.:
    For 4 to 5 turns, the target cannot escape and (at the end of each turn, the target loses 1/8 of its max HP).
  Disables the last move the target used for 4 turns.: For 4 turns, the target's last move is disabled.
  Removes 4 PP from the target's last used move.: The target's last move loses 4 PP.
  Summons harsh sunlight that lasts 5 turns.: Starts sun for 5 turns.
  Gets rid of all hazards.: Clears all hazards.
  Lays Caltrops around the opposing team.: Lays Caltrops.
  Clears the user's stat drops.: Resets the user's lowered stat stages.
  Knocks the target's item away.: Removes the target's item.
  The target becomes pure Water type.: The target becomes Water type.
  Hits everything on the field except the user.: Targets every other creature.
  Spread move.: Targets each foe.
  If this move knocks the target out, the user recovers half its HP.:
    After a knockout, heals the user by 1/2 of its max HP.
  If it crits, the target flinches.: If the hit is critical, makes the target flinch.
  Perfect accuracy in snow.: If snow is active, never misses.
  Uses whatever move the target used last.: Uses the target's last move.
  Deals back twice the damage the user took this turn.: Deals damage equal to 2 × the damage the user took this turn.
  Just deals damage.: No additional effect.
  The user's next move can't miss.: For the user's next move, never misses.
  Both the user and the target faint.: The target faints. The user faints.
  Damages the target and poisons it.: Poisons the target.
  Power doubles every consecutive turn it is used.:
    Power is the move's base power × 2 ^ the number of earlier uses in a row.
  Sets the target's HP equal to the user's HP.: Deals damage equal to the target's current HP - the user's current HP.
  Hits the target and has a 1-in-5 chance to leave it paralyzed.: 20% chance to paralyze the target.
  Hits hard but lowers the user's Speed by 2 stages.: Lowers the user's Speed by 2 stages.
  The user takes 25% of the damage dealt back as recoil.: The user takes 1/4 of the damage dealt as recoil.
  User heals 25% and gains +1 Defense.: Heals the user by 1/4 of its max HP. Raises the user's Defense by 1 stage.
  Cures everyone on the user's team of poison.: Cures the user's team of poison.
  When the user has less than a third of its HP left, power doubles.:
    If the user's current HP is below 1/3 of its max HP, power is doubled.
  Deals double damage to Flying and Bug types.: If the target is Flying or Bug type, damage dealt is doubled.
  Power doubles in any weather.: If there is weather, power is doubled.
  Power increases by 10 each time it is used in a row.: Power is increased by 10 × the number of earlier uses in a row.
  Deals exactly half of the target's current HP.: Deals damage equal to 1/2 of the target's current HP.
  A two-hit attack.: Hits 2 times.
  Goes first, but only works on the user's first turn out.:
    Priority is raised by 1. Fails unless the user has just entered.
  Negative priority.: Priority is lowered by 1.
  The user attacks for 2-3 turns and then gets confused.:
    Rampages for 2 to 3 turns. If the rampage ends, confuses the user.
  Both the user and the target become confused.: Confuses the target. Confuses the user.
  The user is burned after using this move.: Burns the user.
  Neither the user nor the target can switch out.:
    From now on, the user cannot escape. From now on, the target cannot escape.
  The user faints and its replacement is fully healed.: The user faints. Heals the replacement by its max HP.
  Calls down rain for 5 turns and heals the user by 25%.: Starts rain for 5 turns. Heals the user by 1/4 of its max HP.
  Clears all weather effects.: Clears all weather.
  Reduces damage taken by the user's team by 50% for 5 turns.: For 5 turns on the user's side, damage taken is halved.
  For 5 turns, the user's team can't be statused.:
    For 5 turns on the user's side, each creature is immune to status conditions.
  The user's next Electric move deals double damage.: For the user's next Electric move, damage dealt is doubled.
  The user and target swap abilities.: Swaps abilities with the target.
  The user becomes the same type as the target.: Copies the target's types.
  Uses a random move the user knows.: Uses one of its other moves at random.
  If the user faints this turn, the attacker faints too.:
    For 1 turn, when hit by a move, if the user's current HP is exactly 0, the attacker faints.
  Hits both foes. 10% chance to burn each of them.: Targets each foe. 10% chance to burn the target.
  There's a one in four chance that the target is paralyzed.: 25% chance to paralyze the target.
  "20% chance: target is burned.": 20% chance to burn the target.
  After dealing damage, there's a 20% chance the user's Speed goes up.: 20% chance to raise the user's Speed by 1 stage.
  Restores 50% of the user's HP, but only 25% in rain.:
    If rain is active, heals the user by 1/4 of its max HP; otherwise heals the user by 1/2 of its max HP.
  Sacrifice 25% of your max HP to boost your Attack and Speed by 2 stages.:
    The user loses 1/4 of its max HP. Raises the user's Attack and Speed by 2 stages.
  Deals damage, but lowers your Defense by 1.: Lowers the user's Defense by 1 stage.
  "Target: -2 Speed.": Lowers the target's Speed by 2 stages.
  Opponent loses 2 stages of Defense.: Lowers the target's Defense by 2 stages.
  Puts both the user and the target to sleep.: Puts the user to sleep. Puts the target to sleep.
  Deals triple damage to frozen targets.: If the target is frozen, damage dealt is tripled.
  Hits twice as hard if the target has a status condition.: If the target has a status, power is doubled.
  Deals 50% more damage if the target is faster than the user.:
    If the target's Speed is above the user's Speed, damage dealt is multiplied by 1.5.
  Has a 30% chance to instantly KO the target.: 30% chance that the target faints.
  "+3 priority. Only works on the first turn. Always flinches.":
    Priority is raised by 3. Fails unless the user has just entered. Makes the target flinch.
  Strikes 3 times, and each hit raises the user's Speed by one stage.:
    Hits 3 times. After each hit, raises the user's Speed by 1 stage.
  Protects against all moves this turn, and heals the user by 10%.:
    Protects the user this turn. Heals the user by 1/10 of its max HP.
  Brings on a snowstorm for 5 turns and raises the user's Defense.:
    Starts snow for 5 turns. Raises the user's Defense by 1 stage.
  The user's team takes half damage from special attacks for 5 turns.:
    For 5 turns on the user's side, if the move is special, damage taken is halved.
  The user's next attack deals 50% more damage.: For the user's next damaging move, damage dealt is multiplied by 1.5.
  The target takes 50% more damage for the next 3 turns.: For 3 turns on the target, damage taken is multiplied by 1.5.
  The user becomes immune to Fire moves for 5 turns.: For 5 turns, the user is immune to Fire moves.
  Silences the target so it can't use sound moves for 3 turns.: For 3 turns, the target cannot use sound moves.
  The target can't use the move it just used for 3 turns.: For 3 turns, the target's last move is disabled.
  Knocks off the target's item and deals 50% more damage if it had one.:
    If the target has an item, damage dealt is multiplied by 1.5. Removes the target's item.
  Erases all stat changes on both creatures.: Resets the user's stat stages. Resets the target's stat stages.
  Deals back 1.5x the damage the user received this turn.:
    Deals damage equal to 1.5 × the damage the user took this turn.
  Deals super effective damage to Water types.: The move is super-effective against Water types.

# Vague, or saying more than can be done.
refused:
  - Hits harder the lower the user's HP is.
  - Hits up to 5 times.
  - Ignores stat changes.
  - Halves physical damage for 5 turns.
  - Both sides lose 1/4 of their max HP.
  - Always deals 50 damage regardless of type.
  - The target faints in 3 turns unless it switches out.
  - Copies the target's ability for the rest of the battle.
  - Hypnotizes the target and lowers its Speed.
  - A sneaky attack that burns the target.
  - Heals the user (50%).
  - Power is increased by 1.5.
  - If an attacker makes contact, it gets burned.
  - Deals damage to an ally.
  - The target takes double damage.
  - Hits the target and raises its Attack.
  - Blocks the next attack.
  - Hits twice; the second hit is twice as strong.
