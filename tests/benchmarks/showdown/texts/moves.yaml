# Our effect text, by Showdown's id. Empty text is a plain attack. `inexact` gives the reason why one is left out.
airslash: 30% chance to make the target flinch.
aquajet: ""
bodypress: Uses the user's Defense in place of its Attack.
bodyslam: 30% chance to paralyze the target.
bravebird: &third_recoil The user takes 33% of the damage dealt as recoil, rounded to the nearest.
bugbuzz: &tenth_sp_def 10% chance to lower the target's Sp. Def by 1 stage.
bulkup: Raises the user's Attack and Defense by 1 stage.
bulletseed: Hits 2 to 5 times.
calmmind: Raises the user's Sp. Atk and Sp. Def by 1 stage.
closecombat: Lowers the user's Defense and Sp. Def by 1 stage.
coil: Raises the user's Attack, Defense and accuracy by 1 stage.
crunch: 20% chance to lower the target's Defense by 1 stage.
darkpulse: 20% chance to make the target flinch.
dazzlinggleam: Targets each foe.
defog: Lowers the target's evasion by 1 stage. Clears screens from the target's side. Clears all hazards. Clears all terrain.
discharge: Targets every other creature. 30% chance to paralyze the target.
doubleedge: *third_recoil
dracometeor: &spent Lowers the user's Sp. Atk by 2 stages.
dragondance: Raises the user's Attack and Speed by 1 stage.
dragontail: Forces the target to switch out.
drainingkiss: Drains 3/4 of the damage dealt, rounded to the nearest.
drainpunch: &half_drain Drains half the damage dealt, rounded up.
earthpower: *tenth_sp_def
earthquake: Targets every other creature.
energyball: *tenth_sp_def
facade: Power doubles if the user has a status and the user is not asleep.
fireblast: 10% chance to burn the target.
flamethrower: 10% chance to burn the target.
flareblitz: 10% chance to burn the target. The user takes 33% of the damage dealt as recoil, rounded to the nearest.
flashcannon: *tenth_sp_def
flipturn: The user switches out.
focusblast: *tenth_sp_def
foulplay: Uses the target's Attack in place of the user's.
gigadrain: *half_drain
grassknot: >-
  If the target's Weight is at least 2000, power is 120; otherwise if the target's Weight is at least 1000, power is 100;
  otherwise if the target's Weight is at least 500, power is 80; otherwise if the target's Weight is at least 250, power is 60;
  otherwise if the target's Weight is at least 100, power is 40; otherwise power is 20.
gunkshot: 30% chance to poison the target.
heavyslam: Power is (20 + 20 * (the user's Weight / the target's Weight, rounded down), up to 120), at least 40.
highhorsepower: ""
hydropump: ""
hypervoice: Targets each foe.
icebeam: 10% chance to freeze the target.
icepunch: 10% chance to freeze the target.
iceshard: ""
icespinner: Clears all terrain.
iciclecrash: 30% chance to make the target flinch.
irondefense: Raises the user's Defense by 2 stages.
ironhead: 30% chance to make the target flinch.
knockoff: If the target has an item, power is multiplied by 1.5. Removes the target's item.
leafblade: High critical hit ratio.
leafstorm: *spent
leechseed: Seeds the target.
liquidation: 20% chance to lower the target's Defense by 1 stage.
machpunch: ""
megahorn: ""
moonblast: 30% chance to lower the target's Sp. Atk by 1 stage.
moonlight: &by_weather >-
  If the weather is sun, heals the user by (its max HP * 2732 + 2047) / 4096;
  otherwise if there is any weather, heals the user by (its max HP + 1) / 4; otherwise heals the user by 1/2 of its max HP.
nastyplot: Raises the user's Sp. Atk by 2 stages.
overheat: *spent
playrough: 10% chance to lower the target's Attack by 1 stage.
poisonjab: 30% chance to poison the target.
poltergeist: Fails unless the target has an item.
powerwhip: ""
protect: Protects the user.
psychic: *tenth_sp_def
psyshock: Uses the target's Defense in place of its Sp. Def.
quickattack: ""
quiverdance: Raises the user's Sp. Atk, Sp. Def and Speed by 1 stage.
rapidspin: Clears hazards from the user's side. Cures the user of seeds and binding. 100% chance to raise the user's Speed by 1 stage.
recover: &half_heal Heals the user by 1/2 of its max HP, rounded up.
rest: Fails if the user is at full HP. The user falls asleep for 2 turns and fully heals.
scald: 30% chance to burn the target.
scaleshot: Hits 2 to 5 times. Lowers the user's Defense by 1 stage and raises the user's Speed by 1 stage.
shadowball: 20% chance to lower the target's Sp. Def by 1 stage.
shadowsneak: ""
shellsmash: Lowers the user's Defense and Sp. Def by 1 stage. Raises the user's Attack, Sp. Atk and Speed by 2 stages.
slackoff: *half_heal
sleeppowder: &powder Puts the target to sleep. Grass types are immune.
sludgebomb: 30% chance to poison the target.
sludgewave: Targets every other creature. 10% chance to poison the target.
spikes: Lays Caltrops.
spore: *powder
stealthrock: Lays Shards.
stickyweb: Lays Cobwebs.
stoneedge: High critical hit ratio.
superpower: Lowers the user's Attack and Defense by 1 stage.
surf: Targets every other creature.
swordsdance: Raises the user's Attack by 2 stages.
synthesis: *by_weather
throatchop: 100% chance that (for 2 turns, the target cannot use sound moves).
thunderbolt: 10% chance to paralyze the target.
thunderwave: Paralyzes the target. Ground types are immune.
toxic: If the user is Poison type, never misses. Badly poisons the target.
toxicspikes: Lays Nettles.
trailblaze: 100% chance to raise the user's Speed by 1 stage.
trick: Swaps items with the target.
uturn: The user switches out.
voltswitch: The user switches out.
wavecrash: *third_recoil
wildcharge: The user takes 1/4 of the damage dealt as recoil, rounded to the nearest.
willowisp: Burns the target.
woodhammer: *third_recoil
zenheadbutt: 20% chance to make the target flinch.

# Not among the most used. These set up what some of those need in order to act.
lightscreen: Sets up Glass Screen.
reflect: Sets up Shell Screen.
tailwind: Sets up Slipstream.
