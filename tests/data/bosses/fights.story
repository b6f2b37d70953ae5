script greet:
    say Giant "Turn {battle.turn}: my {creature} against your {battle.foe}!"

script rise:
    say Giant "Had enough?"
    choose:
        "Never":
            backdrop cave
            apply "Revives the holder with its max HP."
            send
            summon flurry
            say Giant "Back on {creature.hp} HP, with {battle.reserves} more."
        "Yes":
            set yielded
            finish lost

script fight_giant:
    battle giant can_lose
    if lost and yielded:
        say "You walk away."

script teach:
    if battle.replacing:
        order switch sprout
    elif battle.turn == 1:
        say Teacher "Watch closely."
        order move water_jet
        order move harden at battle.foe
    elif battle.turn == 2:
        order switch sprout

script lesson:
    if battle.turn == 1:
        say "First, weaken it."
        order move tackle
    else:
        say "Now, throw!"
        order item net

script fight_lesson:
    battle wild toadstool level 20 format lesson

script look:
    add looks
    say "{battle.foe} has {battle.foe.hp} HP."

script rally:
    if chance 50%:
        summon pebble

script echo:
    set creature = battle.foe
    apply "The holder loses 2 HP. Heals the holder by 1 HP."

script swap:
    music stop
    if battle.reserves:
        send instead
    else:
        summon crag level 9 instead

script get_up:
    apply "Revives the holder with 1/4 of its max HP."
    if chance 50%:
        send

script truce:
    say "Truce?"
    choose:
        "Yes":
            finish
        "No":
