# Ottoline has forgotten what colour autumn is.

script kiln_ottoline:
    if kiln_glaze_fired:
        if year_turned:
            say Ottoline "I held my bowl up to a real beech tree. I'd got it completely wrong. Isn't that wonderful? I shall have to start again."
            if not has item test_tile:
                then kiln_ottoline_tile
        else:
            say Ottoline "People keep coming in to look at the bowl. They don't buy it. They just go quiet, and then talk about their mothers."
        end
    if not kiln_glaze_asked:
        say Ottoline "I was known for my autumn glaze. I never wrote it down, I just looked out of the window. And now I can't remember the colour."
        say Ottoline "There was a yellow in it, like the vent over the middle bridge. A russet, like my gran's old pots, down by the tunnel."
        say Ottoline "And bronze. Ferro had bronze, in his casting pit past the lowest bridge, but he's put a rock in front of it. Would you look?"
        set kiln_glaze_asked
    if not (kiln_yellow and kiln_russet and kiln_bronze):
        say Ottoline "Yellow, russet and bronze. I shut my eyes and try, and all I get is lettuce."
        end
    say Ottoline "You've got all three? Give them here. Don't talk. Don't breathe on anything."
    fade out
    wait 1
    fade in
    say "The bowl comes out ticking. It is the colour of four o'clock, and walking home, and somebody's bonfire."
    say Ottoline "Oh. There you are. I'd thought it was a sad colour, you know. I'd remembered it as sad."
    say Ottoline "These were at the back of the kiln. Take them, I can't see to wrap them."
    give item kiln_stone
    give item coal_charm
    set kiln_glaze_fired

script kiln_yellow:
    say "The lip of this vent is crusted with a yellow like birch leaves. It smells of very old eggs."
    if not kiln_yellow:
        say "You scrape some into a twist of paper. A potter might like it."
        set kiln_yellow

script kiln_russet:
    say "Pots from sixty years ago, thrown out for being the wrong shape. They have weathered to the russet of a good apple."
    if not kiln_russet:
        say "You pocket a shard. A potter might like it."
        set kiln_russet

script kiln_pit_boulder:
    sound hit_strong
    say "The pickaxe disagrees."
    set kiln_pit_open

script kiln_mould:
    say "A mould as long as you are, in the shape of a bell's tongue. It has been swept and oiled, and not long ago."
    if not kiln_bronze:
        say "There are bronze filings in the seam, bright as bracken. You take a pinch. A potter might like it."
        set kiln_bronze
