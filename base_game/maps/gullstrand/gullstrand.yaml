maps:
  gullstrand:
    name: gullstrand
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_port_marl: [1, 0]
      from_candlefen: [4, 0]
    warps:
      to_port_marl: {at: [0, 0], to: port_marl, spot: from_gullstrand}
      to_candlefen: {at: [5, 0], to: candlefen, spot: from_gullstrand}
