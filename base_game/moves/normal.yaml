moves:
  bunt:
    name: Bunt
    type: normal
    category: physical
    power: 40
    accuracy: 100
    pp: 35
    tags: [contact]
  nip:
    name: Nip
    type: normal
    category: physical
    power: 35
    accuracy: 100
    pp: 35
    tags: [contact, bite]
    animation: bite
    effect: 20% chance to lower the target's Defense by 1 stage.
  scurry:
    name: Scurry
    type: normal
    category: physical
    power: 35
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: rush
    effect: +1 priority.
  pinch:
    name: Pinch
    type: normal
    category: physical
    power: 30
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: slash
    effect: Binds the target.
  twopennorth:
    name: Twopenn'orth
    type: normal
    category: special
    accuracy: 100
    pp: 20
    tags: [sound]
    animation: shout
    effect: Deals 20 fixed damage.
  frisk_about:
    name: Frisk About
    type: normal
    category: physical
    power: 50
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: 30% chance to raise the user's Attack by 1 stage.
  crumb_raid:
    name: Crumb Raid
    type: normal
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: Steals the target's item.
  rough_and_tumble:
    name: Rough and Tumble
    type: normal
    category: physical
    power: 60
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: flurry
    effect: If the user was hit this turn, 50% chance to raise the user's Attack by 1 stage.
  natter:
    name: Natter
    type: normal
    category: special
    power: 55
    accuracy: 100
    pp: 20
    tags: [sound]
    animation: shout
    effect: 30% chance to lower the target's Sp. Atk by 1 stage.
  churn:
    name: Churn
    type: normal
    category: physical
    power: 30
    accuracy: 95
    pp: 15
    tags: [contact]
    animation: flurry
    effect: Power doubles with each consecutive use, up to 160.
  lost_property:
    name: Lost Property
    type: normal
    category: physical
    power: 60
    accuracy: 100
    pp: 15
    effect: If the user has an item, power is increased by 50%.
  towel_flick:
    name: Towel Flick
    type: normal
    category: physical
    power: 45
    accuracy: 100
    pp: 20
    animation: slash
    effect: +1 priority. 10% chance to make the target flinch.
  behind_the_ears:
    name: Behind the Ears
    type: normal
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: If the target is drenched, power is increased by 60%.
  under_the_bed:
    name: Under the Bed
    type: normal
    category: physical
    power: 70
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Vanishes for one turn. 50% chance to make the target flinch.
  barge_past:
    name: Barge Past
    type: normal
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: rush
    effect: If the user moves before the target, 30% chance to make the target flinch.
  stitch_in_time:
    name: Stitch in Time
    type: normal
    category: physical
    power: 60
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: pierce
    effect: +2 priority. If the user is at full HP, power is increased by 30%.
  old_hat:
    name: Old Hat
    type: normal
    category: special
    power: 80
    accuracy: 100
    pp: 15
    effect: The target's last move loses 3 PP.
  hullabaloo:
    name: Hullabaloo
    type: normal
    category: special
    power: 90
    accuracy: 100
    pp: 10
    tags: [sound]
    animation: shout
    effect: Targets every other creature.
  hospital_corners:
    name: Hospital Corners
    type: normal
    category: physical
    power: 80
    pp: 15
    tags: [contact]
    animation: slash
    effect: Never misses. Resets the target's stat stages.
  sit_on_it:
    name: Sit on It
    type: normal
    category: physical
    power: 80
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: slam
    effect: Uses the user's Defense in place of its Attack.
  multiply:
    name: Multiply
    type: normal
    category: physical
    power: 25
    accuracy: 95
    pp: 15
    tags: [contact]
    animation: flurry
    effect: Hits 2 to 5 times. 10% chance to raise the user's evasion by 1 stage.
  full_pelt:
    name: Full Pelt
    type: normal
    category: physical
    power: 100
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: rush
    effect: The user takes 1/5 of the damage dealt as recoil.
  pass_the_parcel:
    name: Pass the Parcel
    type: normal
    category: special
    power: 70
    accuracy: 100
    pp: 10
    effect: Swaps items with the target. The user switches out.
  last_orders:
    name: Last Orders
    type: normal
    category: physical
    accuracy: 100
    pp: 5
    tags: [sound]
    animation: toll
    effect: Power is 60 + 20 * the user's fainted allies.
  crazy_quilt:
    name: Crazy Quilt
    type: normal
    category: physical
    power: 100
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: slam
    effect: >-
      20% chance to poison the target. 20% chance to confuse the target. 20% chance to lower the target's Speed by 1
      stage.
  spring_cleaning:
    name: Spring Cleaning
    type: normal
    category: physical
    power: 110
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: whirl
    effect: Resets every creature's stat stages.
  tilt:
    name: Tilt
    type: normal
    category: physical
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: rush
    effect: Power is 80 * the user's Speed / the target's Speed, up to 150.
  long_stare:
    name: Long Stare
    type: normal
    category: status
    accuracy: 100
    pp: 30
    animation: stare
    effect: Lowers the target's Defense by 1 stage.
  lid_down:
    name: Lid Down
    type: normal
    category: status
    pp: 20
    effect: Raises the user's Defense by 2 stages.
  fluff_up:
    name: Fluff Up
    type: normal
    category: status
    pp: 20
    effect: Raises the user's Defense and Sp. Def by 1 stage.
  curl_tight:
    name: Curl Tight
    type: normal
    category: status
    pp: 25
    effect: Raises the user's Defense by 1 stage. From now on, the user is immune to critical hits.
  cud:
    name: Cud
    type: normal
    category: status
    pp: 10
    effect: After 1 turn, heals the user by 1/2 of its max HP.
  feet_up:
    name: Feet Up
    type: normal
    category: status
    pp: 10
    effect: Heals the user by 2/3 of its max HP. Lowers the user's Speed by 1 stage.
  bedtime_story:
    name: Bedtime Story
    type: normal
    category: status
    pp: 10
    animation: song
    effect: Lulls the target.
  gather_dust:
    name: Gather Dust
    type: normal
    category: status
    pp: 15
    effect: For 3 turns, at the end of each turn, raises the user's Defense by 1 stage.
  all_clear:
    name: All Clear
    type: normal
    category: status
    pp: 10
    tags: [sound]
    animation: summon
    effect: Clears the weather. Cures the user's team of poison and sleep.
  lie_in:
    name: Lie In
    type: normal
    category: status
    pp: 5
    effect: Raises the user's Attack and Sp. Def by 1 stage. Lulls the user. Heals the user by 1/2 of its max HP.
  lend_a_hand:
    name: Lend a Hand
    type: normal
    category: status
    pp: 20
    effect: +3 priority. Targets an ally. Raises the ally's Attack and Sp. Atk by 1 stage.
  hard_stare:
    name: Hard Stare
    type: normal
    category: status
    accuracy: 100
    pp: 25
    animation: stare
    effect: Lowers the target's Attack by 1 stage.
  mind_your_own:
    name: Mind Your Own
    type: normal
    category: status
    pp: 10
    effect: +4 priority. Protects the user.
  read_all_about_it:
    name: Read All About It
    type: normal
    category: status
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: shout
    effect: Targets each foe. Lowers the target's Defense and evasion by 1 stage.
  buttonhole:
    name: Buttonhole
    type: normal
    category: status
    accuracy: 100
    pp: 15
    animation: snare
    effect: Traps the target. For 3 turns, the target cannot use status moves.
  butterfingers:
    name: Butterfingers
    type: normal
    category: status
    accuracy: 100
    pp: 15
    effect: Removes the target's item. Lowers the target's accuracy by 1 stage.
  darn:
    name: Darn
    type: normal
    category: status
    pp: 10
    effect: Heals the user by 1/3 of its max HP. Raises the user's Defense by 1 stage.
  family_likeness:
    name: Family Likeness
    type: normal
    category: status
    pp: 10
    effect: Copies the target's ability. Raises the user's Speed by 1 stage.
  butter_up:
    name: Butter Up
    type: normal
    category: status
    accuracy: 100
    pp: 10
    effect: Changes the target's ability to Good Manners. Lowers the target's Attack by 1 stage.
  patch_up:
    name: Patch Up
    type: normal
    category: status
    pp: 10
    effect: Heals the user by 1/2 of its max HP.
  march_madness:
    name: March Madness
    type: normal
    category: status
    pp: 15
    effect: Raises the user's Sp. Atk and Speed by 2 stages. Confuses the user.
  tea_cosy:
    name: Tea Cosy
    type: normal
    category: status
    pp: 10
    effect: +4 priority. Protects the user. Heals the user by 1/16 of its max HP.
  solemn_oath:
    name: Solemn Oath
    type: normal
    category: status
    pp: 10
    effect: Raises the user's Attack by 3 stages. From now on, the user cannot escape.
  spilt_milk:
    name: Spilt Milk
    type: normal
    category: status
    pp: 10
    effect: The user loses 1/4 of its max HP and heals an ally by that amount. Raises the user's Attack by 2 stages.
  yesterdays_news:
    name: Yesterday's News
    type: normal
    category: status
    pp: 15
    effect: Uses the target's last move.
  tall_story:
    name: Tall Story
    type: normal
    category: status
    accuracy: 90
    pp: 15
    tags: [sound]
    effect: Raises the target's Attack by 2 stages. Confuses the target.
  elevenses:
    name: Elevenses
    type: normal
    category: status
    pp: 5
    effect: Heals the user and its allies by 1/2 of their max HP.
  dawn_chorus:
    name: Dawn Chorus
    type: normal
    category: special
    power: 60
    accuracy: 100
    pp: 15
    tags: [sound]
    effect: If the weather is spring, power doubles.
  turn_in:
    name: Turn In
    type: normal
    category: status
    pp: 5
    effect: If the weather is winter, fully heals the user; otherwise heals the user by 1/3 of its max HP.
