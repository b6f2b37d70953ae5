script hush_fable_listens:
    if not hush_fable_listened:
        say Fable "Keep still. There's a noise that a creature makes when it's fond of somebody."
        say Fable "Walking brings it on, and winning, and growing up. Fainting puts it back a bit."
        set hush_fable_listened
    pick creature "Whom shall Fable listen to?" where not creature.dormant
    if not creature.picked:
        end
    if creature.friendship >= 250:
        say Fable "Oh, my. I don't need to bend down. I could hear {creature} from Port Marl."
    elif creature.friendship >= 150:
        say Fable "There! Like a kettle in another room. That's {creature}, going on about you."
    elif creature.friendship >= 100:
        say Fable "{creature} has started. It stops when you look. Come back when you've both worn out some more road."
        end
    else:
        say Fable "That's only its dinner. Give {creature} time, or a russet."
        end
    if not hush_fable_gift:
        say Fable "Put this on it. I made it very quietly."
        give item daisy_chain
        set hush_fable_gift
    say Fable "I could set that noise to a move, if you like. The fonder it gets, the harder it hits."
    pick move into duet from duets
    teach duet
