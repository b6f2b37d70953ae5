# Level caps keep just ahead of the next warden, and lift once the year has turned.
patch:
  values: {first_level_cap: {start: 17}}
  rules:
    level_limits:
      cap: first_level_cap + level_cap_per_badge * badges if level_caps and not year_turned else 1000
