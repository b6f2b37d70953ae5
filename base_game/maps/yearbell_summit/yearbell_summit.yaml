maps:
  yearbell_summit:
    name: yearbell_summit
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_winters_keep: [1, 0]
    warps:
      to_winters_keep: {at: [0, 0], to: winters_keep, spot: from_yearbell_summit}
