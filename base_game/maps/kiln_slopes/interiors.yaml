maps:
  kiln_slopes_lodge:
    name: Kiln Slopes Lodge
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_lodge, ".": floor_pale, ":": rug_blue, "c": counter}
    grid: |
      _#############_
      _#############_
      _............._
      _............._
      _ccc.:::::...._
      _....:::::...._
      _....:::::...._
      _............._
      _............._
      _______._______
    props:
      doormat: {at: [7, 9], terrain: doormat}
      healing_hearth: {at: [6, 2], terrain: healing_hearth}
      shop_shelf: {at: [1, 2], terrain: shop_shelf}
      shop_shelf_2: {at: [2, 2], terrain: shop_shelf}
      shop_shelf_3: {at: [3, 2], terrain: shop_shelf}
      cabinet: {at: [11, 2], terrain: cabinet}
      pet_basket: {at: [12, 2], terrain: pet_basket}
      pet_basket_2: {at: [13, 3], terrain: pet_basket}
      round_table: {at: [12, 6], terrain: round_table}
      chair_left: {at: [13, 6], terrain: chair_left}
      picture_hills: {at: [10, 1], terrain: picture_hills}
      wall_clock: {at: [4, 1], terrain: wall_clock}
      glazed_urn: {at: [1, 8], terrain: glazed_urn}
      glazed_urn_2: {at: [13, 8], terrain: glazed_urn}
      clay_pots: {at: [2, 8], terrain: clay_pots}
    spots:
      door: [7, 8]
    warps:
      door: {at: [7, 9], to: kiln_slopes, spot: lodge_step}
    npcs:
      keeper: {at: [7, 3], look: keeper, script: kiln_keeper}
      merchant: {at: [2, 3], look: merchant, script: kiln_merchant}
      nest_boxes: {at: [11, 2], script: nest_boxes}
      reminder:
        at: [11, 6]
        name: Granny Grog
        look: granny
        facing: right
        then: move_reminder
        dialogue: Clay remembers every thumb that ever touched it. Creatures are much the same.
  kiln_slopes_pottery:
    name: Ottoline's Pottery
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_brick, ".": floor_stone, ":": rug_red}
    grid: |
      _#########_
      _#########_
      _........._
      _........._
      _...:::..._
      _...:::..._
      _........._
      _........._
      _____._____
    props:
      doormat: {at: [5, 8], terrain: doormat}
      furnace: {at: [1, 2], terrain: furnace}
      workbench: {at: [5, 2], terrain: workbench}
      dresser: {at: [8, 2], terrain: dresser}
      clay_pots: {at: [1, 6], terrain: clay_pots}
      clay_pots_2: {at: [1, 7], terrain: clay_pots}
      clay_pots_3: {at: [2, 7], terrain: clay_pots}
      clay_pots_4: {at: [9, 7], terrain: clay_pots}
      glazed_urn: {at: [9, 5], terrain: glazed_urn}
      sacks: {at: [3, 2], terrain: sacks}
      picture_hills: {at: [7, 1], terrain: picture_hills}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: kiln_slopes, spot: pottery_step}
    npcs:
      ottoline: {at: [5, 4], look: painter, script: kiln_ottoline}
      tiles:
        at: [8, 2]
        dialogue: Three hundred test tiles, each labelled “Autumn?” Every one is green.
  kiln_slopes_seconds:
    name: The House of Seconds
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_green, ".": floor_dark, ":": rug_blue}
    grid: |
      _#########_
      _#########_
      _........._
      _........._
      _..:::::.._
      _..:::::.._
      _........._
      _........._
      _____._____
    props:
      doormat: {at: [5, 8], terrain: doormat}
      dresser: {at: [1, 2], terrain: dresser}
      dresser_2: {at: [3, 2], terrain: dresser}
      dresser_3: {at: [8, 2], terrain: dresser}
      clay_urn: {at: [1, 5], terrain: clay_urn}
      clay_urn_2: {at: [9, 7], terrain: clay_urn}
      clay_pots: {at: [1, 7], terrain: clay_pots}
      clay_pots_2: {at: [9, 6], terrain: clay_pots}
      clay_pots_3: {at: [8, 7], terrain: clay_pots}
      armchair: {at: [6, 2], terrain: armchair}
      round_table: {at: [7, 2], terrain: round_table}
      picture_portrait: {at: [5, 1], terrain: picture_portrait}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: kiln_slopes, spot: seconds_step}
    entities:
      odd_terracko: {at: [7, 5], picture: {spec: odd_terracko}, body: true, when: not kiln_odd_joined, talk: {script: kiln_odd_terracko}}
    npcs:
      crackle: {at: [5, 4], look: granny, script: kiln_crackle}
      teapots:
        at: [3, 2]
        dialogue: A teapot with the spout on the inside. A card says “Keeps hot for longer”.
      mugs:
        at: [8, 2]
        dialogue: Three mugs, each with “Happy 10th Birthday Pim” on it, ordered by the same hopeful aunt.
  kiln_slopes_pit:
    name: The Casting Pit
    style: indoor
    music: lament
    legend: {"_": void, "#": furnace_wall, ".": furnace_floor, "~": melt_channel}
    grid: |
      _###########_
      _###########_
      _..........._
      _..........._
      _..........._
      _~~~.....~~~_
      _~~~.....~~~_
      _..........._
      ______.______
    props:
      doormat: {at: [6, 8], terrain: doormat}
      furnace: {at: [1, 2], terrain: furnace}
      anvil: {at: [4, 2], terrain: anvil}
      workbench: {at: [8, 2], terrain: workbench}
      sacks: {at: [1, 7], terrain: sacks}
      sacks_2: {at: [2, 7], terrain: sacks}
      basalt_columns: {at: [11, 7], terrain: basalt_columns}
    spots:
      door: [6, 7]
    warps:
      door: {at: [6, 8], to: kiln_slopes, spot: pit_step}
    pickups:
      shelf: {at: [11, 2], item: bell_stone}
    npcs:
      mould: {at: [6, 3], prop: cut_stone, script: kiln_mould}
      daybook:
        at: [8, 2]
        dialogue:
          - Ferro's daybook, forty years old. “Cast new clapper for H. Rang true first time. Best thing I shall ever make.”
          - The last entry is three years old. “Went for a walk with H. Heavy.”
