maps:
  winters_keep:
    name: winters_keep
    legend: {".": grass}
    grid: |
      ......
    spots:
      from_rimeside: [1, 0]
      from_yearbell_summit: [4, 0]
    warps:
      to_rimeside: {at: [0, 0], to: rimeside, spot: from_winters_keep}
      to_yearbell_summit: {at: [5, 0], to: yearbell_summit, spot: from_winters_keep}
