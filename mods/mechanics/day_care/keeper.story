# The keeper: give any NPC `script: day_care_keeper`.
script day_care_keeper:
    if stash.nest.size:
        call offer_egg
    call keeper_greeting
    choose:
        "Leave a creature" if not stash.day_care.full:
            then leave_boarder
        "Collect one" if stash.day_care.size:
            then collect_boarder
        "Nothing":

script offer_egg:
    if party.full:
        say "There is an egg here for you, once your party has room."
        end
    call announce_egg
    choose:
        "Take it":
            find creature in nest
            give creature
        "Not now":

script leave_boarder:
    pick creature "Who will stay?" where not creature.needed and not creature.dormant
    if creature.picked:
        stash creature in day_care
        set creature.boarded_at = creature.level
        change creature.hp to creature.max_hp
        change creature.status to none
        call welcome_boarder
        call find_pair

script collect_boarder:
    if party.full:
        say "Make room in your party first."
        end
    pick creature "Who will you collect?" in day_care
    if not creature.picked:
        end
    let levels = max(0, creature.level - creature.boarded_at)
    let fee = boarding_fee + boarding_level_fee * levels
    if levels > 1:
        say "{creature} has grown by {levels} levels."
    elif levels:
        say "{creature} has grown by a level."
    if money < fee:
        say "That comes to {fee}, and you have {money}. I will keep {creature} safe until you can pay."
        end
    say "That comes to {fee}. You have {money}."
    choose:
        "Pay":
            take money fee
            clear creature.boarded_at
            fetch creature
            say "Here is {creature}, safe and sound."
            call find_pair
        "Later":

# A game replaces these to give its keeper a voice.
script keeper_greeting:
    if mother:
        say "{mother} and {father} get along very well."
    say "I raise creatures while you travel. What can I do for you?"

script announce_egg:
    say "We found an egg! Will you take it?"

script welcome_boarder:
    say "I will take good care of {creature}."
