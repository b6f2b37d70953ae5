maps:
  deepdelve:
    name: deepdelve
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_brassbridge: [1, 0]
      from_kiln_slopes: [4, 0]
    warps:
      to_brassbridge: {at: [0, 0], to: brassbridge, spot: from_deepdelve}
      to_kiln_slopes: {at: [5, 0], to: kiln_slopes, spot: from_deepdelve}
