A made foe keeps what the battle left, under every name that holds it:
  given: &armed {party: [{creature: pebble, level: 10, moves: [tackle, spores]}], bag: {net: 1}, rolls: {accuracy: always, flee: always}}
  steps:
    - {run: fight, move: spores}
    - {press: [down, right, confirm], says: [", none.", Crag is remembered.], expect: not held}

A caught foe is the owned one:
  given: *armed
  steps:
    - {run: fight, move: spores}
    - {item: net, says: [", party.", Crag is remembered.], expect: held.species is crag and joins == 1}

A battle with a named creature leaves the script's creature alone:
  given: *armed
  steps:
    - {run: fight_by_name, item: net, says: Still Pebble.}

A stashed foe keeps its wounds until it is caught out of the stash:
  given: *armed
  steps:
    - {run: hide, expect: index.caught == 1 and joins == 0}
    - {run: seek, move: spores}
    - {press: [down, right, confirm], says: Now in stash., stashes: {den: [{status: poison}]}}
    - {run: seek, foe: {status: poison}}
    - item: net
      says: Now in party.
      stashes: {den: []}
      party: [{}, {creature: crag, status: poison}]
      expect: index.caught == 2 and joins == 1

One of the party refuses aloud to be fought:
  given: *armed
  steps:
    - {run: fight_own, says: Pebble is yours, in_battle: false}

A creature that a hook has given is not fought:
  given: *armed
  steps:
    - {set: {hook: give}, meet: {creature: flurry}, in_battle: false, party: [{}, {nickname: Gift}]}

The script follows a foe that a hook has replaced:
  given: *armed
  steps:
    - {set: {hook: swap}, run: fight, item: net, says: ", party.", party: [{}, {creature: flurry}]}

The end of a battle is about its wild foe:
  given: *armed
  steps:
    - {set: {hook: watch}, meet: {creature: toadstool, level: 2}, fight: true, says: "Foe: 'Toadstool', none, 0."}
    - {meet: {creature: flurry}, item: net, says: "Foe: 'Flurry', party, 1."}

A rule sends away those in sight, and they return when it ends:
  given: {party: [{creature: pebble, level: 9}], map: route, at: far}
  steps:
    - {set: {repel: 1}, walk: [right 10], wait: 5, in_battle: false}
    - {set: {repel: 0}, wait: 15, in_battle: true}

A rule sees the creature that was rolled:
  given: {party: [{creature: pebble, level: 3}], map: route, at: edge, values: {repel: 1}}
  steps:
    - {wait: 15, foe: {creature: toadstool}}

A rule keeps away those unseen, but not a script's:
  given: {party: [{creature: pebble, level: 9}], map: route, at: edge, values: {repel: 1}, packs: {add: [unseen]}}
  steps:
    - {walk: [right 2], in_battle: false}
    - {run: radar, foe: {creature: toadstool, level: 3}}
    - {fight: true}
    - {set: {repel: 0}, walk: [right], in_battle: true}

A name that holds a map reads its present values and its neighbours:
  given: {map: route, at: far}
  steps:
    - {run: survey, says: [Field has 0., Ridge has 7., Ridge leads to Route with 3.]}
