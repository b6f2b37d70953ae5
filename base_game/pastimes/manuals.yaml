# Little books for long evenings, which nobody has had. Who can read which is in species.yaml.
items:
  cobble_manual:
    like: manual
    name: "“Cobble”"
    description: On the choosing of a good stone. The last chapter is about windows.
    price: 9000
    icon: art/pastimes/rock_manual.png
    values: {teaches: cobble}
  swoop_manual:
    like: manual
    name: "“Swoop”"
    description: Mostly diagrams, and one long word, which is “wheeee”.
    price: 900
    icon: art/pastimes/wind_manual.png
    values: {teaches: swoop}
  pins_and_needles_manual:
    like: manual
    name: "“Pins and Needles”"
    description: To be read sitting on one foot.
    price: 900
    icon: art/pastimes/electric_manual.png
    values: {teaches: pins_and_needles}
  molehill_manual:
    like: manual
    name: "“Molehill”"
    description: Volume one. Volume two is “Mountains”.
    price: 900
    icon: art/pastimes/earth_manual.png
    values: {teaches: molehill}
  mind_your_own_manual:
    like: manual
    name: "“Mind Your Own”"
    description: The cover says that it is none of your business.
    price: 1500
    icon: art/pastimes/normal_manual.png
    values: {teaches: mind_your_own}
  gutter_gush_manual:
    like: manual
    name: "“Gutter Gush”"
    description: By a householder who was told about it for years.
    price: 3000
    icon: art/pastimes/water_manual.png
    values: {teaches: gutter_gush}
  brainwave_manual:
    like: manual
    name: "“Brainwave”"
    description: Written in one go, in the bath.
    price: 3000
    icon: art/pastimes/mind_manual.png
    values: {teaches: brainwave}
  woodworm_manual:
    like: manual
    name: "“Woodworm”"
    description: The holes are part of the course.
    price: 3000
    icon: art/pastimes/bug_manual.png
    values: {teaches: woodworm}
  call_a_spade_manual:
    like: manual
    name: "“Call a Spade”"
    description: Four pages, and no adjectives.
    price: 3000
    icon: art/pastimes/brawl_manual.png
    values: {teaches: call_a_spade}
  swot_up_manual:
    like: manual
    name: "“Swot Up”"
    description: Property of Alfie, Class 3. The pages are uncut.
    price: 9000
    icon: art/pastimes/mind_manual.png
    values: {teaches: swot_up}
  taproot_manual:
    like: manual
    name: "“Taproot”"
    description: It goes into the subject very deeply.
    price: 9000
    icon: art/pastimes/grass_manual.png
    values: {teaches: taproot}
  creaking_stair_manual:
    like: manual
    name: "“Creaking Stair”"
    description: The third page from the top makes a noise.
    price: 9000
    icon: art/pastimes/spirit_manual.png
    values: {teaches: creaking_stair}
  oven_door_manual:
    like: manual
    name: "“Oven Door”"
    description: Open it slowly, and stand to one side.
    price: 9000
    icon: art/pastimes/fire_manual.png
    values: {teaches: oven_door}
  wait_for_a_bite_manual:
    like: manual
    name: "“Wait for a Bite”"
    description: Nothing happens until the last page.
    price: 9000
    icon: art/pastimes/water_manual.png
    values: {teaches: wait_for_a_bite}
  sheet_lightning_manual:
    like: manual
    name: "“Sheet Lightning”"
    description: Can be read in the dark, a line at a time.
    price: 9000
    icon: art/pastimes/electric_manual.png
    values: {teaches: sheet_lightning}
  as_the_crow_flies_manual:
    like: manual
    name: "“As the Crow Flies”"
    description: It comes straight to the point.
    price: 9000
    icon: art/pastimes/wind_manual.png
    values: {teaches: as_the_crow_flies}
  frying_pan_manual:
    like: manual
    name: "“Frying Pan”"
    description: Has a sequel, about the fire.
    price: 9000
    icon: art/pastimes/metal_manual.png
    values: {teaches: frying_pan}
  hemlock_tea_manual:
    like: manual
    name: "“Hemlock Tea”"
    description: Do not lick your finger to turn the page.
    price: 9000
    icon: art/pastimes/venom_manual.png
    values: {teaches: hemlock_tea}
  mill_race_manual:
    like: manual
    name: "“Mill Race”"
    description: Once begun, it is hard to get out of.
    price: 9000
    icon: art/pastimes/water_manual.png
    values: {teaches: mill_race}
  subsidence_manual:
    like: manual
    name: "“Subsidence”"
    description: The print slopes more as it goes on.
    price: 9000
    icon: art/pastimes/earth_manual.png
    values: {teaches: subsidence}
  whiteout_manual:
    like: manual
    name: "“Whiteout”"
    description: The illustrations are said to be very fine.
    price: 9000
    icon: art/pastimes/ice_manual.png
    values: {teaches: whiteout}
  cold_snap_manual:
    like: manual
    name: "“Cold Snap”"
    description: Shut it quickly, and you have had the first lesson.
    price: 9000
    icon: art/pastimes/ice_manual.png
    values: {teaches: cold_snap}
  leaf_fall_manual:
    like: manual
    name: "“Leaf Fall”"
    description: The binding has gone, which the author intended.
    price: 9000
    icon: art/pastimes/grass_manual.png
    values: {teaches: leaf_fall}
  bonfire_night_manual:
    like: manual
    name: "“Bonfire Night”"
    description: Read it at arm's length, and do not go back to it.
    price: 9000
    icon: art/pastimes/fire_manual.png
    values: {teaches: bonfire_night}
  gloves_off_manual:
    like: manual
    name: "“Gloves Off”"
    description: Begins “Now look here”.
    price: 9000
    icon: art/pastimes/brawl_manual.png
    values: {teaches: gloves_off}
  thinking_cap_manual:
    like: manual
    name: "“Thinking Cap”"
    description: With a pattern to cut out, in three sizes.
    price: 9000
    icon: art/pastimes/mind_manual.png
    values: {teaches: thinking_cap}

shops:
  evening_classes:
    name: Evening Classes
    stock:
      swoop_manual: {most: 1}
      pins_and_needles_manual: {most: 1}
      molehill_manual: {most: 1}
      mind_your_own_manual: {most: 1}
  holiday_reading:
    name: Holiday Reading
    stock:
      gutter_gush_manual: {most: 1}
      brainwave_manual: {most: 1}
      woodworm_manual: {most: 1}
      call_a_spade_manual: {most: 1}

patch:
  values:
    manuals_wear_out: {start: false}
  items:
    manual: {sellable: false}
  move_lists:
    manuals: {everyone: [mind_your_own]}
    tutors: {everyone: [put_them_up, box_the_compass, fluff_up], by_type: [quick_march, waggle, do_up, potting_on]}
  maps:
    hushwood: {pickups: {manual: {at: [26, 22], item: taproot_manual}}}
    candlefen: {pickups: {manual: {at: [48, 6], item: creaking_stair_manual}}}
    kiln_slopes: {pickups: {manual: {at: [48, 40], item: oven_door_manual}}}
