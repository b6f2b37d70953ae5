script count_met:
    add met

script count_ended:
    add ended

script count_fought:
    add fought

script count_fainted:
    add fainted

script three_foes:
    battle ann and next_foe and cy with pal

script with_pal:
    battle bully with pal

script pair:
    battle wild toadstool and sprout level 2

script drawn_group:
    make encounter patch
    battle wild

script lent:
    battle brute borrowing loans ace can_lose

script lent_team:
    battle wild toadstool level 2 borrowing pal

script lent_and_lost:
    battle brute borrowing ann
    set went_on

script from_loans:
    battle nobody from loans can_lose

script catch_even:
    battle wild toadstool level 9 format even

script catch_friendly:
    battle wild toadstool format friendly

script must_win:
    battle ann format strict
    set went_on

script under(foe as trainers, rules as formats):
    battle foe format rules can_lose
