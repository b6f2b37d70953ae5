values:
  held: {holds: creature}
  danger: {of: map}
  repel: {}
  hook: {options: [idle, give, swap, watch], start: idle}
stashes:
  den: {size: 1, wild: true}
encounter_rules:
  repel: {forbidden_when: repel > 0 and creature.level < party.lead.level}
hooks:
  give: {on: creature_met, when: hook is give, script: give_it}
  swap: {on: creature_met, when: hook is swap, script: swap_it}
  ended: {on: battle_end, when: hook is watch, script: ended}
  joined: {on: creature_joined, script: count_joins}
maps:
  route:
    name: Route
    legend: {".": grass, ",": tall_grass}
    grid: |
      .........,,,
      .........,,,
    spots: {far: [1, 0], edge: [8, 0]}
    warps: {out: {at: [0, 1], to: field, spot: start}}
    values: {danger: 2}
    encounters:
      toadstool: {levels: [3, 3]}
  ridge:
    name: Ridge
    legend: {".": grass}
    grid: "..."
    values: {danger: 7}
    joins: {down: {to: route, edge: down}}
