script rime_arrival:
    set rime_arrived
    wait 0.5
    say "Drip. Drip. Every roof in Rimeside is running, and there is a bucket under every icicle."
    walk rime_bucketeer to greeting
    face rime_bucketeer player
    say Aksel "Mind the buckets! We carry them up to the ice house at night, and Ilka freezes them, and in the morning we put the snow back."
    say Aksel "It's all the same snow. Some of it I know by sight."
    say Aksel "Seven chimes? Then you'll want her. Up the steps and to the right. Go gently. She hasn't sat down since the thaw began."
    walk rime_bucketeer to buckets

script rime_aksel:
    if year_turned:
        say Aksel "New snow! I've never met any of it! I keep picking up the bucket and having nowhere to go."
    elif has badge frost_chime:
        say Aksel "She rang, and then she sat down. We've put a rope round her, so that people can come and look."
    else:
        say Aksel "Four hundred buckets a night. My arms are two inches longer than when I started."

script rime_keeper:
    if year_turned:
        say Signe "The pipes have frozen! I've had everybody in to look."
    else:
        say Signe "Last beds before the top. Your Marrow always had the one by the chimney, and always overslept."
    then lodge_keeper

script rime_quill:
    if has badge frost_chime:
        say Quill "Eight! I've sharpened both pencils. Go on ahead, through the cave at the top of the village. I climb like a wardrobe."
    else:
        say Quill "I came to see snow, for reference. I had been describing it from memory, and it was coming out like rice pudding."
        say Quill "I'll tell you a trade secret, {player}. I'm frightened too. For three years I have never once been wrong."

script rime_postie:
    if year_turned:
        say Postie "Three years of midwinter cards, all posted on one morning. I've had to borrow a second bag and a bear."
    elif has badge frost_chime:
        say Postie "Somebody's posted a midwinter card. Just the one, and in pencil, in case."
    else:
        say Postie "You've carried one letter the whole length of the country, and it's still not delivered? You've a future with us."

script rime_sledgewright:
    if year_turned:
        say Orm "Sold out. They took the one I was sitting on."
    else:
        say Orm "Two hundred and six sledges, and not a slope to put them on. I tried one with wheels. It turns out that's a cart."

script rime_duvetcub:
    if not has badge frost_chime:
        say "A Duvetcub has been trying to get to sleep for three years. It turns its pillow over, looking for the cold side. There isn't one."
        end
    say "The Duvetcub puts its cheek against your Frost Chime, and sighs. It has found the cold side at last."
    say "It holds up both arms to be carried."
    choose:
        "Pick it up":
            give creature duvetcub level 40
            set rime_cub_joined
            say "It is asleep before you have straightened your knees."
        "Tuck it back in":
            say "It watches you go, with one eye."

script rime_tove:
    if year_turned:
        if rime_colonel_outside:
            say Tove "The Colonel's got a whole regiment now. He'll melt in spring, and I'll cry, and then there's tadpoles."
        elif rime_colonel_mended:
            say Tove "I fetched the Colonel out of the ice house for the first snow. He'd missed the start. Next time he can stay up."
        else:
            say Tove "It snowed on the Colonel, and now he's enormous."
    if rime_colonel_mended:
        if not year_turned:
            say Tove "He says that you're mentioned in dispatches."
    elif rime_found_pipe and rime_found_medal:
        say Tove "His pipe! His medal! It's a jam lid really, but he doesn't know."
        say Tove "Ilka says there's room for him in the ice house. He'd keep for ever. Only it's dark, and he wouldn't see anything. What would you do?"
        choose:
            "Leave him his view":
                set rime_colonel_outside
                say Tove "Yes. He's an outdoor person. He wouldn't thank me."
            "Keep him safe":
                say Tove "Just for the afternoons, then. He can call it manoeuvres."
        say Tove "This was his heart. He says he can manage with a potato."
        give item rime_stone
        set rime_colonel_mended
    else:
        say Tove "This is the Colonel. I made him when I was four, and I've been patching him ever since."
        say Tove "His pipe and his medal fell off and went away in the melt. Things wash up by rocks. Try below the waterfall, and south of the pond."
        set rime_colonel_asked

script rime_pipe_rock:
    if rime_colonel_asked and not rime_found_pipe:
        say "A clay pipe is going round and round in the trickle behind the rock. You pocket it."
        set rime_found_pipe
    else:
        say "Meltwater chuckles round the rock. It is the only thing in Rimeside that is enjoying itself."

script rime_medal_rock:
    if rime_colonel_asked and not rime_found_medal:
        say "Under the rock lies a medal, awarded for Damson."
        set rime_found_medal
    else:
        say "A line is painted on the rock, well above your head: “Snow, usual”."

script rime_gudrun:
    if rime_bertil_thanked:
        if year_turned:
            say Gudrun "He holds the wool and I tell him what the sky's doing. He says I make it sound better than it was."
        else:
            say Gudrun "He's looking at me again. Three years of it. It's like living with an owl."
    elif keep_bertil_home:
        say Gudrun "He came in, and stood there, and said that he'd missed a bit behind my ear. Daft article."
        say Gudrun "Take these. I knitted forty pairs while I waited, and I was cross, so they're fast."
        give item running_socks
        give item dawn_root
        set rime_bertil_thanked
    else:
        say Gudrun "My Bertil's up in the Keep, guarding it for the Stayers. In shirtsleeves. They think a coat would be giving in."
        say Gudrun "If you get in, give him this scarf. He's in the east cavern. Tell him that I know why he went, and I've always known."
        set rime_scarf_carried

script rime_bertil_at_home:
    if year_turned:
        say Bertil "It's mostly light and dark now. But I've got her off by heart, and she tells me when she's changed anything."
    else:
        say Bertil "Don't mind me. I'm doing her left eyebrow."
