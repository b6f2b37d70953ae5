messages:
  type_chart: Type chart
  chart_corner: "Move↓ Foe→"
  chart_key: "▲ more   ▼ less   × none"
  chart_more: "{attack} moves do more to {defence}: {factor}"
  chart_less: "{attack} moves do less to {defence}: {factor}"
  chart_none: "{attack} moves do nothing to {defence}."
  chart_usual: "{attack} moves do the usual to {defence}."
  factor: "×{factor}"
  takes_more: Weak to
  takes_less: Resists
  takes_none: Immune to
  takes_usual: Every type does the usual to it.
