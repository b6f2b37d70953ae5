# The first four chimes each ring a season. These test badges, so a save needs no flag to have them.
patch:
  battle_entries:
    ring_autumn: {when: has badge honey_chime}
    ring_winter: {when: has badge tide_chime}
    ring_spring: {when: has badge candle_chime}
    ring_summer: {when: has badge spark_chime}
  # The last four each make one of those seasons stronger.
  map_states:
    deep_autumn: {when: season is autumn and has badge page_chime}
    hard_winter: {when: season is winter and has badge slate_chime}
    fierce_summer: {when: season is summer and has badge glass_chime}
    full_spring: {when: season is spring and has badge frost_chime}
