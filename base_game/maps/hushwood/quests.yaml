quests:
  chapter_two:
    name: The tide bell
    main: true
    entries:
      wood: {when: has badge honey_chime, place: hushwood, text: "Leave Honeywick to the east, and follow the path through Hushwood."}
      harbour: {when: hush_pim_beaten, place: port_marl, text: "Go east to Port Marl, and down the steps to the harbour."}
      nell: {when: corin_met, place: gullstrand, text: "Corin bars the boathouse. Find Nell on the jetty at Gullstrand, south of Port Marl."}
      corin: {when: gull_nell_advised, place: port_marl, text: "Go north to Port Marl, and face Corin at the boathouse on the east quay."}
      osk: {when: marl_corin_beaten, place: marl_boathouse, text: "Work the tide winches in Port Marl's boathouse, and ask Osk to ring."}
    done: has badge tide_chime
  hush_sweeper:
    name: Swish, swish
    entries:
      followed: {when: hush_swept, place: hushwood, text: Something in Hushwood is sweeping up after you. Keep to the path.}
      hiding: {when: hush_swept >= 2, place: hushwood, text: It is hiding in the brambles near the east end of Hushwood.}
      joined: {when: hush_besomkit_joined, place: hush_cottage, text: "Tell Tolly, at the cottage in the south-west of Hushwood, where her Besomkit went."}
    done: hush_tolly_told
