# People whose talk changes as the story goes on.

script fen_cook:
    if year_turned:
        say "Mrs Ladle" "Real apples! I'd forgotten they make a noise when you bite them."
    elif feast_held:
        say "Mrs Ladle" "Seventeen places, and every plate as clean as I laid it. I've never had such a compliment."
    else:
        say "Mrs Ladle" "Every autumn we give the year's dead a supper, and they thank us and go on."
        say "Mrs Ladle" "No autumn, no supper. I've had this table laid for three years. I dust the forks on Fridays."

script fen_girl:
    if year_turned:
        say Tib "There was ice on the boards this morning. I went the whole way to the chapel sitting down."
    elif feast_held:
        say Tib "Grandad's gone on. I can have his chair now. I don't want it yet."
    elif has badge candle_chime:
        say Tib "The alders are going yellow. Grandad says it's six letters, beginning with A, and he'll fill it in when he's ready."
    else:
        say Tib "My grandad's a ghost. He still does the crossword, but I have to hold the pencil."

script fen_postie:
    if year_turned:
        say "Postie Dunlin" "Seventeen lots of “Gone away, no forwarding address”. I wrote it in my best hand."
    elif met_hester:
        say "Postie Dunlin" "She wouldn't take it? Don't be downhearted. Refused isn't the same as undeliverable."
    else:
        say "Postie Dunlin" "A letter for Hester Vane? Pendulum Row, Brassbridge, straight up the causeway."
        say "Postie Dunlin" "Don't use the letter box. I filled it in the first year."

script fen_sailor:
    if year_turned:
        say "Deckhand Brill" "A proper gale, at last. I'm going to go and be sick in it."
    elif told_nell_go:
        say "Deckhand Brill" "I run candles to Port Marl. Nell Ash has been practising knots on everything. Somebody told her to go to sea."
    else:
        say "Deckhand Brill" "I run candles to Port Marl. Nell Ash sits on the quay all day, not looking at the ships. It takes a lot of effort."

script fen_lodger:
    if feast_held:
        say "Mr Crake" "Had the bed to myself last night. Couldn't sleep a wink."
    else:
        say "Mr Crake" "They said I'd be sharing. They didn't say the other gentleman had been in it since a year last August."
        say "Mr Crake" "Ordinary blows go straight through a spirit, by the way. So does a pillow."

script fen_widow:
    if feast_held:
        say "Mrs Grigg" "He wiped his feet on the way out. Fifty-one years, and he picks that night to start."
        if not has item fine_rod:
            then fen_grigg_rod
    else:
        say "Mrs Grigg" "I gave my Grigg a lovely send-off, and he was home before I was."
        say "Mrs Grigg" "He's out on the islet north of here, fishing. Death has made very little difference to his catch."
