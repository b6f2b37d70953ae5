maps:
  port_marl:
    name: port_marl
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_hushwood: [1, 0]
      from_gullstrand: [4, 0]
    warps:
      to_hushwood: {at: [0, 0], to: hushwood, spot: from_port_marl}
      to_gullstrand: {at: [5, 0], to: gullstrand, spot: from_port_marl}
