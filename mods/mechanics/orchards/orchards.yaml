# A bed remembers what was planted and when it will be ripe. Its states follow from the time played, so it grows
# while the player is elsewhere.
values:
  grows_for: {of: item, start: 10, description: Minutes of play from planting to harvest.}
  crop: {of: item, start: 3, description: "How many a harvest gives. Watering adds half as many again."}
  planted: {of: entity, holds: items}
  leafy_at: {of: entity}
  ripe_at: {of: entity}
  watered: {of: entity, holds: flag}

prefabs:
  fruit_bed:
    picture: bare_bed
    body: true
    talk: A bed of soft soil. Fruit would grow here.
    use:
      ask: The soil is soft.
      ways:
        plant: {label: Plant some fruit, category: fruit, script: plant}
    states:
      sown:
        when: entity.planted
        picture: seedling_bed
        talk: {script: inspect}
        use:
          ask: "The {entity.planted} looks thirsty."
          ways:
            water: {label: Water it, item: watering_can, when: not entity.watered, script: water}
      leafy: {when: entity.planted and played.seconds >= entity.leafy_at, picture: leafy_bed}
      ripe:
        when: entity.planted and played.seconds >= entity.ripe_at
        picture: rosehip_bed
        talk: {script: harvest}
        use: false
      ripe_sloes: {when: entity.planted is sloe and played.seconds >= entity.ripe_at, picture: sloe_bed}

item_categories:
  fruit: {name: Fruit, last: true}

items:
  rosehip:
    name: Rosehip
    category: fruit
    description: Sharp and red. It grows quickly.
    price: 40
    effect: Restores 15 HP.
    icon: art/rosehip.png
    values: {grows_for: 5}
  sloe:
    name: Sloe
    category: fruit
    description: Too sour to eat, but shops pay well for it.
    price: 160
    icon: art/sloe.png
    values: {grows_for: 20, crop: 4}
  watering_can:
    name: Watering Can
    description: A watered bed gives a larger harvest.
    icon: art/watering_can.png

terrains:
  bare_bed: {tiles: art/bare_bed.png}
  seedling_bed: {sprites: art/seedling_bed.png}
  leafy_bed: {sprites: art/leafy_bed.png}
  rosehip_bed: {sprites: art/rosehip_bed.png}
  sloe_bed: {sprites: art/sloe_bed.png}

events:
  harvested: {subjects: [entity, item], description: The player has picked a bed's fruit.}
