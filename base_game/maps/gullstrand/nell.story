# Nell Ash asks a stranger what to do.

script gull_nell:
    if year_turned:
        say Nell "I'm staying for one winter. My own idea, this time. We've had chestnuts, and a row, and he's shown me how to reef in a real wind."
        say Nell "I sail in March. He's crossing off the days himself."
    elif not gull_nell_advised:
        then gull_nell_asks
    elif osk_rang:
        say Nell "A wave came in. Just the one. It lifted my boat and put it down again, like somebody asking if it was for sale."
    elif marl_corin_beaten:
        say Nell "You beat Dad? Was he all right? Did he have his hat on? He burns."
    else:
        say Nell "Go and tell him that I'm not drowned. He's at the boathouse, being a door."

script gull_nell_asks:
    music lament
    say Nell "Did he send you? Did he mention a cardigan?"
    say Nell "I've a berth on the Kittiwake. Two years, right round the bottom of the map. I've wanted it since I could stand."
    say Nell "And he's stopped the whole sky so as not to lay one less place at table. It's the worst thing anyone's ever done for me."
    face nell right
    wait 0.8
    say Nell "He'll eat standing up, you know. Out of the pan."
    face nell player
    say Nell "You're going to turn the year, so it's your fault, and you can tell me. When the wind comes, what do I do?"
    choose:
        "Go to sea":
            set told_nell_go
            say Nell "Yes. Oh, that's horrible. I was hoping that you'd say the other, so that I could argue."
            say Nell "I can't come home if I never go, can I? I'll tell him that. Here, I bought two of these."
            give item rain_stick
        "Stay a while":
            say Nell "One winter, maybe. Because I chose to, and not because the calendar's been nailed down."
            say Nell "I've been so busy leaving that I don't think I've said a nice thing to him in three years. Here, I shan't need this yet."
            give item lucky_acorn
    set gull_nell_advised
    say Nell "Go back and tell him I'm all right. Then knock him flat. He'll feel better for it."
    music resume
