# Frost splits the slate here, so an apprentice who is bound for three winters has served none.

script pendle_arrival:
    set pendle_arrived
    say "Daylight. After the mine, even this tired old sun looks new."
    if has creature cagenary and cagenary_joined:
        say "Mrs Pettifer looks up. She goes on looking up. Then she sings something that has never meant anything at all."

script pendle_wystan:
    if year_turned and pendle_served:
        say Wystan "They all went off in the night, like a round of applause. I lay there and took the credit."
    elif pendle_served:
        say Wystan "Master slater. I still water them, though. They'd wonder where I was."
    elif pendle_winters >= 3:
        say Wystan "I heard! All three! You tell her. I'd only go squeaky."
    else:
        say Wystan "You wet the log, and the frost gets in and splits it into slates. I've watered mine every night for three years. I'm told I've a gift."
        say Wystan "I'm bound apprentice for three winters, you see. So far I've done none."
        say Wystan "There's this one, one at the top, and one out in the pit that I do with a long spout. Ring them a winter each, and give them a tap?"
        set pendle_asked

script pendle_log:
    if season is not winter:
        say "A log of stone, dripping wet. Somebody has been very good to it. It is waiting for a frost."
        end
    sound lever
    shake 1 over 0.3
    set entity.split
    add pendle_winters
    say "You tap it. It ticks, thinks, and falls into slates. That is {pendle_winters} of Wystan's three winters."

script pendle_mistress:
    if year_turned and pendle_served:
        say "Mrs Pendle" "Rain on my own roof. I sat up all night listening to it not come in."
    elif pendle_served:
        say "Mrs Pendle" "He still comes to supper. I needn't have worried. I needn't have bought so many chairs, either."
    elif pendle_winters < 3:
        say "Mrs Pendle" "I sold my own roof to fill the last order. It's not been missed. I've got quite fond of the Plough."
        say "Mrs Pendle" "The boy's ready. He was ready in a month. But the paper says three winters, and then I suppose he'll go."
    else:
        say "Mrs Pendle" "Three winters? In one afternoon? Let me see that paper."
        say "Mrs Pendle" sad "It doesn't say how long they've to be. My own wording, too."
        say "Mrs Pendle" "Wystan! You're a slater. You can go anywhere you like."
        say Wystan "Can I go on your roof?"
        fade out
        sound lever
        set pendle_served
        wait 1
        fade in
        say "Mrs Pendle" "Not a nail showing. I've dust in my eye, it's the trade. Take this, it's what we tell them about getting down."
        give item as_the_crow_flies_manual

script pendle_rockman:
    if has badge glass_chime:
        say Idris "There's a nip in the rock this morning. You can hear it getting ideas."
    else:
        say Idris "Put that pickaxe away, you'll only annoy it. See the crack? That wants a frost. A hard one, like Dagna's."
        say Idris "There's two more in the flooded pit. Split those, and you've somewhere to stand."
