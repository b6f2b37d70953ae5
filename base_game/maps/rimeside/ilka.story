# The key is cut from ice: rime_key is 2 when whole, 1 after a puddle and 0 once melted.
# The third key that is cut comes wrapped, and does not melt.

script rime_key_cutter:
    if rime_door_open:
        say Solveig "Forty keys a day I cut, and not one to show for it. My mother wanted me to go into something permanent, like cake."
    elif rime_keys_cut >= 3:
        say Solveig "It's in the sock. Straight up the middle, and splash all you like."
    elif rime_key == 2:
        say Solveig "That one's still sharp. One puddle it can stand. Not two."
    else:
        add rime_keys_cut
        set rime_key 2
        if rime_keys_cut == 1:
            say Solveig "Ilka's door takes a key of ice. Here's yours. Don't breathe on it."
            say Solveig "Wherever there's a puddle, the roof is letting summer in. The key will stand one puddle. It won't stand two."
        elif rime_keys_cut == 2:
            say Solveig "Here's another. Go round by the west, then straight across the middle to the east, and then up."
        else:
            say Solveig "Third one. I've put it in a sock, so it can't melt at all. We needn't tell Ilka."

script rime_puddle_crossed:
    subtract rime_key
    if rime_key:
        say "Warm air falls through the roof. The key drips, and loses a tooth."
    else:
        say "The key runs up your sleeve. Solveig, by the entrance, will cut another."

script rime_ice_door:
    if rime_key:
        sound lever
        say "What is left of the key turns, just, and the door slides away."
        clear rime_key
        set rime_door_open
    else:
        say "A door of ice, with a keyhole. Solveig cuts the keys, by the entrance."

script rime_ilka:
    if year_turned:
        say Ilka "I put the last ice back in the pond. It was frozen in by morning, and I can't tell which bit it is. I go and not tell, most days."
        then ilka_rematch
    if has badge frost_chime:
        say Ilka "The Keep is the cave at the top of the village. Don't ask me to point. I'm sitting down."
        end
    if not rime_ilka_met:
        say Ilka "Stand there. No, there. You're warm, and I'd rather you did it further off."
        say Ilka "That block is the last of the last winter. It was the size of this house. I cut it from the pond myself, the February before Hester went up."
        say Ilka "You'll be wondering why I, of all people, haven't rung. Everybody does. They're very nice about it."
        say Ilka "Mine is the eighth bell. If I ring, and nobody answers, then that's that. There's no ninth."
        say Ilka "As long as I haven't tried, winter is only late."
        set rime_ilka_met
    say Ilka "So ask me properly. Show me somebody who will get to the top."
    battle ilka
    if not won:
        end
    music stop
    say Ilka "Oh. You might, you know. You actually might."
    say Ilka "I'll need both hands for the rope. I haven't had both hands free since..."
    say "She takes her hand off the last ice. There is a hollow there, just the shape of it."
    face ilka up
    wait 1
    sound bell
    wait 2
    say "The note is so thin and clear that your teeth feel it. All over Rimeside, the dripping stops to listen."
    face ilka player
    give badge frost_chime
    say Ilka "Eight. Now it's a question, and it wants answering. But the Year Bell has no tongue."
    say Ilka "Hester left the clapper in Winter's Keep, the cave at the top of the village. She left winter there too. I've heard it at night, scratching."
    call chime_frost
    say Ilka "Take these. And now I am going to sit down, and I don't want any remarks."
    give item hot_brick 3
    music resume
