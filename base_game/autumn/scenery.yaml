# What the ground and the plants become. `counts_as` keeps the rules that each had in summer.
terrains:
  turning_grass: {like: grass, counts_as: grass, tiles: "pixel_kit:art/ground/turning_grass.png"}
  turning_lawn: {like: lawn, counts_as: lawn, tiles: "pixel_kit:art/ground/turning_grass.png"}
  turning_tall_grass:
    like: tall_grass
    counts_as: tall_grass
    tiles: pixel_kit:art/ground/turning_tall_grass.png
    cover: pixel_kit:art/ground/turning_tall_grass_cover.png
  turning_ferns:
    like: ferns
    counts_as: ferns
    tiles: pixel_kit:art/ground/turning_ferns.png
    cover: pixel_kit:art/ground/turning_ferns_cover.png
  turning_reeds:
    like: reeds
    counts_as: reeds
    tiles: pixel_kit:art/ground/turning_reeds.png
    cover: pixel_kit:art/ground/turning_reeds_cover.png
  turning_dune_grass:
    like: dune_grass
    counts_as: dune_grass
    tiles: pixel_kit:art/ground/turning_dune_grass.png
    cover: pixel_kit:art/ground/turning_dune_grass_cover.png
  turning_ash_scrub:
    like: ash_scrub
    counts_as: ash_scrub
    tiles: pixel_kit:art/ground/turning_ash_scrub.png
    cover: pixel_kit:art/ground/turning_ash_scrub_cover.png
  turning_forest_floor: {like: forest_floor, counts_as: forest_floor, tiles: "pixel_kit:art/ground/turning_forest_floor.png"}
  turning_marsh: {like: marsh, counts_as: marsh, tiles: "pixel_kit:art/ground/turning_marsh.png"}
  turning_fen_turf: {like: fen_turf, counts_as: fen_turf, tiles: "pixel_kit:art/ground/turning_marsh.png"}
  turning_clover: {like: clover, counts_as: clover, edges: "pixel_kit:art/ground/turning_clover.png"}
  turning_lawn_clover: {like: lawn_clover, counts_as: lawn_clover, edges: "pixel_kit:art/ground/turning_clover.png"}
  turning_ledge: {like: ledge, counts_as: ledge, edges: "pixel_kit:art/ground/turning_ledge.png"}
  turning_cliff: {like: cliff, counts_as: cliff, edges: "pixel_kit:art/ground/turning_cliff.png"}
  turning_cliff_face: {like: cliff_face, counts_as: cliff_face, edges: "pixel_kit:art/ground/turning_cliff_face.png"}
  turning_chalk_cliff: {like: chalk_cliff, counts_as: chalk_cliff, edges: "pixel_kit:art/ground/turning_chalk_cliff.png"}
  turning_chalk_cliff_face:
    like: chalk_cliff_face
    counts_as: chalk_cliff_face
    edges: pixel_kit:art/ground/turning_chalk_cliff_face.png
  turning_hedgerow: {like: hedgerow, counts_as: hedgerow, edges: "pixel_kit:art/ground/turning_hedgerow.png"}
  turning_forest_ledge: {like: forest_ledge, counts_as: forest_ledge, edges: "pixel_kit:art/ground/turning_forest_ledge.png"}
  turning_forest_path: {like: forest_path, counts_as: forest_path, edges: "pixel_kit:art/ground/turning_forest_path.png"}
  turning_dune_turf: {like: dune_turf, counts_as: dune_turf, edges: "pixel_kit:art/ground/turning_dune_turf.png"}
  turning_hedge: {like: hedge, counts_as: hedge, edges: "pixel_kit:art/buildings/turning_hedge.png"}
  turning_thawed_turf: {like: thawed_turf, counts_as: thawed_turf, edges: "pixel_kit:art/ground/frosted_turf.png"}
  turning_tree:
    like: tree
    counts_as: tree
    sprites:
      - pixel_kit:art/props/turning_tree.png
      - pixel_kit:art/props/dark_tree.png
      - pixel_kit:art/props/turning_dark_tree.png
      - pixel_kit:art/props/turning_tree.png
      - pixel_kit:art/props/turning_dark_tree.png
      - pixel_kit:art/props/turning_tree.png
      - pixel_kit:art/props/gold_tree.png
  turning_big_tree: {like: big_tree, counts_as: big_tree, sprites: ["pixel_kit:art/props/turning_big_tree.png"]}
  turning_blossom_tree: {like: blossom_tree, counts_as: blossom_tree, sprites: ["pixel_kit:art/props/green_apple_tree.png"]}
  turning_bush: {like: bush, counts_as: bush, sprites: ["pixel_kit:art/props/turning_bush.png", "pixel_kit:art/props/berry_bush.png"]}
  turning_forest_tree:
    like: forest_tree
    counts_as: forest_tree
    sprites:
      - pixel_kit:art/props/turning_forest_tree.png
      - pixel_kit:art/props/forest_tree.png
      - pixel_kit:art/props/turning_forest_beech.png
  turning_marsh_tree:
    like: marsh_tree
    counts_as: marsh_tree
    sprites:
      - pixel_kit:art/props/turning_marsh_tree.png
      - pixel_kit:art/props/turning_marsh_alder.png
  turning_willow: {like: willow, counts_as: willow, sprites: ["pixel_kit:art/props/turning_willow.png"]}

  autumn_grass: {like: grass, counts_as: grass, tiles: "pixel_kit:art/ground/autumn_grass.png"}
  autumn_lawn: {like: lawn, counts_as: lawn, tiles: "pixel_kit:art/ground/autumn_grass.png"}
  autumn_tall_grass:
    like: tall_grass
    counts_as: tall_grass
    tiles: pixel_kit:art/ground/autumn_tall_grass.png
    cover: pixel_kit:art/ground/autumn_tall_grass_cover.png
  autumn_ferns:
    like: ferns
    counts_as: ferns
    tiles: pixel_kit:art/ground/autumn_ferns.png
    cover: pixel_kit:art/ground/autumn_ferns_cover.png
  autumn_reeds:
    like: reeds
    counts_as: reeds
    tiles: pixel_kit:art/ground/autumn_reeds.png
    cover: pixel_kit:art/ground/autumn_reeds_cover.png
  autumn_dune_grass:
    like: dune_grass
    counts_as: dune_grass
    tiles: pixel_kit:art/ground/autumn_dune_grass.png
    cover: pixel_kit:art/ground/autumn_dune_grass_cover.png
  autumn_ash_scrub:
    like: ash_scrub
    counts_as: ash_scrub
    tiles: pixel_kit:art/ground/autumn_ash_scrub.png
    cover: pixel_kit:art/ground/autumn_ash_scrub_cover.png
  autumn_heather:
    like: heather
    counts_as: heather
    tiles: pixel_kit:art/ground/autumn_heather.png
    cover: pixel_kit:art/ground/autumn_heather_cover.png
  autumn_forest_floor: {like: forest_floor, counts_as: forest_floor, tiles: "pixel_kit:art/ground/autumn_forest_floor.png"}
  autumn_marsh: {like: marsh, counts_as: marsh, tiles: "pixel_kit:art/ground/autumn_marsh.png"}
  autumn_fen_turf: {like: fen_turf, counts_as: fen_turf, tiles: "pixel_kit:art/ground/autumn_marsh.png"}
  autumn_clover: {like: clover, counts_as: clover, edges: "pixel_kit:art/ground/autumn_clover.png"}
  autumn_lawn_clover: {like: lawn_clover, counts_as: lawn_clover, edges: "pixel_kit:art/ground/autumn_clover.png"}
  autumn_lavender: {like: lavender, counts_as: lavender, tiles: "pixel_kit:art/ground/autumn_lavender.png"}
  autumn_lawn_lavender: {like: lawn_lavender, counts_as: lawn_lavender, tiles: "pixel_kit:art/ground/autumn_lavender.png"}
  autumn_ledge: {like: ledge, counts_as: ledge, edges: "pixel_kit:art/ground/autumn_ledge.png"}
  autumn_cliff: {like: cliff, counts_as: cliff, edges: "pixel_kit:art/ground/autumn_cliff.png"}
  autumn_cliff_face: {like: cliff_face, counts_as: cliff_face, edges: "pixel_kit:art/ground/autumn_cliff_face.png"}
  autumn_chalk_cliff: {like: chalk_cliff, counts_as: chalk_cliff, edges: "pixel_kit:art/ground/autumn_chalk_cliff.png"}
  autumn_chalk_cliff_face: {like: chalk_cliff_face, counts_as: chalk_cliff_face, edges: "pixel_kit:art/ground/autumn_chalk_cliff_face.png"}
  autumn_hedgerow: {like: hedgerow, counts_as: hedgerow, edges: "pixel_kit:art/ground/autumn_hedgerow.png"}
  autumn_forest_ledge: {like: forest_ledge, counts_as: forest_ledge, edges: "pixel_kit:art/ground/autumn_forest_ledge.png"}
  autumn_forest_path: {like: forest_path, counts_as: forest_path, edges: "pixel_kit:art/ground/autumn_forest_path.png"}
  autumn_dune_turf: {like: dune_turf, counts_as: dune_turf, edges: "pixel_kit:art/ground/autumn_dune_turf.png"}
  autumn_path: {like: path, counts_as: path, edges: "pixel_kit:art/ground/autumn_path.png"}
  autumn_hedge: {like: hedge, counts_as: hedge, edges: "pixel_kit:art/buildings/autumn_hedge.png"}
  autumn_lily_pad: {like: lily_pad, counts_as: lily_pad, tiles: "pixel_kit:art/ground/autumn_lily_pad.png"}
  autumn_sea: {like: sea, counts_as: sea, edges: "pixel_kit:art/ground/autumn_sea.png"}
  autumn_deep_sea: {like: deep_sea, counts_as: deep_sea, edges: "pixel_kit:art/ground/autumn_deep_sea.png"}
  autumn_summit_lawn: {like: summit_lawn, counts_as: summit_lawn, edges: "pixel_kit:art/ground/autumn_summit_turf.png"}
  autumn_flowers_red: {like: flowers_red, counts_as: flowers_red, tiles: "pixel_kit:art/ground/fallen_leaves.png"}
  autumn_flowers_white: {like: flowers_white, counts_as: flowers_white, tiles: "pixel_kit:art/ground/fallen_leaves.png"}
  autumn_lawn_daisies: {like: lawn_daisies, counts_as: lawn_daisies, tiles: "pixel_kit:art/ground/fallen_leaves.png"}
  autumn_lawn_poppies: {like: lawn_poppies, counts_as: lawn_poppies, tiles: "pixel_kit:art/ground/fallen_leaves.png"}
  autumn_marl_thrift: {like: marl_thrift, counts_as: marl_thrift, tiles: "pixel_kit:art/ground/fallen_leaves.png"}
  autumn_marl_campion: {like: marl_campion, counts_as: marl_campion, tiles: "pixel_kit:art/ground/fallen_leaves.png"}
  autumn_bluebells: {like: bluebells, counts_as: bluebells, tiles: "pixel_kit:art/ground/fallen_leaves.png"}
  autumn_tree:
    like: tree
    counts_as: tree
    sprites:
      - pixel_kit:art/props/gold_tree.png
      - pixel_kit:art/props/amber_tree.png
      - pixel_kit:art/props/red_tree.png
      - pixel_kit:art/props/gold_tree.png
      - pixel_kit:art/props/amber_tree.png
  autumn_big_tree:
    like: big_tree
    counts_as: big_tree
    sprites:
      - pixel_kit:art/props/amber_big_tree.png
      - pixel_kit:art/props/red_big_tree.png
  autumn_blossom_tree: {like: blossom_tree, counts_as: blossom_tree, sprites: ["pixel_kit:art/props/ripe_apple_tree.png"]}
  autumn_bush: {like: bush, counts_as: bush, sprites: ["pixel_kit:art/props/autumn_bush.png", "pixel_kit:art/props/autumn_berry_bush.png"]}
  autumn_forest_tree:
    like: forest_tree
    counts_as: forest_tree
    sprites:
      - pixel_kit:art/props/red_forest_tree.png
      - pixel_kit:art/props/gold_forest_beech.png
      - pixel_kit:art/props/amber_forest_tree.png
  autumn_marsh_tree:
    like: marsh_tree
    counts_as: marsh_tree
    sprites:
      - pixel_kit:art/props/autumn_marsh_tree.png
      - pixel_kit:art/props/autumn_marsh_alder.png
  autumn_willow: {like: willow, counts_as: willow, sprites: ["pixel_kit:art/props/autumn_willow.png"]}
  autumn_ancient_oak: {like: ancient_oak, counts_as: ancient_oak, sprites: ["pixel_kit:art/props/autumn_ancient_oak.png"]}
  autumn_bramble: {like: bramble, counts_as: bramble, sprites: ["pixel_kit:art/props/autumn_bramble.png"]}
  autumn_sunflower: {like: sunflower, counts_as: sunflower, sprites: ["pixel_kit:art/props/autumn_sunflower.png"]}
  autumn_planter: {like: planter, counts_as: planter, sprites: ["pixel_kit:art/buildings/autumn_planter.png"]}
  new_snow: {like: trodden_snow, counts_as: thawed_turf}

backdrops:
  turning_meadow: {image: "pixel_kit:art/backdrops/turning_meadow.png", platform: "pixel_kit:art/backdrops/turning_meadow_platform.png"}
  turning_town: {image: "pixel_kit:art/backdrops/turning_town.png", platform: "pixel_kit:art/backdrops/turning_town_platform.png"}
  turning_forest: {image: "pixel_kit:art/backdrops/turning_forest.png", platform: "pixel_kit:art/backdrops/turning_forest_platform.png"}
  autumn_meadow: {image: "pixel_kit:art/backdrops/autumn_meadow.png", platform: "pixel_kit:art/backdrops/autumn_meadow_platform.png"}
  autumn_town: {image: "pixel_kit:art/backdrops/autumn_town.png", platform: "pixel_kit:art/backdrops/autumn_town_platform.png"}
  autumn_forest: {image: "pixel_kit:art/backdrops/autumn_forest.png", platform: "pixel_kit:art/backdrops/autumn_forest_platform.png"}
  autumn_marsh: {image: "pixel_kit:art/backdrops/autumn_marsh.png", platform: "pixel_kit:art/backdrops/autumn_marsh_platform.png"}
