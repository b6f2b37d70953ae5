regions:
  bell_country:
    name: The Bell Country
    picture: art/region.png
    places:
      home_town: {at: [36, 128], description: "A mill, a well, and home."}
      thimble_meadow: {at: [42, 94], kind: wild, description: "Long grass, a brook, and somebody's washing."}
      glimmer_hollow: {at: [64, 62], description: A cave that keeps its own lights on.}
      honeywick:
        at: [104, 58]
        description: Bees, orchards and Bryony's glasshouse.
      hushwood: {at: [146, 74], description: An old wood. Keep to the path.}
      maze_hedges: {at: [158, 56], kind: landmark, includes: [maze_court, maze_cistern], description: "Two went in. The attendant would like to go home."}
      port_marl: {at: [190, 90], description: "A harbour, with Osk's bell in its boathouse."}
      gullstrand: {at: [182, 128], description: "Sand, gulls and the ferry jetty."}
      cellar_landing: {at: [212, 122], kind: cave, includes: [cellar_vault, cellar_deep, cellar_loft], description: "Darker than it has any right to be."}
      candlefen: {at: [254, 138], description: "A village in the marsh, where Yew keeps the chapel."}
      tarry_locks: {at: [270, 124], kind: wild, description: "Two locks, one boat, and not quite enough water."}
      brassbridge: {at: [262, 108], description: "The city of trams and clocks. It has two wardens."}
      hoppers_holloway: {at: [282, 95], kind: wild, description: "Hop gardens, cut in two by a lane."}
      deepdelve: {at: [276, 80], kind: cave, description: "A mine with a village in it, and Dagna's Quarry Hall."}
      pendle_incline: {at: [297, 73], kind: wild, description: "A slate quarry. Slow going up, and very quick coming down."}
      kiln_slopes: {at: [318, 76], description: "Potteries on a volcano, under Ferro's Furnace Hall."}
      high_summering: {at: [312, 59], kind: wild, description: "Grass between the ash and the snow, mostly under cheese."}
      foundry_shop:
        at: [333, 95]
        kind: cave
        description: Where the nine bells were cast. You will hear it before you see it.
        includes: [foundry_floor, foundry_loft, foundry_pit]
      rimeside: {at: [296, 46], description: "The last village, and Ilka's ice house."}
      winters_keep: {at: [328, 36], description: Three winters have to be somewhere.}
      yearbell_summit:
        at: [354, 20]
        kind: landmark
        description: Where the Year Bell hangs.
        includes: [yearbell_dusk]
        known: has badge honey_chime
      frost_fair: {at: [22, 142], kind: landmark, description: It is only there while the ice bears., includes: [long_mere, mere_hut]}
      party_orchard: {hidden: true}
