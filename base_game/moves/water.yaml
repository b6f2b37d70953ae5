moves:
  spout:
    name: Spout
    type: water
    category: special
    power: 40
    accuracy: 100
    pp: 25
  wet_slap:
    name: Wet Slap
    type: water
    category: physical
    power: 40
    accuracy: 100
    pp: 30
    tags: [contact]
    animation: punch
    effect: 20% chance to drench the target.
  kettle_shriek:
    name: Kettle Shriek
    type: water
    category: special
    power: 55
    accuracy: 95
    pp: 20
    animation: shout
    effect: 20% chance to confuse the target.
  in_oil:
    name: In Oil
    type: water
    category: physical
    power: 45
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: 20% chance to raise the user's evasion by 1 stage.
  soap_skid:
    name: Soap Skid
    type: water
    category: physical
    power: 40
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: rush
    effect: +1 priority. 10% chance to drench the target.
  bootful:
    name: Bootful
    type: water
    category: physical
    power: 50
    accuracy: 100
    pp: 25
    effect: 35% chance to drench the target.
  spit_and_hiss:
    name: Spit and Hiss
    type: water
    category: special
    power: 50
    accuracy: 100
    pp: 20
    effect: If the target is Fire type, raises the user's Sp. Atk by 1 stage.
  belly_flop:
    name: Belly Flop
    type: water
    category: physical
    power: 70
    accuracy: 95
    pp: 20
    tags: [contact]
    effect: The user takes 1/8 of the damage dealt as recoil.
  parish_pump:
    name: Parish Pump
    type: water
    category: special
    accuracy: 100
    pp: 20
    effect: Power is 60 + 15 * the number of earlier uses in a row, up to 105.
  left_and_right:
    name: Left and Right
    type: water
    category: physical
    power: 32
    accuracy: 100
    pp: 15
    tags: [contact, punch]
    animation: flurry
    effect: Hits 2 times. 15% chance to make the target flinch.
  pour_out:
    name: Pour Out
    type: water
    category: special
    power: 70
    accuracy: 100
    pp: 15
    effect: 20% chance to burn the target.
  bucketful:
    name: Bucketful
    type: water
    category: special
    power: 60
    accuracy: 100
    pp: 15
    animation: volley
    effect: Drenches the target.
  hot_or_cold:
    name: Hot or Cold
    type: water
    category: special
    power: 70
    accuracy: 100
    pp: 15
    effect: 10% chance to burn the target. 10% chance to freeze the target.
  watering_can:
    name: Watering Can
    type: water
    category: special
    power: 70
    accuracy: 100
    pp: 15
    animation: downpour
    effect: Heals an ally by 1/4 of its max HP.
  bow_wave:
    name: Bow Wave
    type: water
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: surge
    effect: If the user's Speed is above the target's Speed, 30% chance to drench the target.
  gutter_gush:
    name: Gutter Gush
    type: water
    category: special
    power: 80
    accuracy: 100
    pp: 15
    animation: surge
    effect: 30% chance to drench the target.
  plumb_line:
    name: Plumb Line
    type: water
    category: physical
    power: 90
    accuracy: 95
    pp: 10
    tags: [contact]
    effect: Vanishes for one turn. 30% chance to drench the target.
  rinse_and_repeat:
    name: Rinse and Repeat
    type: water
    category: physical
    power: 42
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: flurry
    effect: Hits 2 times. If the weather is rain, heals the user by 1/8 of its max HP.
  wait_for_a_bite:
    name: Wait for a Bite
    type: water
    category: physical
    power: 80
    accuracy: 100
    pp: 10
    tags: [contact, bite]
    animation: bite
    effect: -1 priority. If the user was hit this turn, power is increased by 50%.
  dragnet:
    name: Dragnet
    type: water
    category: physical
    power: 70
    accuracy: 95
    pp: 10
    animation: snare
    effect: Targets each foe. Traps the target.
  potted_shrimp:
    name: Potted Shrimp
    type: water
    category: physical
    power: 85
    accuracy: 100
    pp: 10
    tags: [contact, punch]
    animation: punch
    effect: If the target is bound or drenched, power is increased by 30%.
  boil_over:
    name: Boil Over
    type: water
    category: special
    power: 85
    accuracy: 100
    pp: 10
    animation: eruption
    effect: If the user's HP is below half, power is increased by 40%.
  washday:
    name: Washday
    type: water
    category: physical
    power: 85
    accuracy: 95
    pp: 10
    animation: whirl
    effect: Clears the target's screens. 30% chance to drench the target.
  mill_race:
    name: Mill Race
    type: water
    category: physical
    power: 95
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: rush
    effect: If the weather is rain, raises the user's Speed by 1 stage.
  spring_tide:
    name: Spring Tide
    type: water
    category: special
    power: 105
    accuracy: 85
    pp: 5
    animation: surge
    effect: Targets each foe. Never misses if the weather is rain.
  dewfall:
    name: Dewfall
    type: water
    category: special
    power: 70
    accuracy: 100
    pp: 10
    animation: downpour
    effect: Cures the user of burn. Heals the user by 1/16 of its max HP.
  down_the_plughole:
    name: Down the Plughole
    type: water
    category: physical
    power: 100
    accuracy: 90
    pp: 5
    tags: [contact]
    animation: whirl
    effect: 30% chance to confuse the target.
  one_that_got_away:
    name: One That Got Away
    type: water
    category: physical
    power: 100
    accuracy: 95
    pp: 5
    tags: [contact, bite]
    animation: bite
    effect: The user switches out. Lowers the target's Speed by 1 stage.
  keelhaul:
    name: Keelhaul
    type: water
    category: physical
    power: 115
    accuracy: 90
    pp: 5
    tags: [contact, bite]
    animation: bite
    effect: If this knocks out the target, heals the user by 1/4 of its max HP.
  all_taps_open:
    name: All Taps Open
    type: water
    category: special
    power: 140
    accuracy: 90
    pp: 5
    animation: surge
    effect: Targets each foe. The user must recharge next turn.
  budge_up:
    name: Budge Up
    type: water
    category: status
    pp: 20
    effect: Raises the user's Attack and Defense by 1 stage.
  soap_in_the_eyes:
    name: Soap in the Eyes
    type: water
    category: status
    accuracy: 100
    pp: 20
    animation: volley
    effect: Lowers the target's accuracy by 1 stage. Drenches the target.
  drizzle_call:
    name: Drizzle Call
    type: water
    category: status
    pp: 10
    animation: summon
    effect: Starts rain.
  steep:
    name: Steep
    type: water
    category: status
    pp: 15
    effect: Raises the user's Sp. Atk by 1 stage. After 2 turns, raises the user's Sp. Atk by 2 stages.
  work_up_a_lather:
    name: Work Up a Lather
    type: water
    category: status
    pp: 15
    effect: Raises the user's Attack by 1 stage. Cures the user's status.
  hot_soup:
    name: Hot Soup
    type: water
    category: status
    pp: 10
    effect: Heals the user and its allies by 1/3 of their max HP. Cures the user's status.
  red_herring:
    name: Red Herring
    type: water
    category: status
    accuracy: 100
    pp: 15
    effect: Lowers the target's Attack and Sp. Atk by 1 stage. The user switches out.
  bath_night:
    name: Bath Night
    type: water
    category: status
    accuracy: 100
    pp: 10
    effect: The target becomes Water type.
  rain_stops_play:
    name: Rain Stops Play
    type: water
    category: status
    pp: 5
    animation: summon
    effect: Starts rain. The user switches out.
  tide_comes_in:
    name: Tide Comes In
    type: water
    category: special
    pp: 5
    animation: surge
    effect: After 2 turns, strikes the target with 130 power.
