moves:
  barge:
    name: Barge
    type: normal
    category: physical
    power: 85
    accuracy: 100
    pp: 15
    tags: [contact]
  queue_jump:
    name: Queue Jump
    type: normal
    category: physical
    power: 40
    accuracy: 100
    pp: 20
    priority: 1
    tags: [contact]
  door_slam:
    name: Door Slam
    type: normal
    category: physical
    power: 45
    accuracy: 100
    pp: 10
    priority: 3
    tags: [contact]
    effect: Fails unless it is the user's first turn out. Makes the target flinch.
  grumble:
    name: Grumble
    type: normal
    category: physical
    power: 70
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: Power doubles if the user is burned, poisoned or paralyzed.
  wheeze:
    name: Wheeze
    type: normal
    category: special
    power: 90
    accuracy: 100
    pp: 10
    tags: [sound]
    effect: Hits all foes.
  grand_finale:
    name: Grand Finale
    type: normal
    category: physical
    power: 220
    accuracy: 100
    pp: 5
    effect: Hits all other creatures. The user faints.
  forecast_flick:
    name: Forecast Flick
    type: normal
    category: special
    power: 55
    accuracy: 100
    pp: 10
    effect: >-
      Power doubles if there is any weather. In sun, becomes Fire type. In rain, becomes Water type. In snow,
      becomes Ice type. In sand, becomes Rock type.
  go_halves:
    name: Go Halves
    type: normal
    category: physical
    accuracy: 90
    pp: 10
    tags: [contact, bite]
    effect: Deals damage equal to half of the target's current HP.
  spring_clean:
    name: Spring Clean
    type: normal
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: Clears hazards from the user's side. Raises the user's Speed by 1 stage.
  batten_down:
    name: Batten Down
    type: normal
    category: status
    pp: 10
    priority: 4
    effect: Protects the user from all moves this turn.
  feet_up:
    name: Feet Up
    type: normal
    category: status
    pp: 5
    effect: Restores half of the user's max HP.
  roll_up_sleeves:
    name: Roll Up Sleeves
    type: normal
    category: status
    pp: 20
    effect: Sharply raises the user's Attack.
  once_more:
    name: Once More
    type: normal
    category: status
    accuracy: 100
    pp: 5
    tags: [sound]
    effect: For 3 turns, the target can only repeat its last move.
  lucky_dip:
    name: Lucky Dip
    type: normal
    category: status
    pp: 10
    effect: Uses a random move.
  pep_talk:
    name: Pep Talk
    type: normal
    category: status
    pp: 15
    priority: 3
    tags: [sound]
    effect: Targets an ally. Raises the ally's Attack and Sp. Atk by 1 stage.
  pillow_double:
    name: Pillow Double
    type: normal
    category: status
    pp: 10
    animation: summon
    effect: The user pays 1/4 of its max HP for a decoy.
  noisy_neighbour:
    name: Noisy Neighbour
    type: normal
    category: special
    power: 75
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: shout
    effect: If the target has a decoy, power is multiplied by 1.5. Bypasses decoys.
  hold_the_door:
    name: Hold the Door
    type: normal
    category: status
    pp: 15
    priority: 2
    animation: charm
    effect: Targets an ally. Makes the target move next.
  borrow_a_cup:
    name: Borrow a Cup
    type: normal
    category: status
    pp: 10
    animation: charm
    effect: Borrows the target's last move in place of this one.
  junk_drawer:
    name: Junk Drawer
    type: normal
    category: status
    pp: 5
    priority: 1
    animation: summon
    effect: Uses one of its other damaging moves at random.
  bedsprings:
    name: Bedsprings
    type: normal
    category: physical
    accuracy: 100
    pp: 15
    priority: -5
    tags: [contact]
    animation: slam
    effect: >-
      Targets the last foe to hit the user. Deals damage equal to 20 + twice the damage the user took from physical
      moves this turn.
  night_light:
    name: Night Light
    type: normal
    category: special
    power: 70
    accuracy: 100
    pp: 15
    animation: beam
    effect: Can hit Ghost types.
  hand_me_down:
    name: Hand-Me-Down
    type: normal
    category: status
    pp: 20
    animation: charm
    effect: The user switches out and passes on its stat stages.
  dressing_up:
    name: Dressing Up
    type: normal
    category: status
    pp: 10
    effect: Becomes a copy of the target.
  tombola:
    name: Tombola
    type: normal
    category: status
    pp: 15
    effect: Raises a random stat of the user by 2 stages and raises another random stat of the user by 1 stage.
