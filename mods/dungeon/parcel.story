# B1: Reception

script arrival:
    give item parcel
    walk player down 3
    walk player right 8
    face player up
    say Norris "Welcome to the Dungeon of Unending Dread. Are you here to slay, to loot or to be imprisoned?"
    say "You hold up the parcel."
    say Norris "For Herself? I can't sign for that. I haven't the authority, or the tendons. You'll have to take it down."
    say Norris "Visitors must be accompanied by a monster at all times."
    starter level 4 from drippet rustle sconcebat
    give item jar 5
    give item moss_cake 2
    say Norris "Jar a few more, as spares. And the soup is free: any pot will put them right."
    say Norris "The stairs are through the brass door. Customs has confiscated the key. West, then north."

script no_turning_back:
    say "Daylight, the van, the weekend. But you have never once left a card."
    walk player down 1

script shake_parcel:
    say "You would never shake a parcel. You jog on the spot, holding it. It goes “glug”."

script norris:
    if delivered:
        say Norris "She's been up! She said good evening! I went to pieces. Have you seen a kneecap?"
    elif not has item jar:
        say Norris "Out of jars? Here. Don't ask what was in them."
        give item jar 3
    else:
        say Norris "Nobody has seen Her Dreadfulness for three hundred years. We assume she's brooding."

script soup_pot:
    heal
    say "Everyone has a bowl of soup, and feels much better. It is best not to look at it."

script pigeonholes:
    say "Pigeonholes, for monsters to be called for."
    storage

script tare_beaten:
    say "Officer Tare" "That all seems to be in order. You may as well have this. We seized it for being key-shaped."
    give item brass_key

script brass_door:
    if has item brass_key:
        take item brass_key
        sound lever
        set brass_door_open
        say "The brass key turns. The creak has been put in on purpose."
    else:
        say "A sticker says KEY HELD AT CUSTOMS."

script tibbs:
    if letter_delivered:
        say Tibbs "Marrow said yes? My heart's in my mouth! It's in a jar, really. But still."
    elif letter_taken:
        say Tibbs "B3, east wing. Tall, pale, wonderful cheekbones. You can't miss them."
    else:
        say Tibbs "Are you the post? I've written to Marrow, on B3. It took ninety years to get the tone right."
        give item letter
        set letter_taken

script gallop:
    face gallop player
    say "Sir Gallop" "Halt! I am Sir Gallop, hero, and that is a box. A box in a dungeon is TREASURE. I did a course."
    battle gallop
    say "Sir Gallop" "A tactical defeat! Keep your small box. There will be a bigger one at the bottom."
    fade out
    sound clang
    set gallop_fled
    fade in
    say "He takes the stairs. By the sound of it, all at once."

# B2: The Damp

script ladle:
    if not fed:
        say "Mrs Ladle" "Look at you, all skin. Take these."
        give item moss_cake 3
        set fed
    elif not has item jar:
        say "Mrs Ladle" "Have some empties."
        give item jar 3
    say "Mrs Ladle" "I slide Herself a pancake under the door every night. She only ever orders flat food. Funny, that."

script west_valve:
    if west_valve:
        say "It is as open as it gets."
        end
    set west_valve
    then valve_turned

script east_valve:
    if east_valve:
        say "It is as open as it gets."
        end
    set east_valve
    then valve_turned

script valve_turned:
    sound lever
    say "You turn the valve. The pipes clear their throat."
    if west_valve and east_valve:
        sound rumble
        say "Away to the south, the sluice gate grinds up."

script false_wall:
    say "Give it the courier's knock?"
    choose:
        "Rat-a-tat":
            sound rumble
            set wall_open
            say "The wall tells you that it's open, and falls over."
        "Leave it":
            end

script fenn:
    if met_fenn:
        say Fenn "Tell the depot I'm on my break."
        end
    say Fenn "That cap! You're from the depot! Fenn, second class. I came with the gas bill, a while back."
    say Fenn "I got as far as the Door, and my nerve went. Then the rest of me. I've been hiding here with the post ever since."
    say Fenn "This followed me back. Imagine, a postman with a dog. Take it, and finish the round for both of us."
    give creature grumbolt level 4
    set met_fenn

# B3: The Very Bottom

script iron_door:
    if has item iron_key:
        take item iron_key
        sound lever
        set iron_door_open
        say "The iron key turns. Beyond it, something very large stops snoring."
    else:
        set iron_door_tried
        say "The key's hook is empty. Dents in the floor lead west."

script gallop_again:
    if beat gallop_again:
        say "Sir Gallop" "Is it true that you get a van?"
        end
    say "Sir Gallop" "You again! I have looted this key, and I have tried it in eleven walls. It shall not be yours!"
    battle gallop_again
    say "Sir Gallop" "I don't understand it. You go to strange places, face terrible beasts, and people are PLEASED to see you."
    say "Sir Gallop" "Take it. Are they hiring?"
    give item iron_key

script marrow:
    if has item letter:
        take item letter
        say Marrow "For me? “Dear Marrow, hello. From Tibbs.”"
        say Marrow "Oh, the smooth devil. It's yes! Here, have everything I was buried with."
        give item soup 2
        give item pickle
        set letter_delivered
    elif letter_delivered:
        say Marrow "I shall write back at once. Call in a century or so."
    else:
        say Marrow "Anything for Marrow? From B1, perhaps? The east cells? No. No reason."

script the_door:
    music stop
    say "The Door" "NO HEROES. NO SALESMEN. NO CIRCULARS."
    say "The Door" "THREE HUNDRED YEARS I HAVE STOOD SHUT. ARMIES HAVE BEGGED. LEAVE IT WITH A NEIGHBOUR."
    choose:
        "It needs a signature":
            say "The Door" "THEN KNOCK."
        "I'll call back":
            music resume
            end
    battle the_door
    say "The Door" "VERY WELL. I SHALL OPEN. HERE I GO."
    wait 1
    say "The Door" "…"
    say "The Door" "I AM STUCK. I HAVE BEEN STUCK THE WHOLE TIME. PLEASE DO NOT TELL THE OTHER DOORS."
    say "A voice" "Is that the post? Is it my oil? Open it, dear, and do the hinges!"
    say "Inside the parcel is one small can of oil. It takes three drops."
    take item parcel
    sound rumble
    set door_beaten
    music resume
    say "The Door" "OHHH. THAT IS LOVELY."

script empress:
    if delivered:
        say Empress "I've had a look at the world, and I don't think I want it now. Somebody's put roundabouts on it."
        end
    say Empress "Morgatha the Unending, Empress of Dread. Excuse the slippers. I only popped in here for my coat."
    say Empress "I was on my way out to conquer the world, and the door stuck. So I sent off for some oil. I paid for next day."
    say Empress "I couldn't very well shout for help. One has a reputation. Do you know how many pancakes that is?"
    if letter_delivered:
        say Empress "And I hear through the pipes that Tibbs has finally written. We had all given up."
    if met_fenn:
        say Empress "Tell that poor man in the wall that he can come out. I never had gas."
    say Empress "Well. Somebody must suffer eternally for the delay. Have you anything to say?"
    choose:
        "Sign here":
            say Empress "…Nobody has spoken to me like that in centuries. Have you a pen?"
        "Sorry we missed you":
            say Empress "Missed me? Did you really? Oh, go on, then. Give me the pen."
    sound chime
    say "She signs in letters of black fire. It goes through all three copies."
    say "It is one minute to five. The parcel is marked DELIVERED, and {lead} wants to ride in the front of the van."
    set delivered
    credits
