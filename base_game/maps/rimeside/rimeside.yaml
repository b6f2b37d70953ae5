maps:
  rimeside:
    name: rimeside
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_kiln_slopes: [1, 0]
      from_winters_keep: [4, 0]
    warps:
      to_kiln_slopes: {at: [0, 0], to: kiln_slopes, spot: from_rimeside}
      to_winters_keep: {at: [5, 0], to: winters_keep, spot: from_rimeside}
