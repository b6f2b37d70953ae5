# What answers to a season. The map states in ringing.yaml swap the terrains.
terrains:
  still_water: {<<: &ground {under: grass, adapts: true}, edges: art/still_water.png, animated: true, solid: true}
  still_ice: {<<: *ground, edges: art/still_ice.png, carries: onward, road: true, step: step_stone, values: &holds {holds_season: true}}
  thicket: {<<: *ground, sprites: art/thicket.png, solid: true}
  bare_thicket: {<<: *ground, tiles: art/bare_thicket.png, road: true, step: step_grass, values: *holds}
  vine_shoot: {under: cliff_face, adapts: true, tiles: art/vine_shoot.png, solid: true}
  grown_vine: {under: cliff_face, adapts: true, tiles: art/grown_vine.png, road: true, step: step_grass, values: *holds}
  mire: {<<: *ground, edges: art/mire.png, animated: true, solid: true}
  baked_mire: {<<: *ground, edges: art/baked_mire.png, road: true, step: step_stone, values: *holds}
  hollow: {<<: *ground, edges: art/hollow.png, solid: true}
  leafy_hollow: {<<: *ground, edges: art/leafy_hollow.png, road: true, step: step_grass, values: *holds}
  cracked_rock: {<<: *ground, sprites: art/cracked_rock.png, solid: true}
  split_rock: {<<: *ground, tiles: art/split_rock.png, road: true, step: step_stone, values: *holds}
  old_ice: {<<: *ground, sprites: art/old_ice.png, solid: true}
  melted_ice: {<<: *ground, edges: art/melted_ice.png, road: true, step: step_water, values: *holds}
  lily_water: {<<: *ground, edges: art/lily_water.png, animated: true, solid: true}
  lily_pads: {under: lily_water, tiles: art/lily_pads.png, road: true, step: step_water, values: *holds}
  green_pear_tree: {sprites: art/green_pear_tree.png, shadow: &shadow "pixel_kit:art/props/shadow_small.png"}
  ripe_pear_tree: {sprites: art/ripe_pear_tree.png, shadow: *shadow}
  picked_pear_tree: {sprites: art/picked_pear_tree.png, shadow: *shadow}

values:
  fruit: {of: entity, holds: items, start: summer_pear}

prefabs:
  fruit_tree:
    picture: green_pear_tree
    body: true
    talk: The fruit is small and hard. It wants a hot day.
    states:
      ripe: {when: season is summer, picture: ripe_pear_tree, talk: {script: pick_fruit}}
      picked: {when: entity.picked_clean, picture: picked_pear_tree, talk: Nothing is left but leaves.}

items:
  summer_pear:
    name: Summer Pear
    description: Ripened in a moment, and still warm.
    icon: art/summer_pear.png
    effect: Restores half of its max HP.
