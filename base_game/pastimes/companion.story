# What the companion is up to: its health and a rung season come first, and otherwise the place or its friendship.

script companion_mood:
    if creature.hp * 3 <= creature.max_hp:
        say "{creature} is being brave, and is making sure that you notice."
    elif season is spring:
        say "{creature} has had an idea, and cannot think what it is, and is running in circles to celebrate."
    elif season is summer:
        say "{creature} looks at the chime, and then at you. It had thought that there was enough of this already."
    elif season is autumn:
        say "{creature} has caught a leaf. It does not know what happens next."
    elif season is winter:
        say "{creature} breathes out, sees it, and looks round for who did that."
    elif chance 60%:
        then companion_here
    else:
        then companion_feelings

script companion_feelings:
    if creature.friendship >= 220:
        random:
            1:
                say "{creature} leans on your leg with its whole weight. If you moved, it would fall over. It knows that you won't."
            1:
                say "{creature} has started to stand the way that you do. So that is Marrow, you and {creature}."
    elif creature.friendship >= 150:
        random:
            1:
                say "{creature} has brought you something. It is best to say thank you, and not to look."
            1:
                say "{creature} checks that you are still there, and pretends to have been looking at a bird."
    elif creature.friendship >= 100:
        say "{creature} has worked out which pocket the food is in, and is walking on that side."
    else:
        say "{creature} is going the same way as you. It would not like you to read anything into that."

script companion_here:
    if map is home:
        say "{creature} has found the porridge pan, and is helping with the washing-up."
    elif map is home_town:
        say "Sorrel has given {creature} a courgette. It is looking for somewhere to leave it."
    elif map is thimble_meadow:
        say "{creature} has a peg on it. Mrs Larkin does not miss much."
    elif map is glimmer_hollow:
        say "{creature} can see eleven of itself in a crystal, and thinks well of them all."
    elif map is honeywick or map is glasshouse:
        say "{creature} sat down for a moment, and is now waiting to be unstuck."
    elif map is hushwood:
        say "{creature} treads on a twig, and looks hard at you."
    elif map is port_marl:
        say "{creature} and a gull are looking at the same chip."
    elif map is gullstrand:
        say "{creature} has been through one of Posy's suburbs. It would like to leave now."
    elif map is candlefen and not feast_held:
        say "{creature} is having its head scratched. There is nobody there, but they know just the place."
    elif map is brassbridge:
        say "{creature} has let one tram go by without a fight, and wants that remembered."
    elif map is brassbridge_library:
        say "{creature} needs to sneeze. It has needed to since the door."
    elif map is deepdelve:
        say "{creature} is now the same colour as everyone else in Deepdelve."
    elif map is kiln_slopes:
        say "{creature} is standing on as little of the ground as it can."
    elif map is rimeside and not year_turned:
        say "{creature} stood under a drip for too long, and Aksel has put a bucket there."
    elif map is winters_keep:
        say "{creature} is keeping very close. This is in case you are frightened."
    elif map is yearbell_summit:
        say "{creature} looks back at all the country that you have walked over. It had not known that it joined up."
    elif year_turned:
        say "{creature} has grown a winter coat, or at any rate a winter expression."
    elif night:
        say "{creature} yawns, and passes it off as a remark."
    else:
        then companion_feelings
