# `fen_candles` is how many are lit. A candle out of turn puts them all out.

script fen_candle_fen:
    say "“For the day a stranger fell in the fen, and I lent him the end of a boathook.”"
    choose:
        "Light it":
            set fen_candles 1
            sound confirm
        "Leave it":
            end

script fen_candle_boathook:
    say "“For the day he brought the boathook back, and stayed to tea.”"
    choose:
        "Light it":
            if fen_candles != 1:
                then fen_candles_out
            set fen_candles 2
            sound confirm
        "Leave it":
            end

script fen_candle_teapot:
    say "“For the forty years that he went on staying to tea.”"
    choose:
        "Light it":
            if fen_candles != 2:
                then fen_candles_out
            set fen_candles 3
            sound confirm
        "Leave it":
            end

script fen_candle_june:
    say "“For the morning in June when he let it go cold.”"
    choose:
        "Light it":
            if fen_candles != 3:
                then fen_candles_out
            set fen_candles 4
            sound lever
            say "Four flames stand up straight. The iron screen swings open."
        "Leave it":
            end

script fen_candles_out:
    clear fen_candles
    sound refuse
    say "A small cold breath goes round the chapel, and no candle is left alight. “No, no,” says somebody. “Begin at the beginning.”"

script fen_yew:
    if has badge candle_chime:
        then fen_yew_afterwards
    if fen_yew_asked:
        say Yew "Three times. Even Edwin only asked twice."
    else:
        say Yew "You lit them in the right order. Most people put the tea first."
        say Yew "I know what you've come for. When autumn comes, we lay a supper for our dead, and they eat it and go. Seventeen are waiting."
        say Yew "Sixteen of them I would see off tomorrow. So the answer is no."
        choose:
            "Ask again":
                say Yew "Twice. He put you up to that. It's how he got me to marry him."
            "Edwin has his coat on":
                say Yew "He has had it on for three years. I've been pretending he feels the cold."
        say Yew "Very well. Ask properly. I warn you that I am very hard to leave."
        set fen_yew_asked
    battle yew
    music stop
    say Yew "There. I did try. I should like it known that I tried."
    face yew right
    wait 0.6
    sound bell
    wait 1.5
    say "The note goes out over the water. All across the fen, small lights lift their heads."
    face yew player
    music resume
    give badge candle_chime
    call chime_candle
    say Yew "And you'll need this for the causeway. Brassbridge is due north. It's very bright there, and nobody can see a thing."
    give item lantern
    say Yew "Now the bell's rung, I could call it autumn for one evening, and give them their supper. But three have wandered off."
    say Yew "Grigg, Miss Prewitt and little Tuppence. They'd follow that lantern, if you had the time. I shan't mind if you're slow."

script fen_yew_afterwards:
    if feast_held and year_turned:
        say Yew "First frost this morning. I turned round to tell him. Then I went and told Mrs Grigg, and stayed to tea."
    elif feast_held:
        say Yew "I still pour two cups. But I drink them both now, so I'm getting a good deal done."
        if knows_truth:
            say Yew "When you see Hester, tell her it's bad, and then it's Wednesday, and then it's a little less bad."
    elif fen_grigg_called and fen_prewitt_called and fen_tuppence_called:
        say Yew "All three? You were quicker than I hoped. Shall we go in to supper?"
        choose:
            "It's time":
                fade out
                set fen_supper
                wait until 21
                warp candlefen at supper
                then fen_supper_scene
            "Not just yet":
                say Yew "Bless you."
    else:
        say Yew "Grigg fishes south of the chapel. Miss Prewitt keeps school on the islet west of the green. Tuppence hides, near Mother Sallow's."
    if year_turned:
        then yew_rematch
