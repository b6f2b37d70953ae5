# She never looks up. The roof is the one rule that reaches the bench, and the player has a way to hold it.
values:
  propped: {of: side, name: Propped, holds: flag, show: number, hide_at_start: true, announce: false}

fields:
  bad_roof:
    name: Bad Roof
    group: aura
    animation: stones
    effect: After a knockout, if the holder is propped, turns the holder's Propped off; otherwise the holder's team loses 1/10 of its max HP.
    start_line: Grit trickles down the back of your neck.
    hurt_line: "Some of the roof lands on {creature}."
    end_line: There is no more roof to fall.

  daylight:
    name: Daylight
    group: room
    animation: shaft_light
    effect: Never misses.
    start_line: Everybody can see what they are doing.

battle_entries:
  prop_roof:
    name: Prop
    description: Holds the roof up through one knockout.
    formats: [long_shift, day_shift]
    trainers: [dagna_rematch]
    advised: the user is not propped and the foe's HP is below half and the user's HP is above half
    line: "{creature} wedges a pit prop under the roof."
    usable: the user is not propped and the foe is not relented
    effect: Turns the user's Propped on.

formats:
  long_shift:
    name: The long shift
    description: Each knockout that you land brings the roof down on your whole party. Prop holds it up once.
    first_side: {fields: [bad_roof]}

trainers:
  dagna:
    name: Warden Dagna
    look: dagna
    ai: boss
    prize: 2200
    rank: leader
    music: dagna_battle
    format: long_shift
    commander: dagna_orders
    items: {big_tonic: 1}
    in_order: true
    team:
      coalouse: {creature: coalouse, level: 38, item: lucky_button, moves: [tip_the_load, woodworm, cobble]}
      spadger: {creature: spadger, level: 38, item: plum, moves: [call_a_spade, molehill]}
      amethermit: {creature: amethermit, level: 38, item: bramble_vest, moves: [facet, cobble]}
      bunkerpede: {creature: bunkerpede, level: 41, item: lucky_acorn, moves: [millstone, woodworm, spinning_jenny]}
    tactics:
      sap_the_props: {when: it is the user's first turn, move: molehill}
    cues:
      opening: {when: at the start of the battle, script: dagna_opens}
      first_fall: {when: on fainting, script: dagna_hears_nothing}
      turn: {when: "on entry, if the holder is the last of its party", script: dagna_relents}
