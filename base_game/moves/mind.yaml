moves:
  inkling:
    name: Inkling
    type: mind
    category: special
    power: 40
    accuracy: 100
    pp: 30
    effect: 20% chance to raise the user's accuracy by 1 stage.
  doff:
    name: Doff
    type: mind
    category: special
    power: 50
    accuracy: 100
    pp: 25
    effect: 30% chance to lower the target's Attack by 1 stage.
  footnote:
    name: Footnote
    type: mind
    category: special
    accuracy: 100
    pp: 20
    effect: Deals damage equal to the user's level.
  double_take:
    name: Double Take
    type: mind
    category: special
    power: 25
    accuracy: 100
    pp: 25
    animation: stare
    effect: Hits 2 times.
  second_thoughts:
    name: Second Thoughts
    type: mind
    category: special
    power: 55
    accuracy: 100
    pp: 20
    effect: If the user moves after the target, power is increased by 40%.
  gnomon:
    name: Gnomon
    type: mind
    category: special
    power: 65
    accuracy: 100
    pp: 15
    animation: beam
    effect: If the weather is sun, lowers the target's Speed by 1 stage.
  postscript:
    name: Postscript
    type: mind
    category: special
    power: 45
    accuracy: 100
    pp: 15
    effect: After 1 turn, strikes the target with 45 power.
  brainwave:
    name: Brainwave
    type: mind
    category: special
    power: 80
    accuracy: 100
    pp: 15
    effect: 15% chance to raise the user's Sp. Atk by 1 stage.
  wise_saw:
    name: Wise Saw
    type: mind
    category: special
    power: 75
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: shout
    effect: 30% chance to lower the target's Sp. Def by 1 stage.
  cheese_dream:
    name: Cheese Dream
    type: mind
    category: special
    power: 70
    accuracy: 100
    pp: 10
    effect: If the target is asleep, power doubles. Drains 1/4 of the damage dealt.
  raised_eyebrow:
    name: Raised Eyebrow
    type: mind
    category: special
    accuracy: 100
    pp: 15
    animation: stare
    effect: Power is 60 + 25 * the target's raised stages, up to 185.
  pendulum:
    name: Pendulum
    type: mind
    category: special
    power: 80
    accuracy: 100
    pp: 15
    effect: 20% chance to lull the target.
  rose_window:
    name: Rose Window
    type: mind
    category: special
    power: 85
    accuracy: 100
    pp: 10
    animation: beam
    effect: If the weather is sun, power is increased by 40%.
  cross_out:
    name: Cross Out
    type: mind
    category: special
    power: 75
    accuracy: 100
    pp: 10
    effect: Resets the target's stat stages.
  first_cuckoo:
    name: First Cuckoo
    type: mind
    category: special
    power: 70
    accuracy: 100
    pp: 10
    tags: [sound]
    animation: song
    effect: +1 priority. If it is the user's first turn, power is increased by 50%.
  sunny_hours:
    name: Sunny Hours
    type: mind
    category: special
    power: 85
    accuracy: 100
    pp: 10
    animation: beam
    effect: If the weather is sun, drains half the damage dealt.
  piece_of_mind:
    name: Piece of Mind
    type: mind
    category: special
    power: 105
    accuracy: 95
    pp: 10
    animation: beam
    effect: Lowers the user's Sp. Def by 1 stage.
  own_petard:
    name: Own Petard
    type: mind
    category: special
    power: 90
    accuracy: 100
    pp: 10
    animation: blast
    effect: Uses the target's Sp. Atk in place of the user's Sp. Atk.
  butt_in:
    name: Butt In
    type: mind
    category: physical
    power: 70
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: rush
    effect: +1 priority. Fails if the target has already moved this turn.
  head_turner:
    name: Head Turner
    type: mind
    category: special
    power: 85
    accuracy: 100
    pp: 10
    effect: If the user was hit this turn, confuses the target.
  hat_trick:
    name: Hat Trick
    type: mind
    category: special
    power: 36
    accuracy: 95
    pp: 5
    animation: volley
    effect: Hits 3 times. If this knocks out the target, raises the user's Sp. Atk by 1 stage.
  withering_look:
    name: Withering Look
    type: mind
    category: special
    power: 100
    accuracy: 95
    pp: 5
    animation: stare
    effect: Lowers the target's Attack and Sp. Atk by 1 stage.
  throw_the_book:
    name: Throw the Book
    type: mind
    category: special
    power: 115
    accuracy: 90
    pp: 5
    animation: volley
    effect: Uses the target's Defense in place of its Sp. Def.
  wipe_your_feet:
    name: Wipe Your Feet
    type: mind
    category: status
    accuracy: 100
    pp: 20
    effect: Resets the target's stat stages. Lowers the target's Speed by 1 stage.
  peer:
    name: Peer
    type: mind
    category: status
    pp: 20
    effect: Raises the user's accuracy by 1 stage. Lowers the target's Sp. Def by 1 stage.
  thinking_cap:
    name: Thinking Cap
    type: mind
    category: status
    pp: 15
    effect: Raises the user's Sp. Atk and Sp. Def by 1 stage.
  write_lines:
    name: Write Lines
    type: mind
    category: status
    accuracy: 100
    pp: 10
    effect: For 3 turns, the target can only repeat its last move.
  forty_winks:
    name: Forty Winks
    type: mind
    category: status
    pp: 10
    effect: The user falls asleep for 1 turn. Heals the user by 3/4 of its max HP.
  shush:
    name: Shush
    type: mind
    category: status
    pp: 10
    animation: summon
    effect: Starts Reading Room.
  rose_tint:
    name: Rose Tint
    type: mind
    category: status
    accuracy: 100
    pp: 10
    effect: Lowers the target's Attack by 2 stages. Heals the target by 1/8 of its max HP.
  take_a_seat:
    name: Take a Seat
    type: mind
    category: status
    pp: 5
    animation: summon
    effect: -7 priority. Starts Waiting Room.
  wrong_coat:
    name: Wrong Coat
    type: mind
    category: status
    accuracy: 100
    pp: 10
    effect: Swaps items with the target.
  swot_up:
    name: Swot Up
    type: mind
    category: status
    pp: 15
    effect: Raises the user's Sp. Atk by 2 stages.
  retreat:
    name: Retreat
    type: mind
    category: status
    pp: 10
    effect: The user falls asleep for 2 turns and fully heals.
  draw_the_nets:
    name: Draw the Nets
    type: mind
    category: status
    pp: 15
    effect: Sets up Net Curtain.
  spoil_the_ending:
    name: Spoil the Ending
    type: mind
    category: special
    pp: 10
    effect: Lowers the target's Sp. Def by 1 stage. After 2 turns, strikes the target with 100 power.
  out_of_a_hat:
    name: Out of a Hat
    type: mind
    category: status
    pp: 15
    effect: Uses a random move.
  count_sheep:
    name: Count Sheep
    type: mind
    category: status
    accuracy: 75
    pp: 10
    animation: song
    effect: Puts the target to sleep. Lowers the user's Speed by 1 stage. Spirit types are immune.
  side_effects:
    name: Side Effects
    type: mind
    category: status
    accuracy: 100
    pp: 10
    effect: Suppresses the target's ability. Unsettles the target.
  see_it_your_way:
    name: See It Your Way
    type: mind
    category: status
    pp: 10
    effect: Swaps stat stages with the target.
  borrowed_time:
    name: Borrowed Time
    type: mind
    category: status
    pp: 5
    effect: Fully heals the user. After 3 turns, the user loses 1/2 of its max HP.
  sleep_on_it:
    name: Sleep on It
    type: mind
    category: status
    pp: 10
    effect: Raises the user's Sp. Atk by 3 stages. Lulls the user.
  wool_gathering:
    name: Wool-Gathering
    type: mind
    category: status
    pp: 10
    effect: 30% chance to raise all of the user's stats by 1 stage. Heals the user by 1/4 of its max HP.
  begin_again:
    name: Begin Again
    type: mind
    category: status
    pp: 5
    effect: Cures the user's team of all status conditions. Resets every creature's stat stages. Clears all hazards.
