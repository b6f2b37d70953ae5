# What answers to a season. The map states in ringing.yaml swap the terrains.
terrains:
  still_water: {under: grass, edges: art/still_water.png, animated: true, solid: true}
  still_ice: {like: "pixel_kit:ice", values: {holds_season: true}}
  thicket: {under: grass, sprites: art/thicket.png, solid: true}
  bare_thicket: {under: grass, tiles: art/bare_thicket.png, road: true, step: step_grass, values: {holds_season: true}}
  vine_shoot: {under: cliff_face, tiles: art/vine_shoot.png, solid: true}
  grown_vine: {under: cliff_face, tiles: art/grown_vine.png, road: true, step: step_grass, values: {holds_season: true}}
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
