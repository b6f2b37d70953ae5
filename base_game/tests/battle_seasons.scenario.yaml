The first chime rings only autumn, which withers the foe and wakes a hoarder:
  given:
    party: [{creature: crackerel, level: 16, ability: nut_hoard, moves: [squirrel_away], attributes: {nature: steady}}]
    badges: [honey_chime]
  steps:
    - meet: {creature: churnling, level: 16, moves: [long_stare]}
      screenshot: battle_menu.png
    - choose: Chime
      says: ["Rings: 2", Foes wither]
      never_says: Winter
      screenshot: chime_menu_early.png
    - choose: Autumn
      says: [Your autumn, Churnling]
      own: {stages: {attack: 2}}
      foe: {hp: 44}
      screenshot: own_autumn.png

Eight chimes give a third ring, and a hibernator mends in winter:
  given:
    party: [{creature: quilthog, level: 50, ability: hibernator, hp: 50, attributes: {nature: stubborn}}]
    badges: [honey_chime, tide_chime, candle_chime, spark_chime, page_chime, slate_chime, glass_chime, frost_chime]
  steps:
    - meet: {creature: dairox, level: 50, moves: [long_stare]}
      own: {values: {rings: 3}}
      foe: {values: {rings: 2}}
    - choose: Chime
      screenshot: chime_menu.png
    - choose: Winter
      own: {hp: 83, values: {rings: 2}}

A legend brings its own season, and a ring takes it away:
  given:
    party: [{creature: grandortoise, level: 70}]
    badges: [honey_chime, tide_chime]
  steps:
    - meet: {creature: hoarhound, level: 55, moves: [first_frost, lie_fallow]}
    - choose: Autumn
      foe_move: first_frost
      says: Foe's winter
      screenshot: foes_winter.png
    - choose: Winter
      foe_move: lie_fallow
      says: Your winter
      foe: {values: {favoured: false}}

Details say what a nature does:
  given: {party: [{creature: dousemouse, level: 33, ability: rise_and_shine, attributes: {nature: highly_strung}}]}
  steps:
    - press: [menu, confirm, confirm, confirm]
      says: Highly-strung ▲SpA ▼Def
      screenshot: nature.png

Summer hurries a slow bee, and a leaf pile does not wither in the foe's autumn:
  given:
    party:
      - {creature: dibbee, level: 5, ability: busy_season, moves: [waggle]}
      - {creature: chesterfoad, level: 60, ability: leaf_pile, hp: 100, moves: [hard_stare]}
    badges: [honey_chime, tide_chime, candle_chime, spark_chime]
  steps:
    - meet: {creature: sheafowl, level: 55, moves: [long_stare, nights_draw_in]}
    - choose: Summer
      foe_move: long_stare
    - move: waggle
      foe_move: nights_draw_in
      says: uses Waggle
    - choose: Chesterfoad
      fields: [autumn]
    - move: hard_stare
      foe_move: long_stare
      own: {hp: 100}
