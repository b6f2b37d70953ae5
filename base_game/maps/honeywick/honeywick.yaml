maps:
  honeywick:
    name: honeywick
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_hushwood: [1, 0]
    warps:
      to_hushwood: {at: [0, 0], to: hushwood, spot: from_honeywick}
