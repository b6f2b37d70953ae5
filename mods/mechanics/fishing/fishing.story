# A cast takes luck, and then a quick hand.

# Using a rod from the bag.
script cast:
    if not ahead.terrain.fishable:
        say "There is no water to cast into."
        end
    if not party.able:
        say "You would need a creature to deal with what bites."
        end
    sound splash
    wait uniform(0.5, 2)
    if not map.waters or not chance item.bite_chance%:
        then nothing
    make encounter map.waters
    if not creature.picked:
        then nothing
    # A number holds a billion at most, which a long game's milliseconds pass.
    let bitten = mod(played.ms, 100000000)
    sound alert
    say "A bite!"
    choose:
        "Reel in":
            if reaction_time and mod(played.ms - bitten, 100000000) > reaction_time:
                say "Too slow. It got away."
            else:
                battle wild
        "Let it go":

script nothing:
    say "Not a nibble."

# Pressing confirm at the water, with a rod in the bag.
script offer:
    say "Fish here?"
    choose rod from bag where rod.rod_power
    if rod:
        select item rod
        then cast
