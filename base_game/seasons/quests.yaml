# A place is listed from when its chime is got until it has been found.
quests:
  jessops_list:
    name: Jessop's list
    entries:
      list: {when: jessop_met, place: hushwood, text: "Two old places to each chime. Tell Jessop, in Hushwood, once you have all sixteen."}
      den: {when: jessop_met and has badge honey_chime and not found_den, place: home_town, text: "Autumn: brambles behind the paddock in Thistledown."}
      picker: {when: jessop_met and has badge honey_chime and not found_picker, place: thimble_meadow, text: "Autumn: a voice in the brambles, south-west Thimble Meadow."}
      wishes: {when: jessop_met and has badge tide_chime and not found_wishes, place: glimmer_hollow, text: "Winter: the still pool south of Glimmer Hollow's lake."}
      hamper: {when: jessop_met and has badge tide_chime and not found_hamper, place: hushwood, text: "Winter: the island in the pond, south-east Hushwood."}
      skepress: {when: jessop_met and has badge candle_chime and not found_skepress, place: honeywick, text: "Spring: a creature on the hill over Honeywick's cave."}
      lookout: {when: jessop_met and has badge candle_chime and not found_lookout, place: gullstrand, text: "Spring: the stones on Gullstrand's east cliff."}
      turretle: {when: jessop_met and has badge spark_chime and not found_turretle, place: port_marl, text: "Summer: a creature beyond the mire at Port Marl's west gate."}
      shed: {when: jessop_met and has badge spark_chime and not found_shed, place: candlefen, text: "Summer: a roof beyond the mire, south-west Candlefen."}
      beetawny: {when: jessop_met and has badge page_chime and not found_beetawny, place: hushwood, text: "Deep autumn: a creature beyond the hollow, south-west Hushwood."}
      borrower: {when: jessop_met and has badge page_chime and not found_borrower, place: brassbridge, text: "Deep autumn: the ditch by the windmill in Brassbridge's gardens."}
      cathedrab: {when: jessop_met and has badge slate_chime and not found_cathedrab, place: glimmer_hollow, text: "Hard winter: a creature behind the cracked rock in Glimmer Hollow."}
      pay: {when: jessop_met and has badge slate_chime and not found_pay, place: deepdelve, text: "Hard winter: the cracked rock behind Deepdelve's canteen."}
      milk: {when: jessop_met and has badge glass_chime and not found_milk, place: hushwood, text: "Fierce summer: the old ice in Frost Hollow, north Hushwood."}
      kilnhorn: {when: jessop_met and has badge glass_chime and not found_kilnhorn, place: kiln_slopes, text: "Fierce summer: a creature behind old ice, north-west Kiln Slopes."}
      tray: {when: jessop_met and has badge frost_chime and not found_tray, place: home_town, text: "Full spring: the lily pond behind Pim's house."}
      samovarch: {when: jessop_met and has badge frost_chime and not found_samovarch, place: rimeside, text: "Full spring: a creature in the lily pool, south-west Rimeside."}
    done: jessop_thanked
