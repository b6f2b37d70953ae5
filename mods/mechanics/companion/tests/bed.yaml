# A room that the companion may not enter, and a hook on talking to it.
maps:
  parlour:
    name: Parlour
    style: indoor
    legend: {".": floor}
    grid: "....."
    spots: {door: [1, 0]}
    warps: {out: {at: [0, 0], to: field, spot: start}}
    triggers: {no_pets: {script: no_pets}}

hooks:
  count: {on: greeted, script: count}

patch:
  maps:
    field:
      warps: {parlour: {at: [10, 3], to: parlour, spot: door}}
