# Two manuals, a tutor, and someone who erases moves.
items:
  jet_manual: {like: manual, name: Jet Manual, price: 300, values: {teaches: water_jet}}
  spore_manual: {like: manual, name: Spore Manual, price: 300, values: {teaches: spores}}
patch:
  move_lists:
    tutors: {by_type: [leaf_cut, rock_throw]}
  creatures:
    pebble: {teachable: {manuals: [water_jet], tutors: [growl]}}
  maps:
    field:
      npcs:
        teacher: {at: [5, 2], look: elder, script: lessons}
        eraser: {at: [7, 2], look: sailor, script: move_eraser}
      pickups:
        jet: {at: [3, 1], item: jet_manual}
        spore: {at: [4, 1], item: spore_manual}
