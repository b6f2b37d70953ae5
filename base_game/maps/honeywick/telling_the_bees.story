# A side quest: three hives, in any order.

script honey_granny:
    if bees_rested:
        if year_turned:
            say "Granny Mead" "I've told them about you. They'll have forgotten by spring, but it's manners."
        else:
            say "Granny Mead" "Hark at that. Nothing. Isn't it grand?"
    elif honey_orchard_told and honey_lavender_told and honey_terrace_told:
        say "Granny Mead" "All three. I felt it in my teeth. That's the first quiet this town has had since you were small."
        say "Granny Mead" "This was in the oldest hive when my own gran had it. A Ladybutton would know what it's for. The cake is for you."
        give item bell_stone
        give item honey_cake
        set bees_rested
    elif has badge honey_chime:
        say "Granny Mead" "Bees must be told things. Births, deaths and weddings. Now they must be told that they can stop."
        say "Granny Mead" "There are three old hives the rest all copy. One by the orchard, one in the lavender behind the lodge, one at the far east of the terrace. Knock first."
        set honey_telling_asked
    else:
        say "Granny Mead" "Three years without a sit down, poor mites. Get that granddaughter of mine to ring her bell, then come and see me."

script honey_orchard_hive:
    if honey_orchard_told:
        say "The orchard hive is snoring, in a very small way."
    elif honey_telling_asked:
        say "You knock, and say that the apples can manage from here. One by one, the bees come in and wipe their feet."
        set honey_orchard_told
    else:
        call honey_busy_hive

script honey_lavender_hive:
    if honey_lavender_told:
        say "The lavender hive is warm, and perfectly quiet."
    elif honey_telling_asked:
        say "You knock, and say that there is enough honey. There is a stunned silence. Nobody has ever mentioned enough."
        set honey_lavender_told
    else:
        call honey_busy_hive

script honey_terrace_hive:
    if honey_terrace_told:
        say "One bee is asleep in the doorway of the terrace hive, with its legs in the air."
    elif honey_telling_asked:
        say "You knock, and say that winter is coming, and that it's all right. The queen comes to the door, looks at you, and nods."
        set honey_terrace_told
    else:
        call honey_busy_hive

script honey_busy_hive:
    say "A very old hive. The bees stagger in, turn round, and stagger out again."
