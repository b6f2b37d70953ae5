# A room that the companion may not enter, a pond, and a hook on talking to it.
maps:
  parlour:
    name: Parlour
    style: indoor
    legend: {".": floor}
    grid: "....."
    spots: {door: [1, 0]}
    warps: {out: {at: [0, 0], to: field, spot: start}}
    triggers: {no_pets: {script: no_pets}}
  pond:
    name: Pond
    legend: {".": grass, "~": deep}
    grid: "..~~~.."
    spots: {bank: [0, 0]}

items:
  punt: {name: Punt}

terrains:
  deep: {like: water, needs: punt}

hooks:
  count: {on: greeted, script: count}

patch:
  maps:
    field:
      warps: {parlour: {at: [10, 3], to: parlour, spot: door}}
