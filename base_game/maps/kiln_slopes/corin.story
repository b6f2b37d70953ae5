# Corin's second battle, and his choice. He turns for the locket, or for the right question.

script kiln_corin:
    music stop
    walk player to bridge_end
    face player left
    walk corin right 1
    say Corin "{player}. I said that I'd have had more sleep. I was wrong about that."
    if told_nell_go:
        say Corin "Nell's written. She says that she's going whether the summer ends or not, and she'd only like it to be with my blessing. I believe I have you to thank."
    else:
        say Corin "Nell's written. She's unpacked the sea chest. She says that she doesn't mind, really. She's put it twice."
    music stayers
    say Corin "I've lost my best recruit, and I gather that the hat was sat on. There's two bells between you and Miss Vane, and there's me."
    say Corin "I'm not sure that I'm right any more. But I've brought forty people up a mountain, and one can't do that and then just say so."
    battle kiln_corin
    music lament
    say Corin "There. That's everything I had. It's rather restful."
    if has item locket:
        say "His hand goes to his waistcoat pocket, finds nothing, and goes there again."
        choose:
            "Give him the locket":
                call kiln_return_locket
                call kiln_corin_turns
            "Keep it for now":
                call kiln_corin_wavers
    else:
        call kiln_corin_wavers
    fade out
    set kiln_corin_beaten
    fade in
    music resume

script kiln_corin_wavers:
    say Corin "Go on, then. You've had something to say since Port Marl."
    choose:
        "You're being selfish":
            say Corin "Yes. I've known that for three years, and you'd be surprised how little it helps."
        "What does Nell want?":
            if told_nell_go:
                say Corin "To go. She's said so every morning, over the marmalade. A thousand breakfasts, and I don't believe that I listened at one."
                then kiln_corin_turns
            say Corin "She says that she wants to stay. It's what I always hoped she'd say. I can't think why I keep reading it."
    say Corin "I shan't stop you. I can't help you, either. I had a locket that I used to look at, when I needed to know what I thought."
    if not has item locket:
        say Corin "It's somewhere by that wretched lake, down the mine. I'll be on the bench."

script kiln_corin_thinking:
    if has item locket:
        say Corin "That chain. Is that...?"
        call kiln_return_locket
        call kiln_corin_turns
    else:
        say Corin "I'm not guarding this bench. I'm only sitting near it. If you should be passing that lake again, it's a small gold one."

script kiln_return_locket:
    take item locket
    set kiln_locket_returned
    say Corin "You've seen the receipt. It won't stay shut."
    say Corin "I bought her the sextant the week before. I was so proud that I told the man in the shop. I was going to be splendid about it, {player}. I had a speech."
    say Corin "Then the summer didn't end, and I thought, well, I'll be splendid tomorrow."
    say Corin "Have this for your trouble. It's meant to be lucky, and I think I'd better stop relying on that."
    give item lucky_acorn

script kiln_corin_turns:
    wait 1
    say "He takes off the straw hat, looks into it, and skims it out over the lava. It makes a very small flame."
    say Corin "I taught her to sail so that she could come back. I'd forgotten that there was a first half to it."
    say Corin "I'll tell my people to stand down, those who'll listen. When you climb to that bell, look behind you. I shall be there, out of breath."
    fade out
    set corin_turned

script kiln_corin_post:
    say Postie "Is that the captain's locket? He's left a forwarding address. It says “Wherever Nell says.” I'll see he gets it."
    take item locket
    set kiln_locket_returned
    say Postie "There's a reward. He's had it in an envelope since the day he lost it."
    give item lucky_acorn
