# A dairymaid comes down at the first frost. Until then she makes a cheese a day.

script summering_marit:
    if year_turned and summering_sent:
        say Marit "First frost, so down we go. It's only a matter of packing. We've been at it since Tuesday, and you can nearly see the bed."
    elif summering_sent:
        say Marit "He's brought a cracker. One. It's the thought."
    elif summering_asked:
        restore great_cheese
        say Marit "I've stood it back at the top. Summer to let it by, any other season to pull it up short. It's like bringing up boys."
    else:
        say Marit "Up in May, a cheese a day, and down at the first frost. That's one thousand one hundred and four. I sleep on the mild ones."
        say Marit "I used to roll one down the chute to Rennet on Fridays, with the news on it. Then the old ice slid into the fold, and he's not had a word."
        say Marit "He'll think I've gone off him. It rolls until it hits something, so use the ice when it suits you, and melt it when it doesn't."
        set summering_asked

script summering_chute:
    say "The cheese tips into the chute. You hear it for a long time. Far below, a shed falls over."
    fade out
    set summering_sent
    wait 1.5
    fade in
    say Rennet "Marit! I ran. I thought you'd met somebody with goats."
    say Marit "It's a twenty-minute walk, Rennet."
    say Rennet "You said not to come up till you sent the cheese. So I sat at the bottom. I've had my arms out."
    say Marit happy "You great soft article. Walker, have the stone off the press. It's the only thing up here that isn't cheese."
    give item kiln_stone

script summering_rennet:
    say Rennet "It got me just under the ribs. I'd know her handwriting anywhere."

script summering_herd_girl:
    if has badge frost_chime:
        say Elsa "The herd's all facing downhill. And there are buds on the tarn. One good spring, and you could walk out on them."
    else:
        say Elsa "That ice came down over the steps. It's older than Gran, and this sun's too tired to shift it. Has Ferro given you a hotter one? Ring that."
        say Elsa "There's another lump in the wall, far west, with a creeper behind it. I never found the year that had both."
