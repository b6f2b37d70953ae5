# Edda's seeds and the harbourmaster's hat.

script marl_edda:
    if marl_edda_thanked:
        if year_turned:
            say Edda "It's up! In October, the silly article. He was never on time for anything either."
        elif osk_rang:
            say Edda "Osk came to supper, and sat with his back to the window. He's not done that in four years."
        else:
            say Edda "I've dusted where the packet stood. It's a good shelf. I might put something on it."
    elif planted_seeds:
        say Edda "In the frost, and patted down? Then that's the last thing he asked me to do, done."
        say Edda "I thought that I'd feel empty. I feel like a cup of tea. Take these, dear, they only sit in the garden."
        give item moss_stone
        give item waking_root 2
        set marl_edda_thanked
    elif has item seed_packet:
        say Edda "The frost hollow, back in Hushwood. North of the old oak, up among the pines."
    else:
        say Edda "I'm Osk's mother. And Jory's. One doesn't stop."
        say Edda "Jory bought me these, his last market day. “Sow after the first frost.” I couldn't face it that year, and there's not been a frost since."
        say Edda "They won't keep for ever. There's a hollow in Hushwood, north of the old oak, where the milk used to freeze. My legs won't go so far. Would yours?"
        give item seed_packet
        set marl_seeds_asked

script marl_harbourmaster:
    if marl_hat_returned:
        if year_turned:
            say "Mrs Tern" "Eleven wrecked dinghies and a shed in the harbour. Forms for all of it! I've had a chinstrap fitted."
        else:
            say "Mrs Tern" "I have been through the arrears. You'll be glad to know that your arrival is now permitted."
    elif has item lost_hat:
        take item lost_hat
        say "She turns the hat over, removes a chip, and puts it on. She seems to grow about four inches."
        say "Mrs Tern" "By the authority vested in this hat, I declare the harbour open, the tide lawful, and you a Salvor, Second Class."
        give item tide_stone
        give money 600
        set marl_hat_returned
    else:
        say "Mrs Tern" "I can't help you. By-law nine: the harbourmaster is the person wearing the harbourmaster's hat."
        say "Mrs Tern" "A Foldgull took it in June. Legally, it has been running the port ever since. I'm sorry to say that there have been no complaints."
        say "Mrs Tern" "It nests on the island off Gullstrand. You would need a raft."
        set marl_hat_asked
