# The first four chimes each ring a season. These test badges, so a save needs no flag to have them.
patch:
  menu_entries: {chimes: {when: &autumn has badge honey_chime}}
  screens:
    chimes:
      rows:
        autumn: {when: *autumn}
        winter: {when: &winter has badge tide_chime}
        spring: {when: &spring has badge candle_chime}
        summer: {when: &summer has badge spark_chime}
  battle_entries:
    ring_autumn: {when: *autumn}
    ring_winter: {when: *winter}
    ring_spring: {when: *spring}
    ring_summer: {when: *summer}
  # The last four each make one of those seasons stronger.
  map_states:
    deep_autumn: {when: season is autumn and has badge page_chime}
    hard_winter: {when: season is winter and has badge slate_chime}
    fierce_summer: {when: season is summer and has badge glass_chime}
    full_spring: {when: season is spring and has badge frost_chime}
