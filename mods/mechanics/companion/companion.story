# What the companion does when the player turns to it. Patch `mood` to give it more to say.
script greet:
    find creature where creature.able
    call mood
    raise greeted

script mood:
    if creature.hp * 3 <= creature.max_hp:
        say "{creature} is putting a brave face on it."
        end
    random:
        2:
            say "{creature} looks up at you, and then at the road ahead."
        2:
            say "{creature} bumps against your leg."
        1:
            say "{creature} has found a smell, and is very busy with it."
        3 if night:
            say "{creature} yawns, and pretends that it did not."
