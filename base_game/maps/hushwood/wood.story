# The old oak, the frost hollow and the people of the wood.

script hush_arrival:
    set hush_entered
    say "The sounds of Honeywick stop at the first tree. Every leaf overhead is three years old, and as stiff as a boot."

script hush_oak:
    if year_turned:
        say "The old oak has let go of its yellow leaf. High on a twig hangs a small loop of wool."
    elif season is autumn:
        say "The whole oak has gone the colour of its one leaf. The wool holds."
    elif has badge tide_chime:
        say "The yellow leaf has slipped. It hangs by its wool alone, turning slowly."
    else:
        say "High in the old oak is one yellow leaf. It had just begun to fall, three years ago. It has been tied on with wool."

script hush_leaf_watcher:
    if year_turned:
        say Amos "I caught it. You get a wish, if you catch one. I found I didn't need to use it."
        say Amos "We buried her ashes on the Sunday. It was a good day. It rained."
    elif season is autumn:
        say Amos "Oh. Oh, look at that. Is it...?"
        say Amos "No. It's your pocket, isn't it. That's kindly meant, but she'd know."
        say Amos "Leave it on a minute, though."
    elif has badge tide_chime:
        say Amos "I heard the harbour bell. So did the leaf."
        say Amos "I'm not cross. I've brought a chair, that's all. I'd like to be here."
    else:
        say Amos "I shan't fight you. I only mind the leaf."
        say Amos "My wife said, keep me on the mantelpiece till the oak turns, then put me under it and get on."
        say Amos "Well. It hasn't turned."

script hush_woodcutter:
    if year_turned:
        say Garth "Sold the lot in a morning. People I've known for years are calling me sir."
    elif bees_rested:
        say Garth "You're the one who put the bees to bed? I thought that I'd gone deaf. Lovely."
        say Garth "Nobody wants firewood, so I've time to stand about. Tolly in there will give you a rest, if you wipe your feet."
    else:
        say Garth "I've three winters' firewood stacked and nobody's cold. Tolly in there will give you a rest, if you wipe your feet."

script hush_listener:
    if year_turned:
        say Fable "Rustling! I'd forgotten. It's in B flat."
    else:
        if has badge tide_chime:
            say Fable "Hush. The beeches have gone a little dry at the edges. I think they're tuning up."
        say Fable "I collect the sounds of the wood. So far this year I have a drip."
        say Fable "And some giggling, from the far north-west, where the little mushrooms lead in among the trees. I didn't go."
    then hush_fable_listens

script hush_seed_bed:
    if planted_seeds:
        say "The earth by the stump is patted flat. Nothing shows yet, but it has the look of somewhere that is busy underneath."
    elif has item seed_packet:
        say "In the shade of the stump lies a patch of white, no bigger than a plate. It is the only frost for fifty miles."
        say "Sow Jory's seeds here?"
        choose:
            "Sow them":
                take item seed_packet
                set planted_seeds
                say "You press them in with your thumb. Under the fallen leaves, something very large sighs and turns over."
            "Not yet":
                end
    else:
        say "Your breath smokes here. There is real frost behind the stump, and brown leaves from some other year."
        say "It would be a good place to sow something that likes a cold start."

script hush_sheafowl:
    say "Somebody has left a bale of straw under the oak. It opens one golden eye."
    music legend
    say "It shakes out a tail of fallen leaves, and the whole wood smells of apples and smoke."
    battle wild sheafowl level 58
    if caught:
        set sheafowl_caught
        say "Autumn comes quietly. It has had a great deal to gather, and is glad of a lift."
    else:
        say "Sheafowl settles under the oak again. It is good at waiting."
    music resume
