maps:
  hushwood:
    name: hushwood
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_honeywick: [1, 0]
      from_port_marl: [4, 0]
    warps:
      to_honeywick: {at: [0, 0], to: honeywick, spot: from_hushwood}
      to_port_marl: {at: [5, 0], to: port_marl, spot: from_hushwood}
