maps:
  brassbridge:
    name: brassbridge
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_candlefen: [1, 0]
      from_deepdelve: [4, 0]
    warps:
      to_candlefen: {at: [0, 0], to: candlefen, spot: from_brassbridge}
      to_deepdelve: {at: [5, 0], to: deepdelve, spot: from_brassbridge}
