quests:
  chapter_three:
    name: Candle, spark, page
    main: true
    entries:
      fen: {when: has badge tide_chime, place: candlefen, text: "Go south from Port Marl to Gullstrand, and raft east from the ferry jetty to Candlefen."}
      chapel:
        place: candlefen_chapel
        when: fen_arrived
        text: Ask Yew to ring. The chapel is east of Candlefen's green. Light its four candles in the order of the story.
      locks:
        place: tarry_locks
        when: has badge candle_chime
        text: Take the causeway north to Tarry Locks. Ring spring at the wall behind the boat, and climb on to Brassbridge.
      city:
        place: brassbridge_dynamo_hall
        when: has badge candle_chime and (beat tarry_legger or brass_pim_met)
        text: Follow the towpath north to Brassbridge. Tamsin's dynamo hall is over the bridge, to the east.
      workshop:
        place: brassbridge_workshop
        when: has badge spark_chime
        text: Look in Hester's workshop, two doors west of the dynamo hall.
      library:
        place: brassbridge_library
        when: has item winding_key
        text: Wind the library's door, at the west end of Pendulum Row, and look up Ansel.
    done: has badge page_chime
  fen_supper:
    name: Seventeen for supper
    entries:
      call:
        place: candlefen
        when: has badge candle_chime
        text: Show the lantern to three ghosts in Candlefen. Grigg is south of the chapel, Miss Prewitt west of the green, and Tuppence by Mother Sallow's.
      tell:
        place: candlefen_chapel
        when: fen_grigg_called and fen_prewitt_called and fen_tuppence_called
        text: Everyone is at the table. Tell Yew, in the chapel.
    done: feast_held
