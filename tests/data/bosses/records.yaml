patch:
  rules: {turn_limit: 20}

values:
  appetite: {of: fighter, name: Appetite, most: 3}

trainers:
  giant:
    name: Giant
    look: ranger
    ai: easy
    team:
      only: {creature: toadstool, level: 3}
    cues:
      greet: {when: at the start of the battle, script: greet}
      rise: {when: when its side is about to lose, script: rise}
  teacher:
    name: Teacher
    look: keeper
    commander: teach
    team:
      first: {creature: pebble, level: 30}
      second: {creature: sprout, level: 30}

formats:
  siege:
    name: Siege
    turn_limit: 12
    cues:
      rally: {when: on fainting, times: 0, script: rally}
      echo: {when: after regaining HP, times: 0, script: echo}
    second_side:
      slots: 2
      commander: teach
      cues:
        swap: {when: when its HP falls below 1/2, times: 2, script: swap}
        again: {when: when its side is about to lose, times: 3, script: get_up}
        truce: {when: "at the end of each turn, if the turn number is 9", watch: foes, script: truce}
  stubborn:
    name: Stubborn
    turn_limit: 8
    rule: At the end of each turn, the holder loses 1/2 of its max HP.
    cues:
      again: {when: when its side is about to lose, times: 0, script: get_up}
  lesson:
    name: Lesson
    first_side: {commander: lesson}

battle_rules:
  park: {when: in_park, forbid: [fight], message: Not in the park.}

battle_entries:
  bait:
    name: Bait
    description: Makes it hungry, and hard to shoo away.
    when: in_park
    uses: 2
    line: You toss some bait.
    effect: Raises the foe's Appetite by 1.
  rock:
    name: Rock
    description: Startles it.
    when: in_park
    usable: the foe is at full HP
    effect: The foe loses 1/4 of its max HP.
  look:
    name: Look
    description: Takes no time.
    when: in_park
    takes_turn: false
    script: look
  cheer:
    name: Cheer
    formats: [siege, stubborn]
    uses: 3
    effect: Heals the user by 1/4 of its max HP.
  scout:
    name: Scout
    formats: [siege]
    takes_turn: false
    script: look
