# She cannot bear to lose one. The rule teaches switching.
statuses:
  swarmed:
    name: Bees
    verb: set bees on {target}
    adjective: swarmed
    volatile: true
    turns: [3, 3]
    animation: swarming
    effect: At the end of each turn, during Rested Hive, the holder loses 1/8 of its max HP; otherwise the holder's team loses 1/10 of its max HP.
    lines: {start: "The bees have the smell of {creature}!", hurt: "{creature} is stung.", end: "The bees lose interest in {creature}."}

fields:
  restless_hive:
    name: Restless Hive
    group: aura
    animation: hive
    effect: >-
      Damage dealt is multiplied by 3/5. Damage taken is multiplied by 1.5.
      On fainting, the foe loses 1/6 of its max HP and sets bees on the foe.
    start_line: Hers are worn out, but the hives are watching.
    hurt_line: "The hives empty over {creature}!"
    end_line: The swarm comes down, and settles on her hat.

formats:
  not_one_lost:
    name: Not one lost
    description: Her bees follow whoever knocks one of hers out, and sting the whole party. Switch to shake them off.
    second_side: {fields: [restless_hive]}

trainers:
  bryony:
    name: Warden Bryony
    look: bryony
    rank: leader
    ai: boss
    music: warden_battle
    format: not_one_lost
    prize: 800
    in_order: true
    team:
      lead: {creature: ladybutton, level: 12, item: sour_cherry, moves: [tiddlywink, bunt]}
      second: {creature: wickwing, level: 12, item: sour_cherry, moves: [midges, cinder_spit]}
      hermit: {creature: coalouse, level: 12, item: sour_cherry, moves: [tiddlywink, bunt]}
      ace: {creature: dibbee, level: 15, item: leaf_charm, moves: [drizzle_honey, midges, bunt]}
    tactics:
      honey_first: {when: it is the user's first turn, move: drizzle_honey}
    cues:
      opening: {when: at the start of the battle, script: bryony_opens}
      first_loss: {when: on fainting, script: bryony_loses_one}
      turn: {when: "on entry, if the holder is the last of its party", script: bryony_relents}
