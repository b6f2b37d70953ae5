# How the kit's scenery looks in each season. Green ground needs no listing, so a game's own turns too.
# For a game's own trees, add to a coat's `terrains`.
terrains:
  green_apple_tree: {like: big_tree, sprites: ["pixel_kit:art/props/green_apple_tree.png"]}
  ripe_apple_tree: {like: big_tree, sprites: ["pixel_kit:art/props/ripe_apple_tree.png"]}
  fallen_leaves: {like: flowers_red, tiles: "pixel_kit:art/ground/fallen_leaves.png"}

palettes:
  spring:
    ripple: ffd8ec
    swap: &thawed {snow_pine: pine, snow_rock: rock, snow_sign: sign, lodge_snowy: lodge, frosted_grass: tall_grass}
    coats:
      greens:
        on: [ground, backdrops, platforms]
        hues: [58, 175]
        ramps: [&fresh [0c2830, 1c5c48, 48a054, 84d464, bcec90, fcffe0]]
      thaw:
        terrains: &snow [snow, snow_cliff, snow_cliff_face, snow_ledge, snow_path]
        brightness: [212, 255]
        ramps: [[60b858, 84d464, 90dc6c, a8e880]]
      tracks: &tracks {terrains: [snow_path], hues: [225, 260], ramps: [[302028, 584040, 806048, a8845c, d8b880, fff0c0]]}
      roofs: &bare_roofs {terrains: [snow_cabin], top: 55%, brightness: [190, 255], ramps: [[3c6040, 58884c, 78a858]]}
      moss: {terrains: [ash, summit_rock], ramps: [[102028, 2c4848, 588858, 88b474, b0d098, f8ffe0]]}
      shoots: {terrains: [ash_scrub, wheat], ramps: [*fresh]}
      flowers: {terrains: [grass, forest_floor, marsh, snow, ash, summit_rock], pattern: art/spring_flowers.png}
      petals: {terrains: [path, cobbles, sand, forest_path, marsh_path], pattern: art/spring_petals.png}
      battlefield: {on: [backdrops], bottom: 62%, pattern: art/battle_flowers.png}
      crowns:
        terrains: [tree, big_tree, forest_tree, marsh_tree, ancient_oak]
        hues: [65, 230]
        ramps:
          - [301838, 804878, e080b0, ffc0d8, ffecf4, ffffff]
          - &young [0c2830, 206850, 60bc50, a8ec68, e0fca0, ffffff]
          - [302040, 887090, f0d8dc, fffaf0, ffffff, ffffff]
          - *young
      mossy_joints: {terrains: [quay, paving], brightness: [150, 192], ramps: [[78b060, a8cc88]]}
      new_growth: {terrains: [willow, bush, bramble, topiary, shore_pine], hues: [65, 230], ramps: [*young]}
      blossom: {terrains: [hedge, hedgerow, bush, bramble, topiary, green_pear_tree], hues: [65, 230], pattern: art/spring_blossom.png}
      catkins: {terrains: [charred_tree, dead_tree], top: 55%, pattern: art/spring_blossom.png}

  summer:
    ripple: fff0a0
    swap: {<<: *thawed, blossom_tree: green_apple_tree}
    coats:
      battlefield: {on: [backdrops], bottom: 66%, brightness: [96, 255], ramps: [[a07848, d0ac64, ecd484, fcf0b8]]}
      greens: {on: [ground, backdrops, platforms], skip: &clues [vine_shoot], hues: [58, 175], ramps: [[282018, 605030, b09848, e4cc70, f8eca8, fffff0]]}
      thaw: {terrains: *snow, brightness: [212, 255], ramps: [[b8a858, d8c870, e0d078, f0e498]]}
      tracks: *tracks
      roofs: *bare_roofs
      hay:
        terrains: [tall_grass, ferns, reeds, dune_grass, ash_scrub]
        ramps: [[281810, 604018, a87c20, e0b438, f8e478, fffce0]]
      baked: {terrains: [path, forest_path, marsh_path, coast_path], hues: [20, 57], ramps: [[302018, 603828, 905838, b87c50, d49c68, f0c890]]}
      bleached: {terrains: [cobbles, quay, ash, summit_rock], ramps: [[302020, 705040, a88060, d0a880, ecd0a0, fffcf0]]}
      cracks: {terrains: [grass, forest_floor, marsh, snow, ash], pattern: art/summer_cracks.png}
      crowns:
        terrains: [tree, big_tree, forest_tree, marsh_tree, ancient_oak, willow, bush, hedge, hedgerow]
        hues: [65, 230]
        ramps: [[081818, 183c28, 40742c, 90ac38, e0e070, fffcd0]]

  # The first touch of autumn. Nothing rings it: it is for a game's own states.
  turning:
    swap: {blossom_tree: green_apple_tree}
    coats:
      greens: {on: [ground, backdrops, platforms, regions], hues: [65, 175], ramps: [[102030, 2c4c3c, 508044, 90b450, ccd874, fff8c8]]}
      long_grass:
        terrains: [tall_grass, ferns, reeds, dune_grass]
        hues: [65, 200]
        ramps: [&yellowing [102030, 244440, 4c7840, 94a844, e4d870, fff8c8]]
      scrub: {terrains: [ash_scrub], hues: [5, 70], ramps: [&gold [281020, 603030, b8742c, ecb434, fce070, fffad0]]}
      lichen: {terrains: [ash], ramps: [[201820, 484030, 7c7048, a89860, d8c890, fff4d0]]}
      heather: {terrains: [heather], hues: [270, 20], ramps: [*gold]}
      hedges: {terrains: [hedge, hedgerow], hues: [65, 200], ramps: [&tipped [102030, 24484c, 3c8048, 98b440, ecd860, fff8c0]]}
      crowns:
        terrains: [tree, big_tree, forest_tree, marsh_tree, ancient_oak, bush]
        hues: [65, 230]
        ramps: [&bronzed [102030, 28484c, 50843c, ccac38, f8c858, fff8c0], *tipped, [], *bronzed, *tipped, *gold]
      leaves: {terrains: [grass, forest_floor, marsh, cobbles, sand, ash], pattern: art/first_leaves.png}
      willows: {terrains: [willow], hues: [65, 230], ramps: [*yellowing]}

  autumn:
    ripple: ffc060
    swap: {blossom_tree: ripe_apple_tree, flowers_red: fallen_leaves, flowers_white: fallen_leaves, bluebells: fallen_leaves}
    coats:
      greens: {on: [ground], skip: *clues, hues: [58, 175], ramps: [[201020, 48302c, 846438, b09c4c, dcc870, fff4c8]]}
      distance: {on: [backdrops, platforms, regions], hues: [65, 172], ramps: [[201020, 582c30, a05c34, c8a048, e8d078, fff4c8]]}
      far_woods: {on: [regions], hues: [120, 190], brightness: [0, 135], ramps: [[200c20, 541c34, a83434, e06438, c88844]]}
      long_grass:
        terrains: [tall_grass, reeds, dune_grass, frosted_grass]
        ramps: [[201020, 502830, 905030, c8883c, f4d070, fff8d0]]
      bracken: {terrains: [ferns], hues: [65, 200], ramps: [&amber [281020, 642c2c, c05828, f09838, fcd070, fff0c0]]}
      heather: {terrains: [heather, lily_pad], hues: [270, 20], ramps: [*amber]}
      scrub: {terrains: [ash_scrub], hues: [5, 70], ramps: [&red [200c20, 541c34, a83434, e06438, f8a060, ffe0b0]]}
      lichen: {terrains: [ash], ramps: [[201020, 503028, 886440, b89058, e0c080, fff4d0]]}
      seed_heads: {terrains: [lavender], hues: [230, 300], ramps: [[281828, 584050, 806070, a88890, d8c0b0, fff4e0]]}
      sunflowers: {terrains: [sunflower], hues: [0, 230], ramps: [[201018, 482c28, 70482c, 986838, c09050, e8c888]]}
      battlefield: {on: [backdrops], bottom: 62%, pattern: art/battle_leaves.png}
      wet_stone: {terrains: [quay], ramps: [[201020, 503838, 806058, ac8c74, d0b494, fff4d0]]}
      sea: {terrains: [sea, deep_sea], hues: [150, 240], ramps: [[101828, 243c58, 406888, 5c90a8, a8ccd0, ffffff]]}
      leaves: {terrains: [grass, forest_floor, marsh, cobbles, sand, ash, snow, summit_rock], pattern: art/autumn_leaves.png}
      hedges: {terrains: [hedge, hedgerow, bramble], hues: [65, 230], ramps: [*red]}
      crowns:
        terrains: [tree, big_tree, forest_tree, marsh_tree, ancient_oak, bush]
        hues: [65, 230]
        ramps: [*amber, *gold, *red, *gold, *amber]
      yellows: {terrains: [willow, planter, green_pear_tree, picked_pear_tree], hues: [65, 175], ramps: [*gold]}

  winter:
    ripple: ffffff
    swap: {blossom_tree: big_tree, flowers_red: grass, flowers_white: grass, bluebells: forest_floor}
    coats:
      battlefield: {on: [backdrops], bottom: 66%, brightness: [96, 255], ramps: [[b0c0e4, d8e4f8, f0f6ff, ffffff]]}
      greens:
        on: [ground, backdrops, platforms]
        skip: *clues
        hues: [58, 175]
        ramps: [&lying [283050, 7080b0, c4d4f0, e4eefc, fcfeff, ffffff]]
      bare_ground: {terrains: [ash, summit_turf, clover, leaf_litter, soil, mud], ramps: [*lying]}
      pale_ground: {terrains: [sand, shingle, summit_rock, cobbles, quay], ramps: [[283050, 586898, 8c9cc8, c8d4f0, e8f0fc, f8fcff]]}
      trodden:
        terrains: [path, coast_path, summit_path, paving]
        hues: [240, 57]
        ramps: [[202038, 484870, 7078a0, 989cc4, bcc0e0, dce0f4]]
      slush: {terrains: [forest_path, marsh_path, volcano_path], hues: [0, 57], ramps: [[202038, 505478, 8488b0, b4b8d8, d8dcf0, ffffff]]}
      platforms: {on: [platforms], brightness: [96, 255], ramps: [[7888b8, a8b8e0, d8e4f8, ffffff]]}
      boards: {terrains: [planks, boardwalk, sea_jetty], ramps: [[202030, 483c50, 887c90, c8c8e0, f0f4fc, ffffff]]}
      rimed_grass:
        terrains: [tall_grass, ferns, reeds, dune_grass, ash_scrub, heather, wheat, lavender]
        ramps: [[182038, 305070, 5888a0, a0d0d8, f0fcff, ffffff]]
      cold_water:
        terrains: [water, sea, deep_sea, forest_pool, bog]
        hues: [176, 240]
        ramps: [[101830, 20386c, 3868a0, 6898c4, b8d8ec, ffffff]]
      crowns:
        terrains: [tree, big_tree, forest_tree, marsh_tree, ancient_oak, willow, bush, bramble, topiary, hedge, hedgerow, green_pear_tree, picked_pear_tree]
        hues: [65, 230]
        ramps: [[141830, 283c60, 6888b4, d8e8f8, ffffff, ffffff]]
      stalks: {terrains: [sunflower, planter, cabbages], hues: [30, 230], ramps: [[141830, 484058, 887888, c0c0d8, f0f4fc, ffffff]]}
      needles: {terrains: [pine, shore_pine], hues: [65, 230], brightness: [105, 200], ramps: [[b8d0ec, ffffff, ffffff]]}
      roofs:
        on: [sprites]
        skip: [bog_wisp, clouds, fountain, steam_vent, marsh_candles, bunting, bottle_kiln, fishing_boat]
        top: 22%
        ramps: [[98a8d0, d0dcf4, e8f0fc, f8fcff, ffffff]]

  # Under a roof it shows in the windows and the plants, and underground on the floor and in the moss.
  spring_inside:
    ripple: ffd8ec
    coats:
      windows: {terrains: [wall_window], hues: [170, 230], ramps: [[402848, 806080, 70b860, f0a0c8, ffd0e4, ffffff]]}
      plants: {terrains: &plants [plant, potted_palm, hedge, hedge_gate], hues: [65, 200], ramps: [*young], pattern: art/spring_blossom.png}
      moss: {terrains: [cave_moss, hoarfrost], ramps: [*fresh]}
      damp: {terrains: [cave_floor, mine_floor], ramps: [[102028, 2c4848, 587c64, 88ac80, c0d8a8, f8ffe0]]}
      thaw: {terrains: [ice_floor], ramps: [[102028, 204850, 387878, 60a498, 98d0b8, f8ffe0]]}
      petals: {terrains: &floors [cave_floor, mine_floor, ice_floor], pattern: art/spring_petals.png}
  summer_inside:
    ripple: fff0a0
    coats:
      windows: {terrains: [wall_window], hues: [170, 230], ramps: [[403018, 806020, d0a030, f8d860, fff4a8, ffffff]]}
      plants: {terrains: *plants, hues: [65, 200], ramps: [*tipped]}
      moss: {terrains: [cave_moss, hoarfrost], ramps: [*gold]}
      dust: {terrains: *floors, ramps: [[302020, 604838, 987858, c4a478, e0c89c, fffcf0]]}
      cracks: {terrains: *floors, pattern: art/summer_cracks.png}
  autumn_inside:
    ripple: ffc060
    coats:
      windows: {terrains: [wall_window], hues: [170, 230], ramps: [[301020, 602030, a03830, d05830, f89840, ffe890]]}
      plants: {terrains: *plants, hues: [65, 200], ramps: [*amber]}
      moss: {terrains: [cave_moss], ramps: [*amber]}
      leaves: {terrains: *floors, pattern: art/autumn_leaves.png}
  winter_inside:
    ripple: ffffff
    coats:
      windows: {terrains: [wall_window], hues: [170, 230], ramps: [[283050, 586898, 8c9cc8, c8d4f0, f4f8ff, ffffff]]}
      moss: {terrains: [cave_moss], ramps: [[182038, 305070, 5888a0, c0e8f0, ffffff, ffffff]]}
      plants: {terrains: *plants, hues: [65, 200], ramps: [[141830, 283c60, 6888b4, d8e8f8, ffffff, ffffff]]}
      frost: {terrains: *floors, ramps: [[202848, 485888, 8494c0, a8b8dc, c4d0ec, ffffff]]}
      glints: {terrains: *floors, pattern: art/winter_glints.png}
      rime: {on: [sprites], top: 12%, ramps: [[98a8d0, d0dcf4, f8fcff, ffffff]]}
  turning_inside:
    coats:
      moss: {terrains: [cave_moss], ramps: [*gold]}
      leaves: {terrains: *floors, pattern: art/first_leaves.png}
