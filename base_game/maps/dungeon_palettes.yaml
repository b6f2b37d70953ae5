# The dungeons' own floors and hedges, for the coats that pick terrains by name. Yew is evergreen.
patch:
  palettes:
    spring:
      coats:
        greens: {skip: [yew_hedge]}
        petals: {terrains: {add: [maze_gravel]}}
        blossom: {terrains: {add: [yew_hedge, topiary_cone, topiary_bird]}}
    summer:
      coats:
        greens: {skip: {add: [yew_hedge]}}
        baked: {terrains: {add: [maze_gravel]}}
    turning:
      coats:
        greens: {skip: [yew_hedge]}
        leaves: {terrains: {add: [maze_gravel]}}
    autumn:
      coats:
        greens: {skip: {add: [yew_hedge]}}
        leaves: {terrains: {add: [maze_gravel]}}
    winter:
      coats:
        greens: {skip: {add: [yew_hedge]}}
        pale_ground: {terrains: {add: [maze_gravel]}}
        yew: {terrains: [yew_hedge, topiary_cone, topiary_bird], hues: [65, 200], ramps: [[081820, 1c4048, 488080, d8ecf0, ffffff, ffffff]]}
    spring_inside:
      coats:
        plants: {terrains: {add: [cistern_ferns]}}
        damp: {terrains: &floors {add: [cistern_floor, cellar_floor, foundry_floor]}}
    summer_inside: {coats: {dust: {terrains: *floors}}}
    autumn_inside:
      coats:
        plants: {terrains: {add: [cistern_ferns]}}
        leaves: {terrains: *floors}
    winter_inside:
      coats:
        plants: {terrains: {add: [cistern_ferns]}}
        frost: {terrains: *floors}
