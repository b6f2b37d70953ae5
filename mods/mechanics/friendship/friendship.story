# What each event does to friendship. A change stops at the value's limits.
script walked:
    for creature in party where creature.hp > 0 and creature.dormant is none:
        add creature.friendship friendship_for_walking

script battled:
    add creature.friendship friendship_for_battling

script grew:
    add creature.friendship friendship_for_a_level

script fainted:
    subtract creature.friendship friendship_lost_on_fainting
