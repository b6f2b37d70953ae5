# The tide winches, and Warden Osk.

script marl_ebb:
    clear marl_tide

script marl_low_winch:
    if marl_tide == 2:
        say "“Low water to half tide.” At high water its chain hangs slack."
    elif marl_tide == 0:
        then marl_to_half_tide
    else:
        then marl_to_low_water

script marl_high_winch:
    if marl_tide == 1:
        then marl_to_high_water
    else:
        then marl_to_half_tide

script marl_spring_winch:
    if marl_tide == 1:
        say "“High water to low.” At half tide its chain hangs slack."
    elif marl_tide == 2:
        then marl_to_low_water
    else:
        then marl_to_high_water

script marl_to_low_water:
    sound lever
    clear marl_tide
    say "The boathouse gurgles like a bath. It is low water."

script marl_to_half_tide:
    sound lever
    set marl_tide 1
    say "The boats nod at their ropes. It is half tide."

script marl_to_high_water:
    sound lever
    set marl_tide 2
    say "The sea slaps under the boards. It is high water."

script marl_boatboy:
    if has badge tide_chime:
        say Limpet "He's had all the sluices opened. He says the sea can come and go as it likes, it's going to anyway."
    elif marl_sluices_open:
        say Limpet "He's had the sluices pinned open for you. He says he doesn't want you drowning on the way to being beaten."
    else:
        say Limpet "Osk keeps his own tide in here, where he can see it. Every sluice opens at its own height of water."
        say Limpet "Each winch only knows two heights, and pulling it again puts it back. Start with that one, then try the west side."
        say Limpet "He lets the tide in when he fights, mind. Bring something green, or something that sparks."

script marl_osk:
    if not has badge tide_chime:
        then marl_osk_asked
    if gull_slate_read and not marl_osk_told:
        say "You tell Osk what is chalked on the slate in the cave."
        wait 1
        say Osk "He never could spell “whatever”."
        say Osk "Four years I've thought that I should have held on to his coat. Thank you. This was his. It should go about with somebody."
        give item shell_charm
        set marl_osk_told
    elif year_turned:
        say Osk "Force nine on Tuesday. Two boats out, and we fetched them both. I was sick with fright the whole way, and I steered."
        then osk_rematch
    elif marl_osk_told:
        say Osk "I went out to the cave. I had to crawl. I stood against the wall and chalked where I come up to."
    else:
        say Osk "Candlefen's east, over the Gut at Gullstrand. There's a cave at the top of that water. We used to play there. I haven't been."

script marl_osk_asked:
    music stop
    if marl_sluices_open:
        say Osk "Back, and dry. I had you down as missing. Again, then."
    else:
        say Osk "You've come to ask. I know. I heard Bryony ring, and I went and checked all the ropes."
        say Osk "Three years, and not one boat lost. Not one. I go down the list every night, and everybody's in."
        say Osk "The last winter we had, my brother Jory took the lifeboat out. I stayed ashore to ring them home. I rang until it got light."
        say Osk "If I ring now, the gales come back, and somebody's name goes on that stone. And I'll have sent for it."
        say Osk "Custom says you may ask. So I'll show you weather, and you show me that somebody can stand up in it."
        say "First he goes over each of your creatures for leaks. Nobody puts out from this boathouse unfit."
        for creature in party:
            change creature.hp to creature.max_hp
        sound heal
    set marl_sluices_open
    battle marl_osk
    music lament
    say Osk "You didn't wait for it to stop. You just got wet and carried on."
    say Osk "There's children in this town who've never seen a wave. They'll meet one some day, whatever I do. Better that I'm here to teach them."
    walk osk to bell_rope
    face osk up
    music stop
    wait 0.8
    sound bell
    wait 1.5
    say "The note goes out over the flat water. A long way off, the sea turns over in its sleep. One small wave comes in and knocks at the door."
    face osk player
    give badge tide_chime
    set osk_rang
    call chime_tide
    say Osk "The next bell's Yew's, at Candlefen: south to Gullstrand, then east across the water. You'll want this. I built it not to sink, and then I built it again."
    give item raft
    say Osk "Send word when you're over. I'll be putting you on the list."
    music resume
