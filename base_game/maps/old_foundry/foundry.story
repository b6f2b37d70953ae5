# The first bell ever cast here was perfect, and so it has never stopped.

script foundry_entered:
    set foundry_entered
    say "There is a note in here. It is not loud, exactly. It is just in everything, like damp."

script foundry_tolland:
    if foundry_thanked:
        say "Mr Tolland" "I've been listening to the kettle. It does a little run-up first. Did you know?"
    elif foundry_stilled:
        say "Mr Tolland" "WHAT HAVE YOU... oh."
        say "Mr Tolland" "Oh, is that me? I've got rather a nice voice."
        say "Mr Tolland" "Eleven Tollands have kept this place, and every one was thought to have a temper. I proposed to my wife in here. She's always said that she didn't dare refuse."
        say "Mr Tolland" "I shall go home tonight and ask her again, like this."
        say "Mr Tolland" "Have the old lady's fork. It's been singing along for three hundred years, and there's a bit left in it."
        give item tuning_fork
        set foundry_thanked
    else:
        say "Mr Tolland" "GOOD AFTERNOON. ALL NINE BELLS WERE CAST HERE. WHAT HUM?"
        say "Mr Tolland" "THE DOORS GO BY WEIGHTS. ROLL ONE DOWN ITS WELL, AND UP SHE COMES. THEY DON'T STOP TILL THEY HIT SOMETHING."
        say "Mr Tolland" "AND GO EASY WITH THOSE CHIMES. NOTHING DIES AWAY IN HERE. RING A SEASON, AND YOU'VE GOT IT TILL YOU RING ANOTHER."
        say "Mr Tolland" "IF YOU GET A WEIGHT IN A CORNER, OPEN YOUR MENU AND START AGAIN. I SAY THIS IN CONFIDENCE."

script foundry_again:
    if map is foundry_shop:
        warp foundry_shop at bay
    elif map is foundry_floor:
        warp foundry_floor at bay
    elif map is foundry_loft:
        warp foundry_loft at bay
    else:
        warp foundry_pit at bay

script foundry_chain:
    sound thump
    shake 2 over 0.4
    sound lever

script foundry_shop_sunk:
    set foundry_shop_open
    call foundry_chain
    say "A chain runs out. Across the shop, a door goes up."

script foundry_loft_sunk:
    set foundry_dropped
    call foundry_chain
    say "There is a short silence, and then the casting floor has two weights."
    say "Mr Tolland" "COME IN!"

script foundry_floor_sunk:
    set foundry_floor_open
    call foundry_chain
    say "The door goes up. The weight goes on down through the furnace, getting redder, and lands somewhere dark."

script foundry_pit_sunk:
    set foundry_pit_open
    call foundry_chain
    say "A long hiss. The last door goes up, and your teeth begin to ring."

script foundry_daybook_shop:
    say "Mother Tolland's daybook. “Monday. Cast a bell for the mountain. Not a bubble in it. Struck it once, to try.”"
    say "“Friday. Still going. Very gratifying.”"

script foundry_daybook_floor:
    say "“March. Still going. The men have asked for wool. Have had it moved downstairs.”"
    say "In the margin: “This door wants TWO weights, one to stop the other. The spare is in the loft. The ladder has shaken to bits, but something is sprouting where it stood.”"

script foundry_daybook_loft:
    say "“June. Came up here to think. Have spent my life getting things out of the way. But a weight will never turn a corner unless something is in it.”"

script foundry_daybook_pit:
    say "“October. Have had it moved further downstairs. Tried to sing to the baby, and could only do the one note.”"

script foundry_daybook_last:
    say "“Have cast nine more, and put my thumb in every mould, so that the sound has somewhere to get out. They are none of them perfect. They make a tune.”"
    say "“Anyone could stop this one with a hand. I have been down every night to do it. But it is the best thing I ever did.”"

script foundry_tierce:
    if foundry_stilled:
        say "Miss Tierce" "A little long in the middle, I thought. But I'm glad that I stayed."
        end
    if beat foundry_tierce:
        say "Miss Tierce" "Go on, then. Gently. I've got my hands ready."
        end
    say "Miss Tierce" "Sh! I came in to listen nineteen years ago, and one doesn't leave before the end."
    say "Miss Tierce" "You've the look of somebody who is going to touch it. I'm afraid that I shall have to make a scene."
    battle foundry_tierce
    say "Miss Tierce" "I have been wanting to cough since the second year. Go on, then. Gently."

script foundry_encore:
    say "Miss Tierce" "Not yet! There may be another movement. {creature}, give it the note!"
    sound great_bell
    apply "Raises the holder's Attack by 1 stage. Lowers the holder's Speed by 1 stage."

script foundry_bell:
    if foundry_stilled:
        say "The bell is asleep on its mattresses. There is a small handprint on it, which is the only thing wrong with it."
        end
    say "The first bell, still ringing from one blow. Round its lip is written: “I SAY IT IS GOOD.”"
    if not beat foundry_tierce:
        then foundry_tierce
    choose:
        "Lay a hand on it":
            say "It goes up your arm, and round your ribs, and out through your boots. It is good. It really is."
        "Listen a while":
            say "It is the loveliest note that you ever heard. So is the next bit."
            end
    set foundry_stilled
    music stop
    wait 3
    say "Somewhere, a drip falls into a bucket. Then another one, a little lower."
    wait 1
    say "Miss Tierce coughs. Then she stands up, and claps until her gloves split."
    music resume

script foundry_hoist:
    say "The hoist that brought the bell down. It goes straight up to the shop."
    choose:
        "Ride up":
            sound lever
            warp foundry_shop at hoist_top
        "Stay":
