maps:
  candlefen:
    name: candlefen
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_gullstrand: [1, 0]
      from_brassbridge: [4, 0]
    warps:
      to_gullstrand: {at: [0, 0], to: gullstrand, spot: from_candlefen}
      to_brassbridge: {at: [5, 0], to: brassbridge, spot: from_candlefen}
