script counter:
    open shop counter

script swap:
    open shop swap

script pawn:
    open shop pawn

script plain:
    shop potion heirloom

script duel:
    battle wild flurry level 5
