# Our effect text, by Showdown's id. `inexact` gives the reason why one is left out.
adaptability: The same-type bonus is multiplied by 4/3 for same-type moves.
aftermath: When hit by a contact move, if the holder's HP is 0, the attacker loses 1/4 of its max HP.
blaze: If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for Fire moves.
cheekpouch: When it uses up any Berries, heals the holder by 1/3 of its max HP.
chlorophyll: The holder's Speed is doubled in sun.
clearbody: The holder's stats cannot be lowered by others.
competitive: When a foe lowers its stats, raises the holder's Sp. Atk by 2 stages.
compoundeyes: The holder's accuracy is multiplied by 5325/4096.
contrary: The holder's stat changes are reversed.
cursedbody: >-
  When hit by a move, if the move is not desperate and the PP of the attacker's last move is at least 1, 30% chance to
  hex the attacker.
defiant: When a foe lowers its stats, raises the holder's Attack by 2 stages.
drizzle: On entry, starts rain.
drought: On entry, starts sun.
flamebody: When hit by a contact move, 30% chance to burn the attacker.
flashfire: The holder is immune to Fire moves. When targeted by a Fire move, stokes the holder.
frisk: On entry, reveals each foe's item.
guts: If the holder has a status, its Attack is multiplied by 1.5.
harvest: >-
  At the end of each turn, if the holder's used-up item is among Berries, (if the weather is sun, restores its used-up
  item; otherwise 50% chance to restore its used-up item).
hustle: >-
  On entry, from now on, the holder's Attack is multiplied by 1.5. The holder's accuracy is multiplied by 3277/4096 for
  physical moves.
hydration: At the end of each turn, if the weather is rain, cures the holder's status.
infiltrator: The holder's moves bypass decoys. Ignores the target's screens.
innerfocus: The holder is immune to flinching. The holder's stats cannot be lowered by intimidate.
insomnia: The holder is immune to sleep. After another creature uses a move, cures the holder of sleep.
intimidate: On entry, lowers each foe's Attack by 1 stage.
ironfist: Power is multiplied by 1.2 for punch moves.
justified: When hit by a Dark move, raises the holder's Attack by 1 stage.
levitate: The holder is immune to damaging Ground moves.
lightningrod: >-
  The holder draws Electric moves to itself. The holder is immune to Electric moves. When targeted by an Electric move,
  raises the holder's Sp. Atk by 1 stage.
liquidooze: Whoever drains the holder's HP loses that much instead. This cannot be ignored.
magicbounce: The holder reflects reflectable moves.
moldbreaker: Ignores the target's ability.
moxie: After a knockout, raises the holder's Attack by 1 stage.
multiscale: If the holder is at full HP, damage taken is halved.
multitype:
  inexact: >-
    Unwritten. It acts only through one species' own rule and seventeen items that are not among these.
naturalcure: On exit, cures the holder's status.
overgrow: If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for Grass moves.
poisontouch: Once the target has reacted to a hit, if the move is a contact move, 30% chance to poison the target.
prankster: Status moves have +1 priority.
pressure: >-
  When a foe begins a move, its last move loses 1 PP if the move is not desperate and (the move is aimed at the holder
  or the move is pressing).
protosynthesis: >-
  On entry, if the weather is sun, rouses the holder. When sun starts, rouses the holder. When sun ends, unless the
  holder is fuelled, cures the holder of rousing. This cannot be ignored.
quarkdrive: >-
  On entry, if charged terrain is active, rouses the holder. When charged terrain starts, rouses the holder. When
  charged terrain ends, unless the holder is fuelled, cures the holder of rousing. This cannot be ignored.
reckless: If the move has recoil and the move is not desperate, power is multiplied by 1.2.
regenerator: On exit, cures the holder of stifling and heals the holder by 1/3 of its max HP.
sapsipper: The holder is immune to Grass moves. When targeted by a Grass move, raises the holder's Attack by 1 stage.
serenegrace: The chance of added effects is doubled.
sharpness: Power is multiplied by 1.5 for slicing moves.
shedskin: At the end of each turn, 33% chance to cure the holder's status.
sheerforce: If the move has an added effect, power is multiplied by 1.3 and the move loses its added effects.
solidrock: Damage taken from super-effective moves is reduced by 25%.
soundproof: The holder is immune to sound moves.
speedboost: At the end of each turn, unless the holder came in this turn, raises the holder's Speed by 1 stage.
stakeout: If the target came in this turn, the holder's Attack and Sp. Atk are doubled.
stamina: When hit, raises the holder's Defense by 1 stage.
static: When hit by a contact move, 30% chance to paralyze the attacker.
stormdrain: >-
  The holder draws Water moves to itself. The holder is immune to Water moves. When targeted by a Water move, raises the
  holder's Sp. Atk by 1 stage.
sturdy: If the holder is at full HP, it survives a knockout with 1 HP.
swiftswim: The holder's Speed is doubled in rain.
synchronize: >-
  When another creature leaves it burned, burns the foe. When another creature leaves it paralyzed, paralyzes the foe.
  When another creature leaves it poisoned, (if the holder is badly poisoned, badly poisons the foe; otherwise poisons
  the foe).
technician: If the move's present power is 60 or less, power is multiplied by 1.5.
thickfat: The attacker's Attack and Sp. Atk are halved for Fire or Ice moves.
tintedlens: Damage is doubled for resisted moves.
torrent: If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for Water moves.
toxicchain: Once the target has reacted to a hit, 30% chance to badly poison the target.
unaware: Ignores other creatures' stat stages.
unburden: When it loses or uses up its item, lightens the holder.
unnerve: Each foe cannot use up Berries. This cannot be ignored.
voltabsorb: >-
  The holder is immune to Electric moves. When targeted by an Electric move, heals the holder by 1/4 of its max HP.
waterabsorb: The holder is immune to Water moves. When targeted by a Water move, heals the holder by 1/4 of its max HP.
weakarmor: >-
  When hit by a physical move, lowers the holder's Defense by 1 stage and raises the holder's Speed by 2 stages.
windrider: >-
  The holder is immune to wind moves. When targeted by a wind move, raises the holder's Attack by 1 stage. On entry, if
  Slipstream is active, raises the holder's Attack by 1 stage. When Slipstream starts on its side, raises the holder's
  Attack by 1 stage.

# Not among the most used. These set up what some of those need in order to act.
electricsurge: On entry, starts charged terrain.
sandstream: On entry, starts sand.
