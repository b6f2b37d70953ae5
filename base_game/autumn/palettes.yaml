palettes:
  turning_further:
    over: turning
    coats:
      gold:
        terrains: [tree, big_tree, bush]
        hues: [65, 230]
        ramps: [[281020, 603030, b8742c, ecb434, fce070, fffad0], [102030, 28484c, 50843c, ccac38, f8c858, fff8c0]]
      more_leaves: {terrains: [grass, cobbles], pattern: "seasons:art/autumn_leaves.png"}
  first_frost:
    over: turning
    coats:
      frost: {terrains: [thawed_turf], hues: [40, 175], ramps: [[202840, 485870, 78909c, a8c4c0, e0f0f0, ffffff]]}
      blown_in: {terrains: [snow], pattern: "seasons:art/first_leaves.png"}

  # Apart from the rung autumn's, so that ringing that still ripples, and its end does not.
  lasting_autumn: {over: autumn}
  lasting_autumn_inside: {over: autumn_inside}
  new_snow:
    over: autumn
    coats:
      snow: {terrains: [thawed_turf], ramps: [[283050, 7080b0, c4d4f0, e4eefc, fcfeff, ffffff]]}

  # A chime cannot melt the real winter.
  spring_in_snow: {over: spring, ripple: ffd8ec, coats: &no_thaw {thaw: {}, tracks: {}, roofs: {}, cracks: {}}}
  summer_in_snow: {over: summer, ripple: fff0a0, coats: *no_thaw}

patch:
  regions:
    bell_country: {palettes: {turning: badges >= 4, autumn: summit_tuesday_asleep or year_turned}}
