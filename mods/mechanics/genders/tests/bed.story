script gifts:
    give creature toadstool
    give creature flurry
    say "This one is {creature.gender}."

script grow_all:
    for creature in party:
        give level

script count_females:
    repeat 100:
        make creature sprout
        if creature.gender is female:
            add females
    say "{females} of 100"
