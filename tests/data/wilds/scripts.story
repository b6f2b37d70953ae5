script fight:
    make creature crag level 10
    let foe = creature
    set held = creature
    battle wild
    say "Hurt: {#creature.hp}/{#creature.max_hp}, {creature.status}, {creature.place}."
    set creature = party.lead
    if foe.hp < foe.max_hp and foe.status is poison and held.hp == foe.hp:
        say "{foe} is remembered."

script fight_by_name:
    set creature = party.lead
    battle wild crag level 10
    say "Still {creature}."

script hide:
    make creature crag level 10
    stash creature in den

script seek:
    find creature in den
    battle wild
    say "Now in {creature.place}."

script fight_own:
    set creature = party.lead
    battle wild

script give_it:
    change creature.nickname to "Gift"
    give creature

script swap_it:
    make creature flurry level 4

script ended:
    say "Foe: '{creature}', {creature.place}, {#creature.able}."

script count_joins:
    add joins

script radar:
    make encounter
    battle wild

script survey:
    add map.danger
    for near in map.neighbours:
        say "{near} has {near.danger}."
    draw far from maps where far.danger > 5
    for near in far.neighbours:
        say "{far} leads to {near} with {near.danger}."
