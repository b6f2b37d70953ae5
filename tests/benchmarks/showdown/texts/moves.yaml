# Our effect text, by Showdown's id. Empty text is a plain attack. `inexact` gives the reason why one is left out.
airslash: 30% chance to make the target flinch.
alluringvoice: Bypasses decoys. 100% chance that (if the target's stats were raised this turn, confuses the target).
aquajet: ""
bodypress: Uses the user's Defense in place of its Attack.
bodyslam: 30% chance to paralyze the target.
bravebird: The user takes 33% of the damage dealt as recoil, rounded to the nearest.
bugbuzz: Bypasses decoys. 10% chance to lower the target's Sp. Def by 1 stage.
bulkup: Raises the user's Attack and Defense by 1 stage.
bulletseed: Hits 2 to 5 times.
calmmind: Raises the user's Sp. Atk and Sp. Def by 1 stage.
closecombat: Lowers the user's Defense and Sp. Def by 1 stage.
coil: Raises the user's Attack, Defense and accuracy by 1 stage.
crunch: 20% chance to lower the target's Defense by 1 stage.
curse: >-
  Passes through protection without lifting it. Bypasses decoys. If the user is Ghost type and the target is an ally,
  targets a random foe. If the user is Ghost type, (fails if the target is haunted). If the user is Ghost type, haunts
  the target and (if the target is haunted, the user loses half of its max HP); otherwise the move needs no target and
  lowers the user's Speed by 1 stage and raises the user's Attack and Defense by 1 stage.
darkpulse: 20% chance to make the target flinch.
dazzlinggleam: Targets each foe.
defog: >-
  Bypasses decoys. If the target has no decoy or the user has infiltrator, lowers the target's evasion by 1 stage.
  Clears screens from the target's side. Clears hazards from the target's side. Clears hazards from the user's side.
  Clears all terrain.
discharge: Targets every other creature. 30% chance to paralyze the target.
doubleedge: The user takes 33% of the damage dealt as recoil, rounded to the nearest.
dracometeor: Lowers the user's Sp. Atk by 2 stages.
dragondance: Raises the user's Attack and Speed by 1 stage.
dragontail: Forces the target to switch out.
drainingkiss: >-
  If the move hits a decoy, drains 3/4 of the damage dealt, rounded up; otherwise drains 3/4 of the damage dealt,
  rounded to the nearest.
drainpunch: Drains half the damage dealt, rounded up.
earthpower: 10% chance to lower the target's Sp. Def by 1 stage.
earthquake: Targets every other creature.
encore: >-
  Bypasses decoys. Fails unless the PP of the target's last move is at least 1. Fails if the target is flailing. Fails
  if the target's last move was an unrepeatable move. If the target has a move still to make, goads the target for 3
  turns; otherwise goads the target for 4 turns.
energyball: 10% chance to lower the target's Sp. Def by 1 stage.
facade: Power doubles if the user has a status and the user is not asleep.
fireblast: 10% chance to burn the target.
flamethrower: 10% chance to burn the target.
flareblitz: 10% chance to burn the target. The user takes 33% of the damage dealt as recoil, rounded to the nearest.
flashcannon: 10% chance to lower the target's Sp. Def by 1 stage.
flipturn: The user switches out.
focusblast: 10% chance to lower the target's Sp. Def by 1 stage.
foulplay: Uses the target's Attack in place of the user's.
freezedry: Super-effective against Water types. 10% chance to freeze the target.
gigadrain: Drains half the damage dealt, rounded up.
grassknot: >-
  If the target's Weight is at least 2000, power is 120; otherwise if the target's Weight is at least 1000, power is
  100; otherwise if the target's Weight is at least 500, power is 80; otherwise if the target's Weight is at least 250,
  power is 60; otherwise if the target's Weight is at least 100, power is 40; otherwise power is 20.
gunkshot: 30% chance to poison the target.
heavyslam: Power is (20 + 20 * (the user's Weight / the target's Weight, rounded down), up to 120), at least 40.
highhorsepower: ""
hurricane: >-
  If the weather is rain, never misses. If the weather is sun, the move's accuracy is set to 50%. 30% chance to confuse
  the target.
hydropump: ""
hypervoice: Bypasses decoys. Targets each foe.
icebeam: 10% chance to freeze the target.
icepunch: 10% chance to freeze the target.
iceshard: ""
icespinner: >-
  Once the target has reacted to a hit, if the user's HP is above 0, clears all terrain. If the move hits a decoy,
  clears all terrain.
iciclecrash: 30% chance to make the target flinch.
irondefense: Raises the user's Defense by 2 stages.
ironhead: 30% chance to make the target flinch.
knockoff: >-
  If the target has an item that can be taken, power is multiplied by 1.5. Once the target has reacted to a hit, if the
  user's HP is above 0, removes the target's item.
leafblade: High critical hit ratio.
leafstorm: Lowers the user's Sp. Atk by 2 stages.
leechseed: Seeds the target.
liquidation: 20% chance to lower the target's Defense by 1 stage.
machpunch: ""
megahorn: ""
moonblast: 30% chance to lower the target's Sp. Atk by 1 stage.
moonlight: >-
  If the weather is sun, heals the user by (its max HP * 2732 + 2047) / 4096; otherwise if there is any weather, heals
  the user by (its max HP + 1) / 4; otherwise heals the user by 1/2 of its max HP.
nastyplot: Raises the user's Sp. Atk by 2 stages.
outrage: >-
  Targets a random foe. Rampages for 2 to 3 turns. Only the first turn of the rampage costs anything. If the turns left
  of the user's rampage is 1, wearies the user. If the rampage ends and the user is not weary, confuses the user.
  If the move misses, if the rampage ends, cures the user of weariness and confuses the user.
overheat: Lowers the user's Sp. Atk by 2 stages.
playrough: 10% chance to lower the target's Attack by 1 stage.
poisonjab: 30% chance to poison the target.
poltergeist: Fails unless the target has an item.
powerwhip: ""
protect: Fails unless another creature has yet to move. Protects the user.
psychic: 10% chance to lower the target's Sp. Def by 1 stage.
psychicfangs: Just before the damage, clears screens from the target's side.
psychicnoise: Bypasses decoys. 100% chance to stifle the target.
psyshock: Uses the target's Defense in place of its Sp. Def.
quickattack: ""
quiverdance: Raises the user's Sp. Atk, Sp. Def and Speed by 1 stage.
rapidspin: >-
  Once the target has reacted to a hit, unless the user has sheerforce, clears hazards from the user's side and cures
  the user of seeds. If the move hits a decoy and the user does not have sheerforce, clears hazards from the user's side
  and cures the user of seeds. 100% chance to raise the user's Speed by 1 stage.
recover: Heals the user by 1/2 of its max HP, rounded up.
rest: Fails if the user is at full HP. The user falls asleep for 2 turns and fully heals.
roar: Bypasses decoys. Passes through protection without lifting it. Forces the target to switch out.
roost: >-
  Fails if the user is at full HP. Heals the user by 1/2 of its max HP, rounded up. The user loses the Flying type this
  turn. If the user has no type, it gains the Normal type this turn.
scald: 30% chance to burn the target.
scaleshot: Hits 2 to 5 times. Lowers the user's Defense by 1 stage and raises the user's Speed by 1 stage.
shadowball: 20% chance to lower the target's Sp. Def by 1 stage.
shadowsneak: ""
shellsmash: Lowers the user's Defense and Sp. Def by 1 stage. Raises the user's Attack, Sp. Atk and Speed by 2 stages.
slackoff: Heals the user by 1/2 of its max HP, rounded up.
sleeppowder: Puts the target to sleep. Grass types are immune.
sleeptalk: Fails unless the user is asleep. Uses one of its other moves at random.
sludgebomb: 30% chance to poison the target.
sludgewave: Targets every other creature. 10% chance to poison the target.
spikes: Lays Caltrops.
spore: Puts the target to sleep. Grass types are immune.
stealthrock: Lays Shards.
stickyweb: Lays Cobwebs.
stoneedge: High critical hit ratio.
strengthsap: >-
  Fails if the target's Attack stage is below -5. The user absorbs the target's Attack. Lowers the target's Attack by 1
  stage.
substitute: The user pays 1/4 of its max HP for a decoy.
suckerpunch: Fails unless the target is about to attack.
superpower: Lowers the user's Attack and Defense by 1 stage.
surf: Targets every other creature.
swordsdance: Raises the user's Attack by 2 stages.
synthesis: >-
  If the weather is sun, heals the user by (its max HP * 2732 + 2047) / 4096; otherwise if there is any weather, heals
  the user by (its max HP + 1) / 4; otherwise heals the user by 1/2 of its max HP.
taunt: >-
  Bypasses decoys. If the target has a move still to make or the target came in this turn, riles the target for 3 turns;
  otherwise riles the target for 4 turns.
terablast: >-
  If the user is attuned, the move takes the user's first type. If the user is attuned and the user's Attack is above
  the user's Sp. Atk, the move becomes physical.
throatchop: 100% chance to hush the target.
thunderbolt: 10% chance to paralyze the target.
thunderwave: Paralyzes the target. Type immunities apply to the move.
toxic: If the user is Poison type, never misses. Badly poisons the target.
toxicspikes: Lays Nettles.
trailblaze: 100% chance to raise the user's Speed by 1 stage.
trick: Swaps items with the target.
tripleaxel: Hits 3 times. Each hit can miss. Power is 20 * the number of this hit.
uturn: The user switches out.
voltswitch: The user switches out.
wavecrash: The user takes 33% of the damage dealt as recoil, rounded to the nearest.
wildcharge: The user takes 1/4 of the damage dealt as recoil, rounded to the nearest.
willowisp: Burns the target.
wish: Remembers half of the user's max HP. After 1 turn, heals the user by the remembered amount.
woodhammer: The user takes 33% of the damage dealt as recoil, rounded to the nearest.
zenheadbutt: 20% chance to make the target flinch.

# Not among the most used. These set up what some of those need in order to act.
lightscreen: Sets up Glass Screen.
reflect: Sets up Shell Screen.
solarbeam: >-
  Charges for one turn unless the weather is sun. If there is any weather and the weather is not sun, power is halved.
tailwind: Sets up Slipstream.
