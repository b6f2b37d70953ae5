# Model-written texts in the voices of manuals, wikis and notes, each with the reading that it must have.
read:
  ability:
    Contact with this creature may poison the attacker (30%).:
      When hit by a contact move, 30% chance to poison the attacker.
    Anyone who touches it has a 30% chance to get burned.:
      When hit by a contact move, 30% chance to burn the attacker.
    Attackers that make contact take 1/8 of their max HP as damage.:
      When hit by a contact move, the attacker loses 1/8 of its max HP.
    Absorbs Water moves, healing 25% of its max HP.:
      The holder is immune to Water moves. When targeted by a Water move, heals the holder by 1/4 of its max HP.
    When hit by a Fire move, takes no damage and its Sp. Atk goes up by one stage.:
      The holder is immune to Fire moves. When targeted by a Fire move, raises the holder's Sp. Atk by 1 stage.
    "+1 Attack after every KO.": After a knockout, raises the holder's Attack by 1 stage.
    Moves with 60 base power or less get a 50% boost.:
      If the move's base power is at most 60, power is multiplied by 1.5.
    Status moves go first.: Priority is raised by 1 for status moves.
    Gives +1 priority to status moves.: Priority is raised by 1 for status moves.
    At the end of each turn, there's a 1 in 3 chance its status is cured.:
      At the end of each turn, 1/3 chance to cure the holder of any status.
    Can't be knocked out in one hit from full HP.:
      If the holder is at full HP, the holder survives a knockout with 1 HP.
    Super-effective hits against it deal 25% less damage.:
      Damage taken is multiplied by 0.75 for super-effective moves.
    Its stats can't be lowered by the opponent.: The holder's stats cannot be lowered by others.
    Prevents stat drops.: The holder's stats cannot be lowered by others.
    Opponents can't lower its Attack.: The holder's Attack cannot be lowered by others.
    Critical hits can't land on it.: The holder is immune to critical hits.
    Never takes critical hits.: The holder is immune to critical hits.
    Only takes damage from direct attacks.: The holder takes no indirect damage.
    Not hurt by sandstorm.: The holder takes no damage from sand.
    If it's knocked out by a contact move, the attacker takes 25% of its max HP in damage.:
      When hit by a contact move, if the holder's current HP is exactly 0, the attacker loses 1/4 of its max HP.
    Prevents the opponent from fleeing.: Each foe cannot escape.
    Deals double damage to sleeping targets.: If the target is asleep, damage dealt is doubled.
    Its attacks heal it for 25% of the damage dealt.:
      After landing a move, the holder recovers 1/4 of the damage dealt.
    Its same-type moves get an extra 20% boost.: Power is multiplied by 1.2 for same-type moves.
    STAB is 2x instead of 1.5x.: The same-type bonus is multiplied by 4/3.
    Changes type to match the move it's about to use.: Before moving, the holder takes the move's type.
    Has a 20% chance to dodge attacks.: 20% chance that the holder is immune to damaging moves.
    Halves the damage of physical attacks that hit it.: Damage taken is halved for physical moves.
    Reduces all damage taken by 10%.: Damage taken is multiplied by 0.9.
    "+50% Attack, -20% accuracy.":
      The holder's accuracy is multiplied by 0.8. The holder's Attack is multiplied by 1.5.
    Fire moves +50% power.: Power is multiplied by 1.5 for Fire moves.
    Heals 10% HP whenever it lands a KO.: After a knockout, heals the holder by 1/10 of its max HP.
    The first time it drops below half HP, it fully heals.:
      When its HP falls below 1/2, once a battle, heals the holder by its max HP.
    Regenerates 5% of its max health every turn.: At the end of each turn, heals the holder by 1/20 of its max HP.
    Can always run from wild battles.: The holder never fails to flee.
    Water moves used by this creature have a 20% chance to lower the target's Speed.:
      After landing a Water move, 20% chance to lower the target's Speed by 1 stage.
    If it gets paralyzed, the foe is paralyzed too.: On becoming paralyzed, paralyzes the foe.
    Heals 1/8 each turn when poisoned instead of taking damage.:
      The holder takes no damage from poison. At the end of each turn, if the holder is poisoned, heals the holder by 1/8 of its max HP.
    Weather doesn't affect it.: The holder ignores weather.
    Punch moves hit twice.: If the move is punch, hits 2 times.
    Gets +1 crit stage.: High critical hit ratio.
    Any opponent that hits it with a physical move loses 1 stage of Attack.:
      When hit by a physical move, lowers the attacker's Attack by 1 stage.
    Physical attackers lose 1/8 of their HP.: When hit by a physical move, the attacker loses 1/8 of its max HP.
    Fire-type moves get a 1.5x boost in the sun.: If sun is active, power is multiplied by 1.5 for Fire moves.
    Is twice as fast in rain.: If rain is active, the holder's Speed is doubled.
    This monster's Electric attacks hit 30% harder.: Power is multiplied by 1.3 for Electric moves.
    Contact moves against this creature have a 30% chance of burning the attacker.:
      When hit by a contact move, 30% chance to burn the attacker.
    Heals a quarter of its HP when hit by a Water move, and takes no damage from it.:
      The holder is immune to Water moves. When targeted by a Water move, heals the holder by 1/4 of its max HP.
    Grass moves don't damage it and instead raise its Attack by one.:
      The holder is immune to Grass moves. When targeted by a Grass move, raises the holder's Attack by 1 stage.
    Water attacks restore 25% of its HP rather than hurting it.:
      The holder is immune to Water moves. When targeted by a Water move, heals the holder by 1/4 of its max HP.
    Is immune to Electric moves and gains a Speed stage when hit by one.:
      The holder is immune to Electric moves. When targeted by an Electric move, raises the holder's Speed by 1 stage.
    While its HP is below 1/3, its Grass moves do 1.5 times as much damage.:
      If the holder's current HP is below 1/3 of its max HP, damage dealt is multiplied by 1.5 for Grass moves.
    When at less than half health, deals 50% more damage.:
      If the holder's current HP is below 1/2 of its max HP, damage dealt is multiplied by 1.5.
    Cuts the damage taken from contact moves in half but doubles damage taken from Fire moves.:
      Damage taken is halved for contact moves. Damage taken is doubled for Fire moves.
    Takes only half damage from special moves.: Damage taken is halved for special moves.
    Resists Fire moves, taking half damage.: Damage taken is halved for Fire moves.
    Deals and takes 25% more damage.: Damage dealt is multiplied by 1.25. Damage taken is multiplied by 1.25.
    Gets a 1.5x Attack boost while poisoned.: If the holder is poisoned, its Attack is multiplied by 1.5.
    Knocking out a target boosts its Sp. Atk by one stage.:
      After a knockout, raises the holder's Sp. Atk by 1 stage.
    "On entry: -1 Attack to all foes.": On entry, lowers each foe's Attack by 1 stage.
    Taking a hit raises its Defense by one stage.: When hit by a move, raises the holder's Defense by 1 stage.
    If struck by a critical hit, its Attack rises by three stages.:
      When hit by a move, if the hit is critical, raises the holder's Attack by 3 stages.
    Whenever it takes physical damage, the attacker loses 10% of their max HP.:
      When hit by a physical move, the attacker loses 1/10 of its max HP.
    Deals 1/8 of the attacker's max HP back to them when hit by a contact move.:
      When hit by a contact move, the attacker loses 1/8 of its max HP.
    Status conditions are healed upon switching out.: On exit, cures the holder of any status.
    Switching out cures its status.: On exit, cures the holder of any status.
    Cannot be affected by status conditions.: The holder is immune to status conditions.
    Is never paralyzed.: The holder is immune to paralysis.
    Stops it from flinching.: The holder is immune to flinch.
    Opposing creatures cannot land critical hits against it.: The holder is immune to critical hits.
    Stat drops from enemies don't affect it.: The holder's stats cannot be lowered by others.
    Is immune to stat reductions.: The holder's stats cannot be lowered by others.
    If an enemy lowers one of its stats, its Sp. Atk sharply rises.:
      When a foe lowers its stats, raises the holder's Sp. Atk by 2 stages.
    It cannot be forced out of battle.: The holder cannot be forced out.
    Immune to all indirect damage.: The holder takes no indirect damage.
    Ignores the opponent's stat changes.: Ignores the target's stat stages. Ignores the attacker's stat stages.
    Ignores the target's Defense boosts.: Ignores the target's raised Defense stages.
    All of its moves always hit.: Never misses.
    Its weak moves (60 power or less) do 50% more damage.:
      If the move's base power is at most 60, damage dealt is multiplied by 1.5.
    Boosts moves with 60 or less power by 50%.: If the move's base power is at most 60, power is multiplied by 1.5.
    Boosts the power of sound moves by 30% and halves damage taken from them.:
      Power is multiplied by 1.3 for sound moves. Damage taken is halved for sound moves.
    Turns Normal moves into Fairy moves.: If the move is Normal, the move becomes Fairy type.
    Critical hit rate is increased by one stage.: High critical hit ratio.
    Lands critical hits more often.: High critical hit ratio.
    Crits deal 1.5x more damage.: If the hit is critical, damage dealt is multiplied by 1.5.
    Every attack it lands has a 20% chance to confuse.: After landing a move, 20% chance to confuse the target.
    Poisons targets it hits with contact moves 30% of the time.:
      After landing a contact move, 30% chance to poison the target.
    Loses 10% of its HP each time it attacks, but its moves do 40% more damage.:
      Damage dealt is multiplied by 1.4. After landing a move, the holder loses 1/10 of its max HP.
    Deals 50% extra damage to Dragon types.: If the target is Dragon type, damage dealt is multiplied by 1.5.
    Does 20% more damage to foes below half HP.:
      If the target's current HP is below 1/2 of its max HP, damage dealt is multiplied by 1.2.
    Does 50% more damage on its first turn out.: If the holder has just entered, damage dealt is multiplied by 1.5.
    For the first 5 turns after it enters, its Attack and Speed are halved.:
      On entry, for 5 turns, the holder's Attack and Speed are halved.
    Once its HP is under half, it gets +2 Speed.:
      When its HP falls below 1/2, raises the holder's Speed by 2 stages.
    Becomes the same type as the last move that hit it.: When hit by a move, the holder takes the move's type.
    50% more Attack, but 20% less accuracy on physical moves.:
      The holder's accuracy is multiplied by 0.8 for physical moves. The holder's Attack is multiplied by 1.5.
    The user's Fire-type moves deal 50% more damage while it has less than a third of its HP left.:
      If the holder's current HP is below 1/3 of its max HP, damage dealt is multiplied by 1.5 for Fire moves.
    This creature is immune to Ground-type moves and entry hazards.:
      The holder ignores hazards. The holder is immune to Ground moves.
    Stat changes are reversed for this creature.: The holder's stat changes are reversed.
    Stat boosts and drops are doubled.: The size of the holder's stat changes is doubled.
    Ignores the opponent's stat boosts when attacking.: Ignores the target's raised stat stages.
    Traps Steel-type opponents.: For each foe, if it is Steel type, it cannot escape.
    Allies take 25% less damage while this creature is in battle.:
      For each other ally, damage taken is multiplied by 0.75.
    Boosts the power of its allies' special moves by 30%.:
      For each other ally, power is multiplied by 1.3 for special moves.
    Negates all weather effects while it's on the field.: Suppresses weather.
    Opponents use 1 extra PP per move.: For each foe, moves cost 1 more PP.
    Reflects status moves back at the user.: The holder reflects status moves.
    Draws in all Water moves and boosts its Sp. Atk when hit by one.:
      When hit by a Water move, raises the holder's Sp. Atk by 1 stage. The holder draws Water moves to itself.
    Moves with secondary effects deal 30% more damage but lose those effects.:
      If the move has an added effect, damage dealt is multiplied by 1.3 and the move loses its added effects.
    Recoil moves deal 20% more damage.: If the move has recoil, damage dealt is multiplied by 1.2.
    Wakes up from sleep twice as fast.: The length of the holder's sleep is halved.
    The first time it's hit each battle, it takes no damage.:
      Once a battle, the holder takes no damage from damaging moves.
    Blocks the first hit it takes.: Once a battle, the holder takes no damage from damaging moves.
    Speed doubles once its held item is consumed.:
      When it uses up its item, from now on, the holder's Speed is doubled.
    While at full HP, this creature can't be knocked out by a single hit.:
      If the holder is at full HP, the holder survives a knockout with 1 HP.
    Deals 25% more damage to targets that are slower than it.:
      If the target's Speed is below the holder's Speed, damage dealt is multiplied by 1.25.
    Super effective hits from this creature do an additional 25% damage.:
      Damage dealt is multiplied by 1.25 for super-effective moves.
    Protects itself and its allies from sleep.: For each creature on the holder's side, it is immune to sleep.
    Prevents the team from being poisoned.: For each creature on the holder's side, it is immune to poison.
    Gets rid of screens on both sides when it enters.: On entry, clears all screens.
    Raises its Defense by one stage whenever it takes a hit.:
      When hit by a move, raises the holder's Defense by 1 stage.
    Gains one stage of Speed when it's hit by a Bug, Dark or Ghost move.:
      When hit by a Bug, Dark or Ghost move, raises the holder's Speed by 1 stage.
    Burns attackers on contact 30% of the time.: When hit by a contact move, 30% chance to burn the attacker.
    30% to paralyze on contact.: When hit by a contact move, 30% chance to paralyze the attacker.
    Each of its hits has a 10% chance to lower the target's Defense.:
      After landing a move, 10% chance to lower the target's Defense by 1 stage.
    Every time it uses a Fire move, its Speed rises by one stage.:
      After using a Fire move, raises the holder's Speed by 1 stage.
    If it faints from a contact move, the attacker loses a quarter of its HP.:
      When hit by a contact move, if the holder's current HP is exactly 0, the attacker loses 1/4 of its max HP.
    Its Normal-type moves are treated as Flying-type and get a 20% boost.:
      If the move is Normal, the move becomes Flying type and power is multiplied by 1.2.
    Before it attacks, it changes its type to the type of the move.:
      Before moving, the holder takes the move's type.
    Blocks priority moves aimed at it or its allies.:
      For each creature on the holder's side, it is immune to priority moves.
    Fire and Ice moves only do half damage to this creature.: Damage taken is halved for Fire or Ice moves.
    Takes half damage from contact moves but double from Fire.:
      Damage taken is halved for contact moves. Damage taken is doubled for Fire moves.
    Its Defense is twice as high.: The holder's Defense is doubled.
    Attack +50%, Speed -25%.: The holder's Attack is multiplied by 1.5. The holder's Speed is multiplied by 0.75.
    Whenever the user is struck by a contact move, it has a 30% chance to paralyze its attacker.:
      When hit by a contact move, 30% chance to paralyze the attacker.
    Touching this creature has a 30% chance to poison.:
      When hit by a contact move, 30% chance to poison the attacker.
    In rainy weather, restores 1/16 of its HP each turn.:
      At the end of each turn, if rain is active, heals the holder by 1/16 of its max HP.
    It is immune to Water moves, and being hit by one restores 25% of its HP.:
      The holder is immune to Water moves. When targeted by a Water move, heals the holder by 1/4 of its max HP.
    If hit by an Electric attack, it heals 25% of its max HP instead of taking damage.:
      The holder is immune to Electric moves. When targeted by an Electric move, heals the holder by 1/4 of its max HP.
    Fire attacks don't affect it; instead they raise its Attack by one stage.:
      The holder is immune to Fire moves. When targeted by a Fire move, raises the holder's Attack by 1 stage.
    Cannot be damaged by Ground-type attacks.: The holder takes no damage from Ground moves.
    Deals 20% bonus damage with super effective moves.:
      Damage dealt is multiplied by 1.2 for super-effective moves.
    Boosts moves of its own type by an extra 33%.: Power is multiplied by 1.33 for same-type moves.
    Moves with 60 or less base power are 1.5 times stronger.:
      If the move's base power is at most 60, power is multiplied by 1.5.
    When poisoned, heals 1/8 HP per turn instead of taking poison damage.:
      The holder takes no damage from poison. At the end of each turn, if the holder is poisoned, heals the holder by 1/8 of its max HP.
    Cannot be made to flinch or become confused.: The holder is immune to confusion and flinch.
    Its Speed rises one stage at the end of every turn it stays in battle.:
      At the end of each turn, raises the holder's Speed by 1 stage.
    Gains a stage of Attack whenever it knocks out a foe.: After a knockout, raises the holder's Attack by 1 stage.
    When it KOs something, its Sp. Atk goes up a stage.: After a knockout, raises the holder's Sp. Atk by 1 stage.
    No stat of this creature can be lowered.: The holder's stats cannot be lowered by others.
    Nothing can lower its Speed.: The holder's Speed cannot be lowered by others.
    All its attacks are guaranteed crits.: Always lands a critical hit.
    Takes no damage from anything but attacks.: The holder takes no indirect damage.
    Only super effective moves can hurt it.:
      If the move is not super-effective, the holder is immune to damaging moves.
    Hangs on with 1 HP when hit by a knockout move at full health.:
      If the holder is at full HP, the holder survives a knockout with 1 HP.
    Becomes the type of whatever move it uses.: Before moving, the holder takes the move's type.
    Gives priority to its Flying moves when it's at full HP.:
      If the holder is at full HP, priority is raised by 1 for Flying moves.
    Each hit has a 20% chance to lower the foe's Speed by one stage.:
      After landing a move, 20% chance to lower the target's Speed by 1 stage.
    Steals 10% of the damage it deals as HP.: After landing a move, the holder recovers 1/10 of the damage dealt.
    Lowers the accuracy of incoming moves by 20%.: The foe's accuracy is multiplied by 0.8.
    Ignores the target's evasion.: Ignores the target's evasion stages.
    All Fire moves on the field are 33% stronger.: For every creature, power is multiplied by 1.33 for Fire moves.
    Steals the opponent's item when it hits them.: After landing a move, steals the target's item.
    Can't lose its held item.: The holder's item cannot be taken.
    Copies the ability of the opponent when it enters battle.: On entry, copies the foe's ability.
    30% chance to put attackers to sleep when they make contact.:
      When hit by a contact move, 30% chance to put the attacker to sleep.
    Being hit by a Fire move boosts its Attack by one stage and it takes no damage.:
      The holder is immune to Fire moves. When targeted by a Fire move, raises the holder's Attack by 1 stage.
    Sound-based attacks are boosted by 30%.: Power is multiplied by 1.3 for sound moves.
    Deals 30% more damage to enemies with more HP than it.:
      If the target's current HP is above the holder's current HP, damage dealt is multiplied by 1.3.
    Gains 1/16 of its max HP back every turn during snow.:
      At the end of each turn, if snow is active, heals the holder by 1/16 of its max HP.
    If it is defeated, the foe that defeated it is burned.: On fainting, burns the foe.
    Its moves have a higher critical hit ratio.: High critical hit ratio.
    Does not take damage from weather, poison or recoil.:
      The holder takes no damage from weather. The holder takes no recoil. The holder takes no damage from poison.
    Its attacks also lower the target's Defense by one stage 20% of the time.:
      After landing a move, 20% chance to lower the target's Defense by 1 stage.
    Gives its healing moves +3 priority.:
      If the move has draining or the move has healing, priority is raised by 3.
    Instead of taking damage from Grass moves, it gains one stage of Attack.:
      The holder is immune to Grass moves. When targeted by a Grass move, raises the holder's Attack by 1 stage.
    Any damage it takes at full HP is halved.: If the holder is at full HP, damage taken is halved.
    At low health (below 33%), its Fire attacks deal 1.5x damage.:
      If the holder's current HP is below 33/100 of its max HP, damage dealt is multiplied by 1.5 for Fire moves.
    Keeps the creature from getting burned.: The holder is immune to burn.
    It never gets hit by critical hits.: The holder is immune to critical hits.
    Whenever its stats would be raised they're lowered instead, and vice versa.:
      The holder's stat changes are reversed.
    Gets a 30% damage boost when moving last.: If the target has already moved, damage dealt is multiplied by 1.3.
    While the sun is out, its Special Attack is 50% higher.:
      If sun is active, the holder's Sp. Atk is multiplied by 1.5.
    Its attacks have priority.: Priority is raised by 1 for damaging moves.
    Enemy Fire moves are 50% weaker.: For each foe, power is halved for Fire moves.
    When it hits with a contact move, the target loses 1 Defense.:
      After landing a contact move, lowers the target's Defense by 1 stage.
    Boosts its attacks by 30%.: Power is multiplied by 1.3.
    Deals 1/8 of the attacker's max HP as damage when hit.:
      When hit by a move, the attacker loses 1/8 of its max HP.
    Gains 50% Speed in rain.: If rain is active, the holder's Speed is multiplied by 1.5.
    Unless it is in rain, Speed is halved.: If rain is not active, the holder's Speed is halved.
    If an enemy makes contact with this creature, there is a 30% chance they get paralyzed.:
      When hit by a contact move, 30% chance to paralyze the attacker.
    Has a 30% chance to get burned each turn.: At the end of each turn, 30% chance to burn the holder.
    Allies deal 20% more damage while it is at full HP.:
      For each other ally, if the holder is at full HP, damage dealt is multiplied by 1.2.
    On entry, if the foe is faster, lowers its Speed by 1.:
      On entry, if the holder's Speed is below the foe's Speed, lowers its Speed by 1 stage.
    Immune to poison damage.: The holder takes no damage from poison.
    Immune to poison.: The holder is immune to poison.
    Raises Attack by 2 when HP is below half.: When its HP falls below 1/2, raises the holder's Attack by 2 stages.
    Immune to Fire moves and raises its Speed when hit by a Fire move.:
      The holder is immune to Fire moves. When targeted by a Fire move, raises the holder's Speed by 1 stage.
  item:
    Wakes up a sleeping creature.: Cures the creature of sleep.
    Thaws a frozen creature.: Cures the creature of freeze.
    Cures a paralyzed creature.: Cures the creature of paralysis.
    Raises Attack by 2 stages in battle.: Raises the creature's Attack by 2 stages.
    Sharply boosts the Speed of a creature for the rest of the battle.: Raises the creature's Speed by 2 stages.
    A ball with a 1.5x catch rate.: Tries to catch the foe with a bonus of 1.5.
    Lets you escape from a wild battle.: The creature flees.
    While held, boosts Fire moves by 20%.: Power is multiplied by 1.2 for Fire moves.
    Boosts Attack by 50% but locks the holder into the first move it uses.:
      The holder's Attack is multiplied by 1.5. The holder can only repeat its last move.
    Raises Sp. Def by 50% but prevents the use of status moves.:
      The holder's Sp. Def is multiplied by 1.5. The holder cannot use status moves.
    Eaten when the holder is poisoned to cure it.:
      On entry, if the holder is poisoned, cures the holder of poison and the item is used up. On becoming poisoned, if the holder is poisoned, cures the holder of poison and the item is used up.
    If the holder gets a status condition, it's cured immediately. Single use.:
      On getting a status, cures the holder of any status and the item is used up.
    Cures confusion when held. Used up afterwards.:
      On entry, if the holder is confused, cures the holder of confusion and the item is used up. On becoming confused, if the holder is confused, cures the holder of confusion and the item is used up.
    If the holder would be knocked out from full HP, it survives with 1 HP. One use only.:
      If the holder is at full HP, the holder survives a knockout with 1 HP and the item is used up.
    Lets the holder survive a KO with 1 HP if it was at full health (consumed).:
      If the holder is at full HP, the holder survives a knockout with 1 HP and the item is used up.
    Halves the damage from one super effective Fire move, then disappears.:
      If the move is super-effective Fire, damage taken is halved and the item is used up.
    Makes opposing moves 10% less accurate.: The foe's accuracy is multiplied by 0.9.
    Gives the holder's attacks a 10% chance to flinch.: After landing a move, 10% chance to make the target flinch.
    Rain summoned by the holder lasts 3 extra turns.: Extends rain by 3 turns.
    Makes weather last 8 turns instead of 5.: Extends weather by 3 turns.
    Holder is immune to Ground moves until it gets hit.:
      The holder is immune to Ground moves. When hit by a move, the item is used up.
    Poison types heal 1/16 each turn; other types lose 1/8.:
      At the end of each turn, if the holder is Poison type, heals the holder by 1/16 of its max HP; otherwise the holder loses 1/8 of its max HP.
    If held by a Water type, boosts Sp. Atk by 50%.: If the holder is Water type, its Sp. Atk is multiplied by 1.5.
    Gives the holder +1 Attack when it enters battle. Then it breaks.:
      On entry, raises the holder's Attack by 1 stage and the item is used up.
    A basic potion that restores 20 HP.: Heals the creature by 20 HP.
    Restores 200 HP to a single party member.: Heals the creature by 200 HP.
    Cures all status conditions of one creature.: Cures the creature of any status.
    Revives a knocked-out creature and restores half its HP.: Revives a fainted creature with 1/2 of its max HP.
    Heals every creature in your party by 50%.: Heals the creature's team by 1/2 of its max HP.
    Increases critical hit ratio for the rest of the battle.: From now on, high critical hit ratio.
    Throw at a wild creature to catch it.: Tries to catch the foe with a bonus of 1.
    Used to catch wild creatures. 1.5x catch rate.: Tries to catch the foe with a bonus of 1.5.
    Never fails to catch.: Always catches the foe.
    4x catch rate on the first turn.:
      If the turn number is exactly 1, tries to catch the foe with a bonus of 4; otherwise tries to catch the foe with a bonus of 1.
    Guarantees escape from a wild battle.: The creature flees.
    Run away from any wild battle.: The creature flees.
    Slowly heals the holder, 1/16 max HP per turn.:
      At the end of each turn, heals the holder by 1/16 of its max HP.
    Grants +30% damage but costs 10% HP per attack.:
      Damage dealt is multiplied by 1.3. After landing a move, the holder loses 1/10 of its max HP.
    The holder deals 30% more damage, but takes 10% of its max HP in recoil each time it attacks.:
      Damage dealt is multiplied by 1.3. After landing a move, the holder takes 1/10 of its max HP as recoil.
    A berry that restores 25% HP when the holder is at half health or less.:
      On entry, if the holder's current HP is at most 1/2 of its max HP, heals the holder by 1/4 of its max HP and the item is used up. After losing HP, if the holder's current HP is at most 1/2 of its max HP, heals the holder by 1/4 of its max HP and the item is used up.
    When the holder falls asleep, it wakes up right away and the item is used up.:
      On becoming asleep, cures the holder of sleep and the item is used up.
    Automatically cures the holder of any status condition once.:
      On entry, if the holder has a status, cures the holder of any status and the item is used up. On getting a status, if the holder has a status, cures the holder of any status and the item is used up.
    Consumed to cure a burn.: Cures the creature of burn.
    If the holder is at full HP and would be KO'd, it hangs on with 1 HP. The item then breaks.:
      If the holder is at full HP, the holder survives a knockout with 1 HP and the item is used up.
    Gives the holder a 10% chance to survive a fatal hit with 1 HP.:
      10% chance that the holder survives a knockout with 1 HP.
    The first super-effective hit the holder takes deals half damage.:
      If the move is super-effective, damage taken is halved and the item is used up.
    Lowers the accuracy of moves targeting the holder by 10%.: The foe's accuracy is multiplied by 0.9.
    The holder is more likely to land critical hits.: High critical hit ratio.
    Makes the holder immune to Ground-type moves. Pops when hit.:
      The holder is immune to Ground moves. When hit by a move, the item is used up.
    The holder can always switch out.: The holder cannot be trapped.
    The holder always moves last.: Priority is lowered by 1.
    Boosts the first Fire move the holder uses by 50%, then is used up.:
      If the move is Fire, power is multiplied by 1.5 and the item is used up.
    One-time 50% boost to a Water move.: If the move is Water, power is multiplied by 1.5 and the item is used up.
    When the holder's stats are lowered, resets them. Consumed.:
      When its stats are lowered, resets the holder's lowered stat stages and the item is used up.
    Heals any status condition, including confusion.:
      Cures the creature of any status. Cures the creature of confusion.
    Revives a fainted ally and fully restores its HP.: Revives a fainted creature with its max HP.
    If the holder is a Poison type, it heals 1/16 each turn. Otherwise it takes 1/8 damage.:
      At the end of each turn, if the holder is Poison type, heals the holder by 1/16 of its max HP; otherwise the holder loses 1/8 of its max HP.
    When the holder drops to half HP or lower, it eats this berry and restores 25% of its max HP.:
      When its HP falls to 1/2 or less, heals the holder by 1/4 of its max HP and the item is used up.
    "Single use: heals 30 HP when the holder falls below half health.":
      When its HP falls below 1/2, heals the holder by 30 HP and the item is used up.
    Cures the holder of paralysis as soon as it's paralyzed. One use.:
      On entry, if the holder is paralyzed, cures the holder of paralysis and the item is used up. On becoming paralyzed, if the holder is paralyzed, cures the holder of paralysis and the item is used up.
    Heals any status condition the holder gets, then is used up.:
      On getting a status, cures the holder of any status and the item is used up.
    Prevents a one-hit KO from full HP, leaving the holder at 1 HP. Single use.:
      If the holder is at full HP, the holder survives a knockout with 1 HP and the item is used up.
    When an enemy hits the holder with a physical move, they take 1/8 of their max HP in damage.:
      When hit by a physical move, the attacker loses 1/8 of its max HP.
    Halves the damage of the first super-effective Fire attack that hits the holder.:
      If the move is super-effective Fire, damage taken is halved and the item is used up.
    Reduces damage from a super effective Water move by 50% once, then is consumed.:
      If the move is super-effective Water, damage taken is halved and the item is used up.
    The holder has a 10% chance to make the target flinch with damaging moves.:
      After landing a damaging move, 10% chance to make the target flinch.
    Draining moves heal 30% more.: The HP that the holder drains is multiplied by 1.3.
    Burns its holder at the end of every turn.: At the end of each turn, burns the holder.
    The holder ignores entry hazards when switching in.: The holder ignores hazards.
    Lets the holder skip the charging turn of a move. Single use.:
      If the move has a charging turn, the move skips its charging turn and the item is used up.
    Resets any lowered stats. Consumed on use.: Resets the creature's lowered stat stages.
    Boosts both defenses by 50% if the holder isn't fully evolved.:
      If the holder can still evolve, its Defense and Sp. Def are multiplied by 1.5.
    Doubles the Attack of Toastoat.: If the holder is Toastoat, its Attack is doubled.
    The holder's moves don't make contact.: The move does not count as contact.
    Cures a creature that's poisoned.: Cures the creature of poison.
    Snaps a creature out of confusion.: Cures the creature of confusion.
    Bring a fainted teammate back to life with 25% HP.: Revives a fainted creature with 1/4 of its max HP.
    Temporarily raises a creature's Attack by one stage.: Raises the creature's Attack by 1 stage.
    A ball for catching wild creatures.: Tries to catch the foe with a bonus of 1.
    Doubles the chance of catching a wild creature.: Tries to catch the foe with a bonus of 2.
    While holding this, the creature regains 1/16 of its HP at the end of each turn.:
      At the end of each turn, heals the holder by 1/16 of its max HP.
    Attack is boosted by 50%, but only one move can be used.:
      The holder's Attack is multiplied by 1.5. The holder can only repeat its last move.
    Moves hit 30% harder, but the holder takes 10% recoil of its max HP after each attack.:
      Power is multiplied by 1.3. After landing a move, the holder takes 1/10 of its max HP as recoil.
    Cures the holder's burn the moment it gets one. Consumed.:
      On becoming burned, cures the holder of burn and the item is used up.
    Allows the holder to survive one hit with 1 HP if it was at full HP. Then it is destroyed.:
      If the holder is at full HP, the holder survives a knockout with 1 HP and the item is used up.
    Every time the holder deals damage, it heals 1/8 of that damage.:
      After landing a move, the holder recovers 1/8 of the damage dealt.
    Restores the HP of one creature by 200 points.: Heals the creature by 200 HP.
    Standard ball. Catches wild creatures.: Tries to catch the foe with a bonus of 1.
    Boosts accuracy by 1.1x.: The holder's accuracy is multiplied by 1.1.
    Heals your active creature by 50 HP.: Heals the creature by 50 HP.
    Holder cures itself when it has a status or is confused. Used up.:
      On entry, if the holder has a status or the holder is confused, cures the holder of any status and cures the holder of confusion and the item is used up. On getting a status, if the holder has a status or the holder is confused, cures the holder of any status and cures the holder of confusion and the item is used up. On becoming confused, if the holder has a status or the holder is confused, cures the holder of any status and cures the holder of confusion and the item is used up.
    Holder cures itself if it is burned. Used up.:
      On entry, if the holder is burned, cures the holder of burn and the item is used up. On becoming burned, if the holder is burned, cures the holder of burn and the item is used up.
    Catch rate is 3x against Water types.:
      If the foe is Water type, tries to catch the foe with a bonus of 3; otherwise tries to catch the foe with a bonus of 1.
    Heals the whole party for 30 HP.: Heals the creature's team by 30 HP.
    Restores 100 HP but lowers Speed by one stage.:
      Heals the creature by 100 HP. Lowers the creature's Speed by 1 stage.
  status:
    The afflicted creature has a 25% chance to be unable to move each turn.:
      Before moving, 25% chance that the holder cannot move.
    Can't act. 20% chance to recover each turn.:
      At the end of each turn, 20% chance that this effect ends. Before moving, the holder cannot move.
    Can't switch out.: The holder cannot escape.
    "Damage over time: 1/10 max HP per turn.": At the end of each turn, the holder loses 1/10 of its max HP.
    Fire types can't get this status.: Fire types are immune.
    Has a 33% chance to hurt itself with a 40 power attack instead of moving.:
      Before moving, 33% chance that the holder cannot move and strikes the holder with 40 power.
    25% chance each turn to be unable to act.: Before moving, 25% chance that the holder cannot move.
    The creature can't move for the duration.: Before moving, the holder cannot move.
    Each turn there is a 50% chance it does nothing.: Before moving, 50% chance that the holder cannot move.
    Wakes up when damaged.: After losing HP, this effect ends.
    Can only use damaging moves.: The holder can only use damaging moves.
    Prevents switching.: The holder cannot escape.
  field:
    Water moves deal 50% more damage and Fire moves deal 50% less.:
      Damage dealt is multiplied by 1.5 for Water moves. Damage dealt is halved for Fire moves.
    All creatures lose 1/16 of their max HP each turn, except Ice types.:
      At the end of each turn, if the holder is not Ice type, the holder loses 1/16 of its max HP.
    Non-Rock types take 1/16 damage at the end of each turn.:
      At the end of each turn, if the holder is not Rock type, the holder loses 1/16 of its max HP.
    Grass types have their Speed doubled.: If the holder is Grass type, its Speed is doubled.
    Rock types get 1.5x Sp. Def.: If the holder is Rock type, its Sp. Def is multiplied by 1.5.
    Poisons any grounded creature that enters.: On entry, if the holder is grounded, poisons the holder.
    Nobody can fall asleep.: The holder is immune to sleep.
    Creatures on the ground can't be put to sleep.: If the holder is grounded, the holder is immune to sleep.
    Slower creatures go first.: Slower creatures move first.
    Doubles the Speed of everyone on this side.: The holder's Speed is doubled.
    Sound moves can't be used.: The holder cannot use sound moves.
    Priority moves fail.: The holder cannot use priority moves.
    Deals 1/16 max HP damage to every creature that isn't Ice type each turn.:
      At the end of each turn, if the holder is not Ice type, the holder loses 1/16 of its max HP.
    Heals grounded creatures for 1/16 of their HP at the end of each turn.:
      At the end of each turn, if the holder is grounded, heals the holder by 1/16 of its max HP.
    Any creature switching in takes 12% damage.: On entry, the holder loses 3/25 of its max HP.
    Everyone heals 5% each turn.: At the end of each turn, heals the holder by 1/20 of its max HP.
    Non-grounded creatures lose 1/8 HP each turn.:
      At the end of each turn, if the holder is not grounded, the holder loses 1/8 of its max HP.
    Poisoned creatures take 50% more damage.: If the holder is poisoned, damage taken is multiplied by 1.5.
refused:
  ability:
    - Moves first when at low HP.
    - Boosts Attack when poisoned.
    - Powers up Fire moves in a pinch.
    - May poison whoever touches it.
    - Lowers the foe's Speed when asleep.
    - Loses 1/8 of its HP each turn in sun, but its Special Attack is 1.5x.
    - Resists Fire moves.
    - Weakens Fire moves by 50%.
    - Water moves heal it.
    - When a foe touches it, it gets burned.
    - Burns foes that touch it and heals it by 1/8.
    - Has a 30% chance to be poisoned when hit by a contact move.
    - Immune to status damage.
    - Allies take half damage from Fire moves and it takes double.
    - Takes half damage from Fire moves and deals double damage to them.
  item:
    - When held, restores a little HP each turn.
    - Restores 10 HP when at half health or less.
    - A ball that is twice as effective as normal.
  field:
    - Fire types lose 1/8 of their HP and Ice types heal 1/8 each turn.
