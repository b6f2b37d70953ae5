An empty bed says what it wants:
  steps:
    - talk: bed
      says: Fruit would grow here.

Fruit is planted, grows across a reload, and is picked:
  given: {bag: {plum: 1, rosehip: 1}}
  steps:
    - talk: bed
    - choose: Plant some fruit
    - choose: Plum
      says: tucks the Plum into the soil
      bag: {plum: 0, rosehip: 1}
    - talk: bed
      says: The Plum is very nearly ripe.
      screenshot: orchard_planted.png
    - reload: true
    - wait: 61
    - talk: bed
      bag: {plum: 2}
      expect: plum_harvests == 1
      entities: {bed: {values: {planted: none}}}

Watering, from the bag too, makes the harvest larger:
  given: {bag: {plum: 1, watering_can: 1}, at: [4, 3], facing: up}
  steps:
    - use: plum
      entities: {bed: {values: {planted: plum}}}
    - use: watering_can
      says: The soil drinks it all.
    - talk: bed
      never_says: thirsty
    - wait: 61
    - talk: bed
      bag: {plum: 3, watering_can: 1}

A bed that starts ripe is bare once it is picked:
  steps:
    - talk: wild_bed
      bag: {sloe: 4}
    - reload: true
    - talk: wild_bed
      says: The soil is soft.
