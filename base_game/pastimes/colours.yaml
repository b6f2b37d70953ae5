specs:
  odd_terracko: {creature: terracko, level: 34, attributes: {colouring: rare}}

items:
  test_tile:
    name: Test Tile
    category: key_items
    description: Every colour that autumn is not. Creatures in rare colours turn up eight times as often.
    icon: art/pastimes/test_tile.png

patch:
  scripts:
    announce_rare: {replace: rare_seen}
  # The pack's one recolouring leaves these muddy, so each family takes a dye that suits it.
  creatures:
    wickwing: &bluebell {variants: {colouring: {rare: {recolour: {hue: 190, saturation: 0.95, brightness: 1.15}}}}}
    taperial: *bluebell
    sudsel: *bluebell
    latherott: *bluebell
    coalouse: *bluebell
    bunkerpede: *bluebell
    thimbit: *bluebell
    bobbineer: *bluebell
    tocklet: *bluebell
    grandortoise: *bluebell
    dibbee: &foxglove {variants: {colouring: {rare: {recolour: {hue: 305, saturation: 0.85, brightness: 1.15}}}}}
    skepress: *foxglove
    pailpet: *foxglove
    turretle: *foxglove
    puffleret: *foxglove
    dandelhare: *foxglove
    wispret: *foxglove
    lanteron: *foxglove
    tuffoad: *foxglove
    chesterfoad: *foxglove
    terracko: *foxglove
    amphoragon: *foxglove
    oddsock: *foxglove
    stockturne: *foxglove
    snuffmouse: *foxglove
    dousemouse: *foxglove
    sootlet: &lavender {variants: {colouring: {rare: {recolour: {hue: 245, saturation: 0.7, brightness: 1.15}}}}}
    cinderam: *lavender
    kilnhorn: *lavender
    churnling: *lavender
    dairox: *lavender
    primrouse: *lavender
    pinhog: &marigold {variants: {colouring: {rare: {recolour: {hue: 30, saturation: 1.1, brightness: 1.15}}}}}
    quilthog: *marigold
    pluglet: *bluebell
    amperboar: *bluebell
    crackerel: *marigold
    nutbuster: *marigold
    besomkit: &bleached {variants: {colouring: {rare: {recolour: {saturation: 0.35, brightness: 1.25}}}}}
    vixweep: *bleached
    knobfawn: *bleached
    hatstag: *bleached
    strawk: *bleached
    dialion: *bleached
    carillion: *bleached
    anvilet: &copper {variants: {colouring: {rare: {recolour: {hue: 135, saturation: 0.85, brightness: 1.15}}}}}
    rhinanvil: *copper
    flaskin: *copper
    thermoguin: *copper
    trowole: *copper
    spadger: *copper
    foldgull: *copper
    origannet: *copper
    pressapin: *copper
    lintlop: &candyfloss {variants: {colouring: {rare: {recolour: {hue: 50, saturation: 1.15, brightness: 1.1, tint: ffe0ec}}}}}
    duvetcub: *candyfloss
    eiderbear: *candyfloss
    jellamp: &verdigris {variants: {colouring: {rare: {recolour: {hue: 110, saturation: 0.9, brightness: 1.1}}}}}
    shadeusa: *verdigris
    purlspin: *verdigris
    cardigantula: *verdigris
