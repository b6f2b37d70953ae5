# Fruit grows by the time played, and then hangs green until autumn is rung beside it, or has come for good.
items:
  russet:
    name: Russet
    category: fruit
    description: Rough as a cat's tongue. Nobody forgets who gave them one.
    price: 200
    effect: Restores 50 HP and raises Friendship by 10.
    icon: art/pastimes/russet.png
    values: {grows_for: 8}
  cobnut:
    name: Cobnut
    category: fruit
    description: Getting into it gives a creature its second wind.
    price: 160
    effect: Restores 10 PP.
    icon: art/pastimes/cobnut.png
    values: {grows_for: 10}
  damson:
    name: Damson
    category: fruit
    description: Held until things are bad. It is sharp enough to make anyone run.
    price: 240
    effect: When the holder's HP falls to 1/2 or less, raises the holder's Speed by 2 stages. Used up.
    icon: art/pastimes/damson.png
    values: {grows_for: 12}
  quince:
    name: Quince
    category: fruit
    description: Too hard to eat, so a creature holds it, and throws its temper into something else.
    price: 300
    effect: When hit by a super-effective move, raises the holder's Attack and Sp. Atk by 2 stages. Used up.
    icon: art/pastimes/quince.png
    values: {grows_for: 15, crop: 2}
  medlar:
    name: Medlar
    category: fruit
    description: No good until it has gone over. It has a fellow feeling for the fainted.
    price: 400
    effect: Revives a fainted creature with half of its max HP.
    icon: art/pastimes/medlar.png
    values: {grows_for: 15, crop: 2}

terrains:
  green_bed: {sprites: art/pastimes/green_bed.png}
  russet_bed: {sprites: art/pastimes/russet_bed.png}
  quince_bed: {sprites: art/pastimes/quince_bed.png}

patch:
  items:
    plum: {category: fruit, values: {grows_for: 6}}
    sour_cherry: {category: fruit, values: {grows_for: 6}}
    rosehip:
      description: Held until wanted. The itchy part is for the other fellow.
      effect: When hit by a contact move, the attacker loses 1/4 of its max HP. Used up.
    sloe: {description: It turns the mouth inside out. Mother Sallow of Candlefen has a use for that., values: {grows_for: 10}}
    orchards:watering_can: {category: key_items, description: "Perry's. A watered bed gives half as much again."}
  prefabs:
    fruit_bed:
      talk: A bed of good soil, with nothing to do. Fruit would grow here.
      states:
        green:
          after: leafy
          when: entity.planted and played.seconds >= entity.ripe_at
          picture: green_bed
          talk: "The {entity.planted} is full grown, and as green as a frog. It will stay so until it hears autumn."
        ripe:
          when: entity.planted and played.seconds >= entity.ripe_at and (season is autumn or year_turned)
        ripe_sloes:
          when: (entity.planted is sloe or entity.planted is damson or entity.planted is plum) and played.seconds >= entity.ripe_at and (season is autumn or year_turned)
        ripe_russets:
          when: (entity.planted is russet or entity.planted is medlar or entity.planted is cobnut) and played.seconds >= entity.ripe_at and (season is autumn or year_turned)
          picture: russet_bed
        ripe_quinces:
          when: entity.planted is quince and played.seconds >= entity.ripe_at and (season is autumn or year_turned)
          picture: quince_bed
  scripts:
    inspect: {replace: bed_growing}
  maps:
    home_town:
      entities:
        plum_bed: {prefab: fruit_bed, at: [3, 18], values: {planted: plum}}
        spare_bed: {prefab: fruit_bed, at: [5, 18]}
    honeywick:
      entities:
        russet_bed: {prefab: fruit_bed, at: [28, 33], values: {planted: russet}}
        rosehip_bed: {prefab: fruit_bed, at: [30, 33], values: {planted: rosehip}}
        spare_bed: {prefab: fruit_bed, at: [32, 33]}
    hushwood:
      entities:
        cobnut_bed: {prefab: fruit_bed, at: [15, 35], values: {planted: cobnut}}
        spare_bed: {prefab: fruit_bed, at: [17, 35]}
    port_marl:
      entities:
        sour_cherry_bed: {prefab: fruit_bed, at: [30, 8], values: {planted: sour_cherry}}
        spare_bed: {prefab: fruit_bed, at: [36, 8]}
    candlefen:
      entities:
        sloe_bed: {prefab: fruit_bed, at: [10, 13], values: {planted: sloe}}
        spare_bed: {prefab: fruit_bed, at: [4, 15]}
    brassbridge:
      entities:
        damson_bed: {prefab: fruit_bed, at: [36, 40], values: {planted: damson}}
        spare_bed: {prefab: fruit_bed, at: [38, 40]}
    kiln_slopes:
      entities:
        quince_bed: {prefab: fruit_bed, at: [9, 27], values: {planted: quince}}
        spare_bed: {prefab: fruit_bed, at: [10, 28]}
    rimeside:
      entities:
        medlar_bed: {prefab: fruit_bed, at: [6, 24], values: {planted: medlar}}
        spare_bed: {prefab: fruit_bed, at: [8, 24]}
