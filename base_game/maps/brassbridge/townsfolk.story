# People whose talk changes as the story goes on.

script brass_souvenirs:
    if year_turned:
        say "Mr Tatt" "Bottled summer! Last few! It's the same stock, but now it's worth something."
    else:
        say "Mr Tatt" "Bottled summer, madam or sir! Genuine air, corked on the premises."
        say "Mr Tatt" "Why buy it when it's free outside? That's just the attitude that keeps Candlefen poor."
    then brass_tatt_books

script brass_gardener:
    if year_turned:
        say "Mr Mulch" "Leaves! Up to my knees! I've raked the same heap four times, for the pleasure."
    elif met_hester:
        if has badge spark_chime or has badge page_chime:
            say "Mr Mulch" "The blossom's off, and there's little green apples behind it. I've oiled the rake. I don't want to talk about it."
        say "Mr Mulch" "It used to take them ten minutes from the steps to the bench. Now she brings a flask."
    else:
        say "Mr Mulch" "An old lady brings her tortoise up here most days, and sits on that bench."
        say "Mr Mulch" "I don't know who she is. I've been asked very nicely not to."

script brass_schoolboy:
    if year_turned:
        say Alfie "Term's started. They say it's because of some walker. If I ever find out who..."
    elif badges >= 5:
        say Alfie "You've got five chimes? Could you lose one? I haven't done my holiday project."
    else:
        say Alfie "It's been the school holidays for three years. I used to be able to do a capital G."
    if not brass_alfie_relieved:
        then brass_alfie_book

script brass_guest:
    if year_turned:
        say "Miss Parasol" "I've gone a funny colour, with bumps on. They tell me it's called being chilly."
    else:
        say "Miss Parasol" "Two wardens in one town! Tamsin's sparks can't touch an Earth creature. For Ansel, I'd take a spirit, or a very good excuse."

script brass_quill:
    if year_turned:
        say Quill "“Showers, clearing later.” I wept on the proofs, which made it more accurate."
    elif knows_truth:
        say Quill "So now you know. I had it from Ansel two years ago, and I had the type all set."
        say Quill "Then I saw her lifting him over a kerb. I printed “Fine, warm”."
    else:
        say Quill "{player}! I've come about the type. We've worn out the F, and tomorrow is going to be “ine, warm”."
        say Quill "You've seen {#index.seen} kinds of creature? Good. Keep looking. Somebody in this trade should have news."
    then quill_pays

script brass_neighbour:
    if year_turned and not brass_sprocket_complained:
        set brass_sprocket_complained
        say "Mrs Sprocket" "She's oiling things again next door. I've complained about the noise. It was lovely."
    elif not brass_sprocket_asked:
        say "Mrs Sprocket" "Thirty years I had two hundred clocks through that wall. Then one night, nothing."
        say "Mrs Sprocket" "I've not slept since. My husband says “tick” for me, but he drops off."
    then brass_sprocket_boards

script brass_calendar_keeper:
    if year_turned:
        say "Mr Epact" "It went over to September with a noise like a cow getting up. I took my hat off."
        say "Mr Epact" "And the ringers are back, up those stairs. They want a word with you, and I don't think that it's about bells."
    else:
        say "Mr Epact" "I change the date on the tower. Today is the one thousand, one hundred and twenty-seventh of August."
        say "Mr Epact" "We've had to build out over the street."
