# Apart from the rung autumn's, so that ringing that still ripples, and its end does not.
palettes:
  lasting_autumn: {like: autumn, ripple: null}
  lasting_autumn_inside: {like: autumn_inside, ripple: null}
  new_snow: {like: lasting_autumn, swap: {thawed_turf: snow}}

patch:
  regions:
    bell_country: {palettes: {turning: badges >= 4, autumn: summit_tuesday_asleep or year_turned}}
