quests:
  chapter_five:
    name: The eighth bell
    main: true
    entries:
      north: {when: has badge glass_chime, place: rimeside, text: "Take the pass west of the Furnace Hall. Ring summer at the ice in High Summering, and go north to Rimeside."}
      ice_house: {when: rime_arrived, place: ice_house, text: "Find Ilka in the ice house, up the steps in the north-east of Rimeside."}
      key: {when: rime_keys_cut, place: ice_house, text: "Carry Solveig's key north to Ilka's door, across one puddle at most. Solveig will cut another."}
      ask: {when: rime_door_open, place: ice_house, text: "Ask Ilka to ring, at the north end of the ice house."}
    done: has badge frost_chime
  rime_colonel:
    name: The Colonel's effects
    entries:
      asked: {when: rime_colonel_asked, place: rimeside, text: "Look for a snowman's pipe and medal by two rocks in east Rimeside: below the waterfall, and south of the pond."}
      found: {when: rime_found_pipe and rime_found_medal, place: rimeside, text: "Take the pipe and the medal to Tove, in the middle of Rimeside."}
    done: rime_colonel_mended
  rime_scarf:
    name: A scarf for Bertil
    entries:
      asked: {when: rime_scarf_carried, place: winters_keep, text: "Take Gudrun's scarf to Bertil, in the east cavern of Winter's Keep."}
      home: {when: keep_bertil_home, place: rime_gudruns, text: "Bertil has gone home. Call on Gudrun, in the south-west of Rimeside."}
    done: rime_bertil_thanked
