# Summer itself, once it is free to leave.

script kiln_sundial:
    if dialion_caught:
        say "The shadow has moved on to ten past four. It looks like a good time for tea."
    else:
        say "An old sundial, with claw marks round the foot. Its shadow has stood at noon for three years."
        say "The stone is warm, and rises and falls very slightly. Whatever is in there cannot come off duty yet."

script kiln_dialion:
    say "The sundial's shadow is moving at last. The stone yawns, and has a great many teeth."
    choose:
        "Stand your ground":
            music legend
            say "Summer climbs down and stretches. It has worked three years without a day off, and it would like to play."
        "Back away":
            end
    battle wild dialion level 58
    if caught:
        set dialion_caught
        say "The mountain feels a little cooler. Your pocket does not."
    else:
        say "It pads back into the stone. Summer always comes round again."
    music resume
