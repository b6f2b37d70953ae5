quests:
  chapter_four:
    name: Under and over
    main: true
    entries:
      mine: {when: has badge page_chime and has badge spark_chime, place: brassbridge, text: "Climb the steps in the middle of Pendulum Row, to the gardens north of Brassbridge."}
      gate: {when: met_hester, place: deepdelve, text: "Take the tunnel north of Brassbridge's gardens. Ring autumn to cross Hoppers' Holloway, and go on north to the mine."}
      pumps: {when: delve_arrived, place: deepdelve, text: "Start Deepdelve's three pumps. Faith is west along the rails, then north."}
      hope: {when: delve_faith, place: deepdelve, text: "Start the pump called Hope, east of the village, at the south end of the lake."}
      doris: {when: delve_faith and delve_hope, place: deepdelve, text: "Start the pump called Doris, north of the lake. She may need asking nicely."}
      dagna: {when: delve_faith and delve_hope and delve_doris, place: quarry_hall, text: "Ask Dagna to ring. The Quarry Hall is north of the village, through the flood door."}
      boulder: {when: has badge slate_chime, place: deepdelve, text: Take the pickaxe to the boulder east of the Quarry Hall.}
      daylight: {when: pim_returned, place: kiln_slopes, text: "Leave the mine by the north-east, and climb Pendle Incline to Kiln Slopes. Winter splits the rock on the steps."}
      climb: {when: kiln_arrived, place: kiln_slopes, text: "Climb north to the potteries, cross the lava to the east, and cross back by the top bridge."}
      ferro: {when: kiln_corin_beaten, place: furnace_hall, text: "Ask Ferro to ring. The Furnace Hall is west of the top bridge."}
      rung: {when: has badge glass_chime, text: "Dagna and Ferro have rung. Rimeside is north, by the pass west of the Furnace Hall."}
    done: has badge glass_chime
  delve_mrs_pettifer:
    name: Mrs Pettifer
    entries:
      missing: {when: delve_wilf_asked, place: deepdelve, text: "Wilf's Cagenary is missing. Look in the north-west of Deepdelve, past Faith."}
      found: {when: cagenary_joined, place: deepdelve_wilfs, text: "Tell Wilf, in Deepdelve's smallest cottage, where she is going."}
      told: {when: delve_wilf_thanked, text: Mrs Pettifer has retired. Show her a cloud.}
    done: delve_wilf_thanked
  delve_captains_locket:
    name: The captain's locket
    entries:
      lost: {when: delve_locket_asked, place: deepdelve, text: "Corin dropped a locket among the rocks on the south-west shore of Deepdelve's lake."}
      found: {when: delve_locket_found, place: kiln_slopes, text: "Take the locket to Corin, by the top bridge of Kiln Slopes."}
      gone: {when: delve_locket_found and (corin_turned or year_turned), place: deepdelve, text: "Corin has moved on. The postie in Deepdelve could send the locket after him."}
      returned: {when: kiln_locket_returned, text: Corin has his locket. He knew what was in it.}
    done: kiln_locket_returned
