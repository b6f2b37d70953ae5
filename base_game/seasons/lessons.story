# For an older save, on its next map. A new game is shown by Bryony.
script chimes_noticed:
    set chimes_noticed
    sound autumn_chime
    say "Your pocket hums. A chime has a little of its bell left in it: enough to ring a season in, briefly, as far as earshot."
    say "Chimes, in the menu, says what yours can do. They ring in battle, too: Jessop, at the west end of Hushwood, knows how."

script perry_at_the_lane:
    face perry player
    if season is autumn:
        then first_apple
    say Perry "It's Tuesday, so I'm looking at the apples. Same as last Tuesday."
    if not hush_entered:
        say Perry "You'll not get through there. That's what the bees were sitting on. Brambles die back in autumn, so, you know. Bring a book."
    say Perry "Is that your pocket, making that noise?"
    set perry_asked
    face perry right

script first_apple:
    music stop
    sound thump
    say "Something drops into the grass."
    face player left
    face perry right
    emote perry alert
    say Perry surprised "Don't move. Nobody move. It's gone red."
    say "He picks it up with both hands, and smells it for some time."
    say Perry "I had a speech. I've had it three years."
    wait 0.8
    say "He eats it, core and all."
    say Perry happy "Bit sharp. Oh, that's lovely. You have the next one, I must go and tell the press. Call in at the barn."
    give item russet
    fade out
    set first_apple
    music resume
    fade in
    say "He has kicked the dead brambles into the ditch on his way. He does not seem to have noticed."

script jessop:
    if not jessop_met:
        then jessop_lesson
    if jessop_thanked:
        say Jessop "I shall take mine up the mountain one of these days. I'm only waiting till I've finished with it."
    elif found_den and found_picker and found_wishes and found_hamper and found_skepress and found_lookout and found_turretle and found_shed and found_beetawny and found_borrower and found_cathedrab and found_pay and found_milk and found_kilnhorn and found_tray and found_samovarch:
        say Jessop "All sixteen! I only ever found nine, and one of those was a bull."
        say Jessop "Then you'd better have my string. Hang them on that, and they'll ring twice as long and carry twice as far."
        set ring_steps 80
        set earshot 20
        set jessop_thanked
        sound item
    else:
        say Jessop "Go back over old ground, whenever you get a new chime. And ring in the long grass. You'd be surprised who comes out."

script jessop_lesson:
    set jessop_met
    say Jessop "I know that hum. I walked the bells fifty years ago. You're meant to leave the chimes at the top, and I left seven."
    say Jessop "I suppose you think it's for apples. Get a creature out."
    battle jessop can_lose
    say Jessop "Two rings to a battle, and each costs you the turn. So let the other fellow ring first, and then spoil it."
    say Jessop "Here's my old list of places that only a chime gets into. I've put it in your notebook. Your spelling's shocking."

script jessop_orders:
    if battle.turn == 1:
        order entry ring_spring

script jessop_prompts:
    say Jessop "That's my spring, and she'll mend in it every turn. Don't stand there admiring it. You've a chime. Ring autumn over the top!"

script jessop_answered:
    say Jessop happy "That's it! Last to ring has the weather. Oh, my knees."

script shut_way_examined:
    if ahead is thicket:
        say "Brambles, as thick as your wrist. They would die back in autumn."
    elif ahead is still_water:
        say "The water is perfectly still. Winter would make a floor of it."
    elif ahead is vine_shoot:
        say "A shoot, with ambitions. One spring would take it to the top."
    elif ahead is mire:
        say "The mire says “glop”. It would take a real scorcher to bake it."
    elif ahead is hollow:
        say "A hollow, too steep to climb out of. Only a very deep autumn would have the leaves to fill it."
    elif ahead is cracked_rock:
        say "There is water in the crack. A really hard winter would split it."
    elif ahead is old_ice:
        say "Old blue ice. Three years of summer haven't marked it. It would take a fiercer one."
    elif ahead is lily_water:
        say "Lily buds, shut tight. In the fullest of springs, the pads would bear you."
