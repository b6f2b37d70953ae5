# Each is the total experience of the next level, less that of this one. Level 1 has none.
growth_curves:
  medium:
    next_level: (level + 1) ^ 3 - (level ^ 3 if level > 1 else 0)
  fast:
    next_level: 4 * (level + 1) ^ 3 // 5 - 4 * level ^ 3 // 5
  slow:
    next_level: 5 * (level + 1) ^ 3 // 4 - (5 * level ^ 3 // 4 if level > 1 else 0)
  parabolic:
    next_level: 6 * (level + 1) ^ 3 // 5 - 6 * level ^ 3 // 5 - 30 * level + 85 if level > 1 else 9
  erratic:
    next_level: >-
      (level + 1) ^ 3 * (990 - 10 * level if level < 50 else 745 - 5 * level if level < 68
      else 795 - 5 * level if level > 97 else (1901 - 10 * level) // 3) // 500
      - level ^ 3 * (0 if level == 1 else 1000 - 10 * level if level < 51 else 750 - 5 * level if level < 69
      else 305 if level > 98 else (1911 - 10 * level) // 3) // 500
  fluctuating:
    next_level: >-
      (level + 1) ^ 3 * (24 + (level + 2) // 3 if level < 15 else 15 + level if level < 35
      else 32 + (level + 1) // 2) // 50
      - level ^ 3 * (24 + (level + 1) // 3 if level < 16 else 14 + level if level < 36 else 32 + level // 2) // 50
