quests:
  chapter_one:
    name: The first bell
    main: true
    entries:
      start: {place: thimble_meadow, text: "Follow the lane east to the well, then north out of Thistledown."}
      meadow: {when: pim_met, place: thimble_meadow, text: "Take the lane north into Thimble Meadow."}
      ranger: {when: has item almanac, place: thimble_meadow, text: "Cross the meadow's bridge and climb the steps to the north-east. Ranger Bram is at the top, and likes you to bring two creatures."}
      hollow: {when: beat bram, place: glimmer_hollow, text: "Enter Glimmer Hollow, the cave just north of Bram."}
      knocking: {when: hollow_heard, place: glimmer_hollow, text: "Follow the worn path north-east through Glimmer Hollow, and find what is knocking."}
      daylight: {when: hollow_calmed, place: honeywick, text: "Leave the hollow by the north-east passage, for Honeywick."}
      honeywick: {when: honey_arrived, place: glasshouse, text: "Climb the steps north of Honeywick's fountain, to the glasshouse."}
      warden: {when: honey_bell_freed, place: glasshouse, text: "Ask Bryony to ring, at the north end of the glasshouse. Her gates open to sunflower, then palm, then roses."}
      rung: {when: has badge honey_chime, text: "Bryony has rung. Seven bells to go."}
    done: has badge honey_chime
  thistle_button:
    name: Dot's wish
    entries:
      asked: {when: thistle_button_asked, place: glimmer_hollow, text: "Dot's button fell down the well, which comes out in the south-east of Glimmer Hollow."}
      found: {when: hollow_button_found, place: home_town, text: "Take the blue button to the girl by Thistledown's well."}
      returned: {when: thistle_button_returned, text: "Dot has her button, and a dangerous faith in wells."}
    done: thistle_button_returned
