No script leaves the party with nobody able to battle:
  given:
    party: [{creature: pebble}, {creature: sprout}]
  steps:
    - {run: knock_out, party: [{hp: 0}, {hp: 1}]}
    - {run: rest_all, party: [{dormant: resting}, {dormant: null}]}
    - {run: pen_up, member: 2, stashes: {pen: []}}
    - {run: put_away, member: 2, storage: []}
    - {run: take_it, member: 2, expect: party.size == 2 and party.able == 1}

Taking the last able member brings one from storage:
  given:
    party: [{creature: pebble}, {creature: sprout, dormant: cocoon}]
    storage: [{creature: bloom, dormant: resting}, {creature: flurry}]
  steps:
    - {run: take_it, member: 1, party: [{creature: flurry}, {creature: sprout}], storage: [{creature: bloom}]}

The last able member is not traded for a dormant creature:
  given:
    party: [{creature: pebble}]
  steps:
    - {run: swap_for_cocoon, says: Cocoon, never_says: Sprout}
    - {choose: Pebble, says: That one won't do., party: [{creature: pebble}]}

Storage does not swap the last able member for a dormant one:
  given:
    party:
      - {creature: pebble}
      - {creature: sprout, dormant: resting}
      - {creature: sprout, dormant: resting}
      - {creature: sprout, dormant: resting}
    storage: [{creature: flurry, dormant: cocoon}]
  steps:
    - {run: open_storage, never_says: Flurry}
    - choose: Cocoon
    - press: [confirm]
    - {choose: Pebble, says: must be able to battle, lead: {creature: pebble}}

A battle leaves out the dormant, who keep their places:
  given:
    party: [{creature: sprout, dormant: resting}, {creature: pebble, level: 20}, {creature: flurry}]
    values: {watching: true}
  steps:
    - {meet: {creature: toadstool}, own: {creature: pebble}}
    - fight: true
      says: Pebble battled.
      never_says: [Sprout battled., Flurry battled.]
      party: [{creature: sprout, experience: 0}, {creature: pebble, experience: "> 0"}, {creature: flurry}]

A stash takes as many as it holds, and keeps them through a save:
  given:
    party: [{creature: pebble}, {creature: sprout, hp: 2}, {creature: flurry}]
  steps:
    - {run: pen_up, member: 2}
    - {run: pen_up, member: 2, expect: stash.pen.full and party.size == 2}
    - {reload: true, stashes: {pen: [{creature: sprout, hp: 2}]}}
    - {run: put_away, member: 2}
    - {expect: storage.size == 1, storage: [{creature: flurry}]}
    - {run: collect, party: [{creature: pebble}, {creature: sprout}], expect: stash.pen.size == 0}

A creature that is taken and given again does not double its item:
  given:
    party: [{creature: pebble}, {creature: sprout, item: berry}]
  steps:
    - {run: take_and_return, member: 2, bag: {berry: 1}, party: [{}, {creature: sprout, item: null}]}
