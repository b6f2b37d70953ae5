# The teacher in the Honeywick Lodge starts the player on manuals.

script honey_primer:
    if not honey_primer_met:
        say "Miss Primer" "Are you here for the evening class? No. There have to be evenings. I've had the chairs out for three years."
        say "Miss Primer" "Take a set book, somebody should. Show it to a creature, and it learns the move. It's just as good for the next one, if nobody eats it."
        give item cobble_manual
        set honey_primer_met
        say "Miss Primer" "That one is about throwing stones. I mention for no reason that Bryony lives in a glass house."
    elif year_turned:
        say "Miss Primer" "Nineteen for Beginners' Basketwork! I think that some of them have only come for the stove."
    say "Miss Primer" "Now. Something new, or some revision?"
    choose:
        "Buy a manual":
            open shop evening_classes
        "Remember a move":
            relearn
        "Forget a move":
            then move_eraser
        "Not now":
            end

script brass_alfie_book:
    say Alfie "I was meant to read this over the holidays. If you took it, I could say that a walker had it."
    give item swot_up_manual
    set brass_alfie_relieved

script brass_tatt_books:
    say "Mr Tatt" "Or some holiday reading? It's all improving, so it's all in mint condition."
    open shop holiday_reading

script marl_bosun_drill:
    say Bosun "Nobody alive knows more about getting ready than I do. I could drill a creature in it, for 1,000."
    choose:
        "Yes, please":
            call tutor tutors 1000
        "Not now":
            end
