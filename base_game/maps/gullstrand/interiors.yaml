maps:
  gull_cave:
    name: The Brothers' Cave
    style: indoor
    music: lament
    backdrop: cave
    legend:
      "#": cave_wall
      ".": cave_floor
      "x": cave_exit
      "c": crystal
      "s": stalagmite
    grid: |
      ###############
      ###############
      ###############
      #####....######
      ###.......c.###
      ##.c.........##
      ##...........##
      ###........c.##
      ###.s.......###
      ####.....######
      #######.#######
      #######x#######
    props:
      beached_boat: {at: [4, 4], terrain: beached_boat}
      crate: {at: [9, 5], terrain: crate}
      rope_coil: {at: [3, 7], terrain: rope_coil}
      cave_sign: {at: [7, 3], terrain: cave_sign}
    spots:
      door: [7, 10]
    warps:
      door: {at: [7, 11], to: gullstrand, spot: cave_step}
    pickups:
      treasure: {at: [10, 6], item: horseshoe}
    npcs:
      slate: {at: [7, 3], script: gull_slate}
      crate:
        at: [9, 5]
        dialogue: "“PIRATE STORES. KEEP OUT, MUM.” Inside are two wooden swords and a very old biscuit."
