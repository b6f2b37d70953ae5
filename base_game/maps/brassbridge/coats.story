# Three people order a winter coat on the quiet. The conductor's order is in streets.story.

script brass_worsted:
    if brass_coats_done:
        if year_turned:
            say "Mrs Worsted" "There's a queue! I've been rude to two of them already. It's just like the old days."
        else:
            say "Mrs Worsted" "Eleven more have come round the back since. All of them the only one, and all asking for a friend."
    elif brass_coat_for_ices and brass_coat_for_mayor and brass_coat_for_conductor:
        say "Mrs Worsted" "Three! And the Mayor! And each of them smiling away at the other two, all this time."
        say "Mrs Worsted" "I ran these up from the offcuts, for your creatures. And there's your commission. Don't argue, I'm holding pins."
        give item bramble_vest
        give item running_socks
        give money 1500
        set brass_coats_done
    elif brass_coats_asked:
        say "Mrs Worsted" "Try the ones who smile hardest. The ice stall, the fountain, the tram stop by the lodge."
    else:
        say "Mrs Worsted" "A customer? No. You've just come in for the shade. I've not sold a winter coat in three years."
        say "Mrs Worsted" "Everyone in this town loves the summer. They tell you so, with their teeth. I don't believe it."
        say "Mrs Worsted" "Find me three who'd order a coat if nobody was looking, and I'll keep the shop on."
        set brass_coats_asked

script brass_ice_seller:
    if year_turned:
        say Nonna "Hot chestnuts! I burn my fingers all day long. It's heaven."
    elif brass_coats_asked and not brass_coat_for_ices:
        say Nonna "Come closer. I hate it. I hate vanilla. I dream about soup."
        say Nonna "Red wool, down to the ankles. Now laugh, as if I'd said something about wafers."
        set brass_coat_for_ices
    elif has badge spark_chime or has badge page_chime:
        say Nonna "A man asked for a small one today. A small one! And he had his sleeves down! Terrible. Tell everybody."
    else:
        say Nonna "Ices! Lovely ices! A thousand days of record takings! Couldn't be happier!"

script brass_mayor:
    if year_turned:
        say Mayor "Brassbridge, Home of Autumn! I have always said so. The signs are being repainted to show that I have."
    elif brass_coats_asked and not brass_coat_for_mayor:
        say Mayor "Out of the question. Summer is our leading industry. Have you any idea how hot this chain gets?"
        say Mayor "I have the town crest branded on my chest. Something in tweed. Put it down as bunting."
        set brass_coat_for_mayor
    elif has badge spark_chime:
        say Mayor "That was not a bell, ladies and gentlemen! That was a large spoon! Please go on enjoying yourselves!"
    else:
        say Mayor "Visitors up, ices up, sunburn ointment through the roof. You're not one of those walkers, I hope? Do try an ice instead."
