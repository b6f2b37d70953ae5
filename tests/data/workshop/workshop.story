script blow:
    say "Peep!"

script brush:
    pick creature
    add creature.trust 5

script chime:
    if night:
        add visits

script reward(count, prize as items):
    give item prize count

script pet:
    add creature.trust 1
    add entity.water 1
