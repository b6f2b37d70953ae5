palettes:
  turning_further:
    like: turning
    coats:
      crowns: {ramps: [[281020, 603030, b8742c, ecb434, fce070, fffad0], [102030, 28484c, 50843c, ccac38, f8c858, fff8c0]]}
      leaves: {pattern: "seasons:art/autumn_leaves.png"}
  first_frost:
    like: turning
    coats:
      frost: {terrains: [thawed_turf], hues: [40, 175], ramps: [[202840, 485870, 78909c, a8c4c0, e0f0f0, ffffff]]}
      leaves: {terrains: [snow]}

  # Apart from the rung autumn's, so that ringing that still ripples, and its end does not.
  lasting_autumn: {like: autumn, ripple: null}
  lasting_autumn_inside: {like: autumn_inside, ripple: null}
  new_snow: {like: lasting_autumn, swap: {thawed_turf: snow}}

patch:
  regions:
    bell_country: {palettes: {turning: badges >= 4, autumn: summit_tuesday_asleep or year_turned}}
