Pim waits at the end of the wood:
  given:
    party: [{creature: cinderam, level: 30}]
    map: hushwood
    at: [51, 11]
  steps:
    - press: right
      says: penknife
      in_battle: true
    - fight: true
      expect: hush_pim_beaten

The quarrel sends Corin to the boathouse:
  given:
    party: [{creature: cinderam, level: 30}]
    map: port_marl
    at: [22, 15]
  steps:
    - press: down
      says: Take a cardigan
      expect: corin_met

Nell takes the player's advice:
  given:
    party: [{creature: cinderam, level: 30}]
    flags: {corin_met: 1}
    map: gullstrand
    at: [15, 30]
  steps:
    - talk: nell
    - choose: Go to sea
      expect: told_nell_go and gull_nell_advised

Corin gives up the door once Nell is found:
  given:
    party: [{creature: cinderam, level: 35}]
    flags: {corin_met: 1, gull_nell_advised: 1}
    map: port_marl
    at: [36, 23]
  steps:
    - talk: corin
      says: caught stealing
    - fight: true
      expect: marl_corin_beaten
    - press: [up, up]
      expect: map is marl_boathouse

Four winches lead to Osk, who rings:
  given:
    party: [{creature: strigarden, level: 45}, {creature: shadeusa, level: 45}]
    map: marl_boathouse
    at: door
  steps:
    - talk: door_winch
      says: half tide
    - talk: bow
    - fight: true
    - talk: west_winch
      says: high water
    - talk: stroke
    - fight: true
    - talk: middle_winch_pulled
      says: low water
    - talk: cox
    - fight: true
    - talk: east_winch
      says: half tide
    - talk: osk
    - fight: true
      expect: osk_rang and has badge tide_chime and has item raft
