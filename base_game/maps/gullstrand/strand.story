# The beach, the gull's island and the cave.

script gull_ferryman:
    if year_turned:
        say Noakes "Holidays are over. I went to launch the ferry, and there's a family living in it. I'm giving them till spring."
    elif has item raft:
        if has badge tide_chime:
            say Noakes "The marram's turning. I've told it that I'm still on holiday."
        say Noakes "That's one of Osk's. You could drop a church on it. Just walk into the water, and keep east between the buoys."
    else:
        say Noakes "I always take the summer off. I said so in front of witnesses."
        say Noakes "You'll not get to Candlefen without a raft, and Osk gives those only to people who have his chime."

script gull_builder:
    if year_turned:
        say Posy "The sea knocked it all down! Every bit! Now I can do a better one."
    elif osk_rang:
        say Posy "A wave got the post office. There's going to be an inquiry."
    else:
        say Posy "It was one castle, but the sea never comes to knock it down, so I've had to keep going. It's got suburbs."
        say Posy "The treasury's in the top one. Don't look."

script gull_nest:
    if gull_hat_found:
        say "The nest is made of rope, chip papers and unanswered harbour correspondence."
        end
    say "A Foldgull sits in a nest of old rope, wearing a hat with gold braid. It looks at you as if your papers were not in order."
    battle wild foldgull level 21
    if won or caught:
        say "The harbourmaster of Port Marl has resigned."
        give item lost_hat
        set gull_hat_found

script gull_slate:
    say "Two ladders of chalk marks climb the rock, one for O and one for J. Beside them hangs a slate."
    say "“RULES. 1. Jory goes out and Osk rings the bell. 2. No swapping, Osk is the best at ringing.”"
    say "“3. Watever happens it is not the bell's fault.”"
    set gull_slate_read
