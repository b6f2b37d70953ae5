A rod hooks what the map's table has, with its held item, and it can be caught:
  given: &at_the_lake
    party: [{creature: pebble}]
    at: shore
    facing: right
    bag: {sure_rod: 1, deep_rod: 1, bare_hook: 1, net: 1}
  steps:
    - {use: sure_rod, says: A bite!}
    - {choose: Reel in, foe: {creature: flurry, level: 6..7, item: berry}}
    - {item: net, expect: has creature flurry, bag: {sure_rod: 1}}

A stronger rod reaches other creatures:
  given: *at_the_lake
  steps:
    - use: deep_rod
    - {choose: Reel in, foe: {creature: crag}}

A map with no table of its own uses the default:
  given: {party: [{creature: pebble}], map: pond, at: bank, facing: right, bag: {sure_rod: 1}}
  steps:
    - use: sure_rod
    - {choose: Reel in, foe: {creature: toadstool, level: 2}}

A slow hand loses the catch:
  given: *at_the_lake
  steps:
    - use: sure_rod
    - wait: 2
    - {choose: Reel in, says: It got away., in_battle: false}

With no reaction time there is no hurry:
  given: *at_the_lake
  steps:
    - {set: {reaction_time: 0}, use: sure_rod}
    - wait: 10
    - {choose: Reel in, in_battle: true}

Nothing bites without luck, or in an empty table:
  given: *at_the_lake
  steps:
    - {use: bare_hook, says: Not a nibble.}
    - {set: {waters: dead_water}, use: sure_rod, says: Not a nibble., in_battle: false}

A rod needs water ahead:
  given: *at_the_lake
  steps:
    - {face: up, use: sure_rod, says: There is no water}

Pressing confirm at the water offers the rods in the bag:
  given: *at_the_lake
  steps:
    - {press: confirm, says: Fish here?, never_says: Net}
    - choose: Deep Rod
    - {choose: Reel in, foe: {creature: crag}}

With no rod the water offers nothing:
  given: {party: [{creature: pebble}], at: shore, facing: right}
  steps:
    - {press: confirm, never_says: Fish here?}
