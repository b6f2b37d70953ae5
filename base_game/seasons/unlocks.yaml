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
