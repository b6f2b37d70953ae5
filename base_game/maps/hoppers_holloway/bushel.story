# A picker will not go home until she has earned what she came for.

script hop_fuggle:
    if year_turned:
        say Fuggle "Three years' hops in one week. I've not been to bed, and I smell wonderful."
    elif has badge slate_chime:
        say Fuggle "There's a yellow edge on the top rows. I've been out to look at it eleven times. I'm only wearing the lane deeper."
    else:
        say Fuggle "For the mine? We never built a bridge. The lane fills up with leaves, and we walk over the top."
        say Fuggle "Not a thin sort of autumn, mind. But I hear that Ansel's chime goes on a bit. Ring that, and step out."

script hop_queenie:
    if hop_picked:
        then hop_queenie_paid
    if year_turned:
        say Queenie "Three years I wait, and they ripen the week my back goes. I can't go home without the price of the boy's boots. Pick me the old bine, dear, up the lane."
        set hop_asked
        end
    say Queenie "Three weeks' hopping, I told my Stan, and I'll come home with the boy's winter boots. Well, they're not ripe, so I've not been paid."
    say Queenie "That's our chimney, over the hill. Stan comes to the gate on Sundays. But I said boots, and I'm not walking in without."
    say Queenie "The old bine would ripen, if it had five minutes' autumn. It's hedged in, up the far end of the lane. Along it, dear, not across."
    set hop_asked

script hop_queenie_paid:
    say "Queenie puts her whole face in the hops, and stays there for a while."
    say Queenie "Leaves in it. Stalks. You pick like a bishop. Give it here."
    say "It takes her nine seconds. It comes to one bushel exactly, and she has the money off Fuggle before he can sit down."
    say Queenie "Sid! What size are you?"
    say Sid "Eleven, Nan."
    say Queenie surprised "You were a four."
    say Queenie "Well, it'll buy one. He can hop. Here, walker, I shan't be cooking on sticks any more."
    give item frying_pan_manual
    fade out
    set hop_paid
    fade in

script hop_sid:
    if hop_paid:
        say Sid "Nan's gone in. Grandad said, “Any luck?” and she said, “Mustn't grumble,” and then they both had to go and look at the yard."
    else:
        say Sid "I don't even want boots. I've told her. My feet have gone like hooves, and I can stand on a thistle."

script hop_old_bine:
    if hop_picked:
        say "The old bine has been picked as high as you can reach, and a bit higher, by jumping."
    elif season is autumn or year_turned:
        say "Three years of cones come on all at once, with a sound like paper bags. You fill your hat, your pockets and your sleeves."
        set hop_picked
    else:
        say "The oldest bine in the garden, as thick as your leg. It is all leaf. One autumn, rung just here, would do it."

script hop_plank:
    sound lever
    say "A plank is propped behind the stump. You let it fall across the lane, where it will do in any season."
    set hop_plank_down
