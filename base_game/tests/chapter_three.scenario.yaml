The candles open the chapel, and Yew rings:
  given:
    party: [{creature: samovarch, level: 55}]
    map: candlefen_chapel
    at: [15, 9]
  steps:
    - run: fen_candle_june
    - choose: Light it
      says: Begin at the beginning
    - run: fen_candle_fen
    - choose: Light it
    - run: fen_candle_boathook
    - choose: Light it
    - run: fen_candle_teapot
    - choose: Light it
    - run: fen_candle_june
    - choose: Light it
      says: swings open
    - talk: yew
    - choose: Ask again
    - fight: true
      expect: has badge candle_chime and has item lantern

The supper sees the ghosts off, and leaves a Snuffmouse:
  given:
    party: [{creature: samovarch, level: 55}]
    map: candlefen_chapel
    at: [8, 5]
    badges: [candle_chime]
    flags: {fen_arrived: 1, fen_candles: 4, fen_grigg_called: 1, fen_prewitt_called: 1, fen_tuppence_called: 1}
  steps:
    - talk: yew
    - choose: It's time
      says: Thank you for the tea
      expect: feast_held and has item gloam_stone
    - talk: snuffmouse
    - choose: Come along, then
      expect: has creature snuffmouse

A load of eleven lets the player through to Tamsin:
  given:
    party: [{creature: kilnhorn, level: 80}]
    map: brassbridge_dynamo_hall
    at: [9, 8]
  steps:
    - run: brass_lever_lamps
    - run: brass_lever_ices
    - run: brass_lever_trams
      says: settles on 11
    - talk: tamsin
    - fight: true
      expect: has badge spark_chime and has item tram_ticket

Ansel tells the truth:
  given:
    party: [{creature: kilnhorn, level: 60}, {creature: samovarch, level: 70}]
    map: brassbridge_library
    at: [8, 5]
  steps:
    - press: up
    - talk: ansel
    - fight: true
      expect: has badge page_chime and knows_truth and has item library_book

Hester refuses the letter, and the mine opens:
  given:
    party: [{creature: kilnhorn, level: 40}]
    map: brassbridge
    at: [28, 12]
    facing: up
    badges: [candle_chime, spark_chime, page_chime]
  steps:
    - press: up
      says: No, thank you, dear
    - choose: I promise
    - choose: It isn't your fault
      expect: met_hester and promised_hester
