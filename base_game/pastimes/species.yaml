# What each species can read beyond the manuals of its own types, whom it pairs with, and what its eggs may know.
# Creatures pair by the part of the house that they belong in.
patch:
  creatures:
    sootlet: &sootlet
      values: {egg_group: hearth}
      teachable: {manuals: [cobble, leaf_fall, subsidence, call_a_spade], egg_moves: [count_sheep, spinning_jenny]}
    cinderam: *sootlet
    kilnhorn: *sootlet
    steepod: &steepod
      values: {egg_group: pantry}
      teachable: {manuals: [cobble, cold_snap, hemlock_tea, thinking_cap], egg_moves: [sleet, squall]}
    brewlusc: *steepod
    samovarch: *steepod
    radowl: &radowl
      values: {egg_group: garden}
      teachable: {manuals: [cobble, swoop, creaking_stair, thinking_cap], egg_moves: [dewfall, flint_sparks]}
    beetawny: *radowl
    strigarden: *radowl
    thimbit: &thimbit
      values: {egg_group: workbox}
      teachable: {manuals: [cobble, molehill, call_a_spade, gloves_off], egg_moves: [hatpin, gardeners_boot]}
    bobbineer: *thimbit
    wickwing: &wickwing
      values: {egg_group: hearth}
      teachable: {manuals: [swoop, brainwave, creaking_stair, swot_up], egg_moves: [jam_jar_glow, lead_astray]}
    taperial: *wickwing
    peglet: &peglet
      values: {egg_group: laundry}
      teachable: {manuals: [gutter_gush, frying_pan, leaf_fall], egg_moves: [starch, knife_crease]}
    linnen: *peglet
    billowhawk: *peglet
    pinhog: &pinhog
      values: {egg_group: workbox}
      teachable: {manuals: [cobble, molehill, pins_and_needles, woodworm], egg_moves: [eye_of_the_needle, scrumping]}
    quilthog: *pinhog
    puffleret: &puffleret
      values: {egg_group: garden}
      teachable: {manuals: [swoop, brainwave, swot_up], egg_moves: [slip_and_slop, wise_saw]}
    dandelhare: *puffleret
    geodab: &geodab
      values: {egg_group: toolshed}
      teachable: {manuals: [molehill, subsidence, brainwave, thinking_cap], egg_moves: [rivet, root_about]}
    amethermit: *geodab
    cathedrab: *geodab
    trowole: &trowole
      values: {egg_group: garden}
      teachable: {manuals: [cobble, leaf_fall, woodworm, frying_pan], egg_moves: [conker, turnip_grin]}
    spadger: *trowole
    oddsock: &oddsock
      values: {egg_group: laundry}
      teachable: {manuals: [pins_and_needles, hemlock_tea, cold_snap], egg_moves: [iron_out, scorch_mark]}
    stockturne: *oddsock
    dibbee: &dibbee
      values: {egg_group: pantry}
      teachable: {manuals: [swoop, taproot, hemlock_tea, swot_up], egg_moves: [pour_out, dinner_gong]}
    skepress: *dibbee
    ladybutton: &ladybutton
      values: {egg_group: workbox}
      teachable: {manuals: [swoop, cobble, call_a_spade], egg_moves: [button_shield, hatpin]}
    broochbug: *ladybutton
    churnling: &churnling
      values: {egg_group: pantry}
      teachable: {manuals: [cobble, molehill, subsidence, frying_pan], egg_moves: [belly_flop, walnut_wallop]}
    dairox: *churnling
    strawk:
      values: {egg_group: garden}
      teachable: {manuals: [swoop, as_the_crow_flies, bonfire_night], egg_moves: [welly_wang, turn_the_sod]}
    besomkit: &besomkit
      values: {egg_group: toolshed}
      teachable: {manuals: [swoop, brainwave, swot_up], egg_moves: [bluster, rose_window]}
    vixweep: *besomkit
    tuffoad: &tuffoad
      values: {egg_group: parlour}
      teachable: {manuals: [molehill, mill_race, gutter_gush, taproot], egg_moves: [under_the_bed, cold_shoulder]}
    chesterfoad: *tuffoad
    knobfawn: &knobfawn
      values: {egg_group: parlour}
      teachable: {manuals: [taproot, creaking_stair, pins_and_needles], egg_moves: [warm_glow, stained_light]}
    hatstag: *knobfawn
    purlspin: &purlspin
      values: {egg_group: workbox}
      teachable: {manuals: [pins_and_needles, cobble, taproot], egg_moves: [three_times_round, stitch_in_time]}
    cardigantula: *purlspin
    crackerel: &crackerel
      values: {egg_group: pantry}
      teachable: {manuals: [cobble, woodworm, leaf_fall, molehill], egg_moves: [peel_back, bad_apple]}
    nutbuster: *crackerel
    tinnow: &tinnow
      values: {egg_group: pantry}
      teachable: {manuals: [frying_pan, cold_snap, call_a_spade], egg_moves: [tough_nut, bad_apple]}
    cannerel: *tinnow
    trawlodon: *tinnow
    sudsel: &sudsel
      values: {egg_group: laundry}
      teachable: {manuals: [cold_snap, call_a_spade, cobble], egg_moves: [hot_dish, thin_ice]}
    latherott: *sudsel
    foldgull: &foldgull
      values: {egg_group: desk}
      teachable: {manuals: [gutter_gush, cold_snap, brainwave]}
    origannet: *foldgull
    jellamp: &jellamp
      values: {egg_group: parlour}
      teachable: {manuals: [gutter_gush, brainwave, cold_snap, swot_up], egg_moves: [old_hat]}
    shadeusa: *jellamp
    pailpet: &pailpet
      values: {egg_group: toolshed}
      teachable: {manuals: [cobble, gutter_gush, cold_snap], egg_moves: [millstone, rivet]}
    turretle: *pailpet
    mitprawn: &mitprawn
      values: {egg_group: laundry}
      teachable: {manuals: [cobble, mill_race, oven_door, frying_pan], egg_moves: [snowball, hog_the_covers]}
    ovenclaw: *mitprawn
    wellyeft: &wellyeft
      values: {egg_group: garden}
      teachable: {manuals: [cobble, cold_snap, call_a_spade], egg_moves: [long_wet_grass, bramble_drag]}
    wadergator: *wellyeft
    blottle: &blottle
      values: {egg_group: desk}
      teachable: {manuals: [gutter_gush, creaking_stair, swot_up], egg_moves: [long_words, crossed_wires]}
    quillamari: *blottle
    wispret: &wispret
      values: {egg_group: hearth}
      teachable: {manuals: [oven_door, pins_and_needles, thinking_cap], egg_moves: [holes_in_everything, cheese_dream]}
    lanteron: *wispret
    snuffmouse: &snuffmouse
      values: {egg_group: hearth}
      teachable: {manuals: [brainwave, cold_snap, thinking_cap], egg_moves: [drip_wax, gas_mantle]}
    dousemouse: *snuffmouse
    phialder: &phialder
      values: {egg_group: pantry}
      teachable: {manuals: [molehill, subsidence, taproot, woodworm], egg_moves: [jagged_lid, kick_the_bucket]}
    apothecobra: *phialder
    pluglet: &pluglet
      values: {egg_group: toolshed}
      teachable: {manuals: [molehill, cobble, subsidence, frying_pan], egg_moves: [furrow, while_its_hot]}
    amperboar: *pluglet
    pagelet: &pagelet
      values: {egg_group: desk}
      teachable: {manuals: [woodworm, creaking_stair, hemlock_tea, oven_door], egg_moves: [paper_cut, yours_sincerely]}
    foliworm: *pagelet
    lexiwyrm: *pagelet
    vanechick: &vanechick
      values: {egg_group: toolshed}
      teachable: {manuals: [pins_and_needles, sheet_lightning, whiteout], egg_moves: [gargoyle_spit, over_the_moon]}
    gallivane: *vanechick
    specsie: &specsie
      values: {egg_group: desk}
      teachable: {manuals: [pins_and_needles, creaking_stair, oven_door], egg_moves: [long_words, pepper_pot]}
    monoclemur: *specsie
    lintlop:
      values: {egg_group: parlour}
      teachable: {manuals: [pins_and_needles, molehill, call_a_spade, woodworm], egg_moves: [loose_spring, furrow]}
    tocklet: &tocklet
      values: {breeds: false}
      teachable: {manuals: [cobble, subsidence, brainwave, thinking_cap]}
    grandortoise: *tocklet
    coalouse: &coalouse
      values: {egg_group: hearth}
      teachable: {manuals: [molehill, subsidence, frying_pan], egg_moves: [over_the_coals, hot_poker]}
    bunkerpede: *coalouse
    cagenary:
      values: {egg_group: toolshed}
      teachable: {manuals: [swoop, as_the_crow_flies, oven_door], egg_moves: [bluster, verdigris]}
    anvilet: &anvilet
      values: {egg_group: toolshed}
      teachable: {manuals: [cobble, molehill, subsidence], egg_moves: [millstone, live_wire]}
    rhinanvil: *anvilet
    vestick: &vestick
      values: {egg_group: hearth}
      teachable: {manuals: [leaf_fall, call_a_spade, sheet_lightning], egg_moves: [flint_strike, lock_horns]}
    flarestalk: *vestick
    pressapin:
      values: {egg_group: laundry}
      teachable: {manuals: [gutter_gush, subsidence, cobble], egg_moves: [hospital_corners, bluster]}
    terracko: &terracko
      values: {egg_group: garden}
      teachable: {manuals: [taproot, cobble, oven_door, leaf_fall], egg_moves: [green_shoots, dewfall]}
    amphoragon: *terracko
    mufflet: &mufflet
      values: {egg_group: workbox}
      teachable: {manuals: [swoop, call_a_spade, molehill], egg_moves: [itchy_wool, cable_knit]}
    scarfermine: *mufflet
    flaskin: &flaskin
      values: {egg_group: pantry}
      teachable: {manuals: [oven_door, hemlock_tea, thinking_cap], egg_moves: [elevenses, dinner_gong]}
    thermoguin: *flaskin
    duvetcub: &duvetcub
      values: {egg_group: laundry}
      teachable: {manuals: [cobble, molehill, subsidence], egg_moves: [belly_flop, hospital_corners]}
    eiderbear: *duvetcub
    primrouse:
      values: {breeds: false}
      teachable: {manuals: [gutter_gush, sheet_lightning]}
    dialion:
      values: {breeds: false}
      teachable: {manuals: [taproot, sheet_lightning]}
    sheafowl:
      values: {breeds: false}
      teachable: {manuals: [leaf_fall, taproot, bonfire_night]}
    hoarhound:
      values: {breeds: false}
      teachable: {manuals: [call_a_spade, subsidence]}
    carillion:
      values: {breeds: false}
      teachable: {manuals: [taproot, oven_door, leaf_fall, cold_snap]}
