A starter, a gift and a trade each take a spec:
  given:
    values: {watching: true}
  steps:
    - run: first_pick
    - choose: Sprout
    - {choose: "Yes", says: "Welcome, Sprout."}
    - {run: gift, says: "Welcome, Flint.", party: [{level: 5}, {level: 9, form: wet, item: berry}]}
    - run: swap
    - {choose: Flint, says: "Welcome, Flint.", bag: {berry: 1}, party: [{}, {nickname: Flint, item: berry}]}

A trainer's member is a spec:
  given:
    party: [{creature: sprout}]
  steps:
    - {trainer: collector, says: Drip, foe: {types: [water], attributes: {coat: gold}}}

A roamer is the creature that its encounter describes, through a save, and a catch keeps its item:
  given:
    party: [{creature: pebble}]
    map: meadow
    at: edge
    bag: {net: 1}
    values: {watching: true}
  steps:
    - reload: true
    - {walk: [right], says: [Met Toadstool., "Start, wild: Yes."], foe: {hp: 3}}
    - item: net
      says: [Used Net on ''., "Welcome, Toadstool."]
      party: [{}, {item: potion, attributes: {coat: gold}}]

A hook can replace each creature that is made:
  given:
    party: [{creature: pebble}]
    values: {swapping: true}
  steps:
    - {run: gift, party: [{}, {creature: flurry, level: 9}]}
    - {trainer: collector, foe: {creature: flurry, level: 3}}

A hook's script can battle a creature that it built, and the battle's first events come in time:
  given:
    party: [{creature: pebble}]
    bag: {net: 1}
    values: {watching: true}
  steps:
    - {press: [confirm], says: Met Catch., foe: {nickname: Catch, hp: 3}}

Items that are used outside battle raise their event:
  given:
    party: [{creature: sprout, hp: 1}]
    bag: {potion: 1, sun_stone: 1}
    values: {watching: true}
  steps:
    - {use: potion, says: Used Potion on 'Sprout'.}
    - {use: sun_stone, says: [Now a Bloom., Used Sun Stone on 'Bloom'.]}
