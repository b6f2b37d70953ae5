# The weathers that only abilities start, and the statuses by which abilities remember things.
rules:
  entry_on_gain: true

fields:
  harsh_sun:
    name: harsh sun
    group: weather
    animation: sunshine
    firm: true
    counts_as: [sun]
    effect: >-
      Damage is multiplied by 1.5 for {types.fire} moves. If the move is a damaging {types.water} move, the move fails.
      The holder is immune to freeze.
      When its ability changes, if the number of creatures with {abilities.desolateland} is 0, this effect ends.
    start_line: The sun turns pitiless.
    end_line: The sun relents.
  heavy_rain:
    name: heavy rain
    group: weather
    animation: rain
    firm: true
    counts_as: [rain]
    effect: >-
      Damage is multiplied by 1.5 for {types.water} moves. If the move is a damaging {types.fire} move, the move fails.
      When its ability changes, if the number of creatures with {abilities.primordialsea} is 0, this effect ends.
    start_line: The rain comes down in sheets.
    end_line: The deluge passes.
  strong_winds:
    name: strong winds
    group: weather
    animation: breeze
    firm: true
    effect: >-
      If the holder is {types.flying} type, damage taken from {types.electric|ice|rock} moves is halved.
      When its ability changes, if the number of creatures with {abilities.deltastream} is 0, this effect ends.
    start_line: A gale circles overhead.
    end_line: The gale blows itself out.

statuses:
  stoked:
    name: Stoked
    verb: stoke {target}
    adjective: stoked
    volatile: true
    lines: {start: "{creature} drinks in the flames.", end: ""}
  lightened:
    name: Lightened
    verb: lighten {target}
    adjective: lightened
    volatile: true
    lines: {start: "{creature} feels lighter.", end: ""}
  sluggishness:
    name: Sluggishness
    verb: make {target} sluggish
    adjective: sluggish
    volatile: true
    turns: [5, 5]
    lines: {start: "{creature} is slow to warm up.", end: "{creature} has warmed up."}
  loafing:
    name: Loafing
    verb: make {target} loaf
    adjective: loafing
    volatile: true
    turns: [2, 2]
    lines: {start: "", end: ""}
  dithering:
    name: Dithering
    verb: make {target} dither
    adjective: dithering
    volatile: true
    lines: {start: "", end: ""}
