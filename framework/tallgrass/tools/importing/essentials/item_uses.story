# What the scripts of several items have in common.
script teach_for_good:
    teach item.teaches

script changed:
    take item item
    say "{creature} has changed."

# Friendship grows by one of three amounts, and less the higher it is.
script trained(low, middle, high):
    if creature.friendship < 100:
        add creature.friendship low
    else if creature.friendship < 200:
        add creature.friendship middle
    else:
        add creature.friendship high
    call changed

script repel(steps):
    if repel_steps > 0:
        say "The last one is still working."
        end
    take item item
    set repel_steps steps
    say "Weak creatures will keep away for a while."

script repel_wears:
    subtract repel_steps
    if repel_steps == 0:
        say "The repellent has worn off."
