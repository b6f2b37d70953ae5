script marl_keeper:
    if year_turned:
        say Morwen "Shut the door, there's weather out there! Oh, I have missed saying that."
    else:
        say Morwen "Sand stays outside, please. That includes any that's alive."
    then lodge_keeper

script marl_quill:
    if osk_rang:
        say Quill "A wave! Four inches! I have written “Fine, warm, slight swell”, and had to go and lie down."
        say Quill "The printer will have to send away for the extra letters."
    else:
        say Quill "Ah, {player}. I'm checking the tide tables. They are correct. It's very disheartening."
        say Quill "I have one page for the last storm, and I've never been able to finish it. Be gentle with Osk. He was the one who gave me the times."
    then quill_pays

script marl_fishwife:
    if year_turned:
        say Marge "The herring are in! They came up the harbour like people late for a wedding."
    else:
        say Marge "Herring come in autumn, so it's a fish stall in the sense that I think about fish. I do a nice pasty."
    shop pasty barley_water reed_sphere plum sour_cherry

script marl_net_mender:
    if year_turned:
        say Huw "Torn to ribbons, every one. Look at that hole! You could get a cow through it. Marvellous."
    elif osk_rang:
        say Huw "I heard the bell, and my knee started aching. Rain in about six bells' time, I'd say."
    else:
        say Huw "I finished mending the nets two years ago. Now my wife goes out at night and cuts them. She thinks that I don't know."
    if not has item rod:
        then marl_huw_rod

script marl_child:
    if year_turned:
        say Minnow "The sea went UP. And then it fell OVER. Does it know that it's doing it?"
    elif osk_rang:
        say Minnow "I saw the wave! It went on my shoe! I'm keeping the shoe."
    else:
        say Minnow "Grandad says the sea used to have lumps in. He says a lot of things."

script marl_postie:
    if year_turned:
        say Frank "The ink runs, the gates swell, and a dog had my hat in the gale. It's a proper job again."
    else:
        say Frank "That's a letter you've got. I can always tell. Hester Vane, Brassbridge? Best take it yourself."
        say Frank "She sends them back unopened. Ever so nicely. She irons them."

script marl_mate:
    if year_turned:
        say Bosun "The Kittiwake's had her sails up at last, and I stayed to mind the jetty. It turns out that what I like is getting ready."
    elif gull_nell_advised and told_nell_go:
        say Bosun "Nell Ash has been aboard to measure her hammock. First wind of autumn, she says, and her father can wave or not."
    elif gull_nell_advised:
        say Bosun "Nell Ash has asked if we'd hold her berth till spring. We've held it three years. It's got used to it."
    else:
        say Bosun "That's the Kittiwake, bound for everywhere on the first wind of autumn. We've painted her eleven times. She sits lower than she did."
    if has badge tide_chime:
        then marl_bosun_drill

script marl_lightkeeper:
    if year_turned:
        say Ebb "Fourteen hours of dark, and every boat looking at me. I've had my hair cut."
    elif night:
        say Ebb "Hush, I'm working. It'll be dawn in a minute, and then that's that again."
    else:
        say Ebb "A lighthouse in summer is just a tall man's house."
    if not marl_coil_given:
        say Ebb "You climbed out all this way, so have this. It's off the old lamp. Give it to a Jellamp, and see what the boathouse makes of that."
        give item copper_coil
        set marl_coil_given
