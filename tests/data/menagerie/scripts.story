script eat_sweet:
    take item item
    give level

script swap_species:
    make creature flurry level creature.level

script on_met:
    say "Met {creature}."
    change creature.hp to 3

script on_start:
    say "Start, wild: {battle.wild}."

script on_battled:
    say "{creature} battled."

script on_level_up:
    say "{creature} is at {creature.level}."

script on_evolve:
    say "Now a {creature.species}."

script on_joined:
    say "Welcome, {creature}."

script on_item:
    say "Used {item} on '{creature}'."

script cast:
    make creature toadstool level 2
    change creature.nickname to "Catch"
    battle wild no_catch

script remake:
    change creature.species to flurry
    change creature.level to 8
    reset moves
    change creature.ability to rooted
    change creature.item to berry
    change creature.status to poison
    change creature.hp by -4
    change creature.nickname to "  A name that is far too long "
    change creature.training.hp to 0
    change creature.training.attack to 0
    change creature.training.defense to 99
    change creature.training.speed to 99

script shape(name as creature.form):
    change creature.form to name
    say "Form: {creature.form}."

script knock_out:
    for creature in party:
        change creature.hp to 0

script rest_all:
    for creature in party:
        change creature.dormant to resting

script pen_up:
    stash creature in pen

script put_away:
    store creature

script collect:
    find creature in pen
    fetch creature

script take_it:
    take creature

script take_and_return:
    take creature
    give creature

script gift:
    give creature flint

script swap:
    trade pebble for flint

script swap_for_cocoon:
    trade pebble for wrapped

script first_pick:
    starter from flint sprout

script fill_moves:
    learn spores
    learn idle
    learn growl

script empty_moves:
    for move in creature.moves:
        forget move

script study(amount):
    give experience amount

script grow_quietly:
    change creature.level to 12
    say "Nothing yet: {creature.species}, {creature.move_count} moves."

script open_storage:
    storage
