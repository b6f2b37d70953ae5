# Scripts for the scenarios.

script pick_starter:
    starter level 5 from pebble sprout

script present:
    give creature pebble level 5

script peek:
    make encounter only_sprouts
    set met = creature.species
    if not first_met:
        set first_met = met
