# Huw gives the first rod, and Mrs Grigg the better one once her husband has gone on.

script marl_huw_rod:
    say Huw "Here, you look as if you could stand still. I can't be seen with a rod, I'm a net man."
    give item rod
    say Huw "Face any water and cast, and be quick when it bites."
    if not year_turned:
        say Huw "The big shoals only come in autumn. If you had a bit of autumn about you, they'd not know the difference."

script fen_grigg_rod:
    say "Mrs Grigg" "He's left his rod in the umbrella stand, and I keep saying good morning to it. You take it. It goes down to where the big ones are."
    give item fine_rod

script thistle_gudgeon_book:
    say Gudgeon "Is that a rod? Oh, you poor child. So young. You had better have the book."
    give item wait_for_a_bite_manual
    set thistle_gudgeon_gift

script no_bite:
    random:
        3:
            say "Not a nibble."
        1:
            say "Something looks at the hook, and is polite about it."
        1:
            say "You catch some weed. It puts up quite a fight."
