About half of a species are female:
  steps:
    - run: count_females
      expect: females > 35 and females < 65

A species' own odds decide its gender:
  steps:
    - run: gifts
      says: This one is Female.
      party: [{attributes: {gender: none}}, {attributes: {gender: female}}]

An evolution can depend on gender:
  given:
    party:
      - {creature: pebble, level: 11, attributes: {gender: female}}
      - {creature: pebble, level: 11, attributes: {gender: male}}
  steps:
    - run: grow_all
      party: [{creature: pebble, level: 12}, {creature: crag, attributes: {gender: male}}]
    - press: [menu]
    - choose: Party
      screenshot: party.png
    - press: [confirm]
    - choose: Details
      says: "Gender: Female"
      screenshot: details.png

Creatures from before the pack get a gender:
  given:
    packs: {remove: [genders]}
    party: [{creature: flurry}]
  steps:
    - reload_with: {add: [genders]}
      lead: {attributes: {gender: female}}
