maps:
  kiln_slopes:
    name: kiln_slopes
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_deepdelve: [1, 0]
      from_rimeside: [4, 0]
    warps:
      to_deepdelve: {at: [0, 0], to: deepdelve, spot: from_kiln_slopes}
      to_rimeside: {at: [5, 0], to: rimeside, spot: from_kiln_slopes}
