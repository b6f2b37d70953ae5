# The captain of the Stayers, who keeps the boathouse door.

script marl_quarrel:
    music stop
    walk player to quarrel
    face player down
    say Nell angry "You said when summer's over, Dad. You shook my hand."
    say Corin "And I stand by it. The very day."
    say Nell angry "And then you went out and bought a straw hat!"
    say Corin "That is a separate matter. That's public service."
    say Nell sad "I was sixteen. I've had my sea chest packed so long that I've grown out of everything in it."
    walk nell_quarrelling to nell_leaves
    emote corin_quarrelling silence
    say Corin sad "Take a cardigan!"
    face corin_quarrelling player
    music stayers
    say Corin "You'll be the walker from Honeywick. I've had a report. It was sticky."
    say Corin "Corin Ash, captain of the Stayers. I'm sorry that you saw that. I am now going to stand in front of the boathouse."
    walk corin_quarrelling to corin_storms_off
    set corin_met
    music resume

script marl_corin:
    if not gull_nell_advised:
        say Corin "Nobody sees the warden. And no, I won't battle you for it. I can't give it my mind."
        say Corin "She'll have gone to the jetty on Gullstrand, south of town. She won't want me. She might talk to somebody nearer her size."
        say Corin "Just see that she's all right. Then I'll thrash you properly."
        end
    if marl_corin_asked:
        music stayers
        say Corin "Back again? I hope that you had something hot."
    else:
        say Corin "Is she all right? Was she warm enough? What did you tell her?"
        if told_nell_go:
            say Corin "To go. You met her for five minutes, and you told her to go."
        else:
            say Corin "To stay? Oh. That's what I wanted. I wonder why it feels like being caught stealing."
        music stayers
        say Corin "Miss Vane stopped the year for her own reasons, and I never asked her to. But I woke up that September and it was still August, and Nell was still at breakfast."
        say Corin "I've had a thousand more breakfasts than I was due. I mean to have tomorrow's."
        set marl_corin_asked
    battle marl_corin
    say Corin "Well. I said that I'd stand here until I was beaten, and I keep my word. That's been the whole trouble."
    say Corin "It's only two bells of eight. And Osk won't ring, you know. Mine's just a daughter going away. His didn't come back."
    say Corin "We shall meet again, {player}. I'll have had more sleep."
    walk corin down 1
    walk corin to corin_leaves
    set marl_corin_beaten
    music resume

script marl_aunt:
    if year_turned and told_nell_go:
        say "Aunt Prue" "She sailed on the first wind. He waved till she was out of sight, and then for a bit longer, to be safe."
    elif year_turned:
        say "Aunt Prue" "She's stopping until spring, and teaching him to cook for one. He's very slow. I think that he's very slow on purpose."
    elif marl_corin_beaten:
        say "Aunt Prue" "My brother came in, sat on her sea chest, and oiled the hinges. Then he went off inland. I don't think he knows whose side he's on."
    else:
        say "Aunt Prue" "Corin brought that girl up by himself. He learned plaits from a book of knots."
        say "Aunt Prue" "Taught her to sail, too. He's never forgiven himself for being good at it."
