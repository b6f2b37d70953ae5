# The totals are 190 for pebble and 160 for toadstool; 200 for sprout, 210 for flurry, and 265 for crag and bloom.
# Bands of 50 make three pairs, each of which can only swap.
values:
  met: {holds: creatures}
  first_met: {holds: creatures}

creatures:
  relic: {like: pebble, name: Relic, values: {unshuffled: true}}

encounter_tables:
  only_sprouts: {encounters: {sprout: {levels: [5, 5]}}}
