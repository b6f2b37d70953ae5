The ice key melts in the second puddle:
  given:
    party: [{creature: kilnhorn, level: 70}]
    map: ice_house
    at: door
    facing: up
  steps:
    - press: [up, up]
      expect: rime_key == 2
    - press: [up, up, up, up]
      expect: rime_key == 1
    - press: [up, up, up]
      expect: rime_key == 0 and not rime_door_open

Ilka rings the eighth bell:
  given:
    party: [&smith {creature: rhinanvil, level: 90, moves: [kitchen_sink, call_a_spade]}, *smith, *smith]
    map: ice_house
    at: [9, 7]
    facing: up
    flags: {rime_key: 1, rime_keys_cut: 1}
  steps:
    - press: confirm
      expect: rime_door_open
    - talk: ilka
    - fight: true
      expect: has badge frost_chime

Winter gives up the clapper:
  given:
    party: [{creature: kilnhorn, level: 70}]
    map: winters_keep
    at: [26, 10]
  steps:
    - talk: winter
    - choose: Good dog
      expect: has item clapper and keep_winter_loosed

The year turns:
  given:
    party: [{creature: kilnhorn, level: 90}, {creature: samovarch, level: 90}, {creature: amperboar, level: 90}]
    map: yearbell_summit
    at: [22, 18]
    facing: up
    bag: {letter: 1, clapper: 1}
    flags: {summit_pim_joined: 1, promised_hester: 1, corin_turned: 1}
  steps:
    - press: up
      expect: summit_way_open
    - press: [up, up, up, up, up]
    - choose: Ask her
    - fight: true
      says: [Mr Tuesday steps forward, Mind the step, Mr Tuesday stops., After Tuesday there is Wednesday]
      never_says: [Grandortoise, foe's Mr Tuesday, Mr Tuesday faints]
    - choose: You can stop now
    - talk: bell_rope
    - choose: Wait
    - choose: Wait
      expect: summit_egg_found
    - press: [left, down, down, down, down, down, down]
      expect: map is party_orchard
    - talk: hester
      says: you kept it on a mountain
    - talk: pim
    - choose: Light them
    - choose: I'll be there
    - press: [menu, confirm]
      expect: year_turned and map is home

Hester gives the hatchling:
  given:
    party: [{creature: kilnhorn, level: 50}]
    map: yearbell_summit
    at: before_hester
    flags: {year_turned: 1}
  steps:
    - talk: hester_afterwards
      expect: has creature tocklet
