# What happens as the player walks. A boarder is offered its new moves and evolutions once it is back in the party.
script tend_boarders:
    for creature in stash day_care:
        change creature.experience by boarding_growth
    if mother and not stash.nest.full and mod(player.steps, egg_interval) == 0 and chance egg_chance%:
        call lay_egg

# Two are a pair if they share an egg group; or, with none, a type or an evolution line.
script find_pair:
    call part_pair
    for creature in stash day_care where creature.breeds:
        if not mother:
            set mother = creature
        elif creature.egg_group is mother.egg_group and not father:
            if creature.egg_group or creature.first_stage is mother.first_stage:
                set father = creature
            elif any kind in mother.species.types where creature has type kind:
                set father = creature
    if father:
        raise paired
    else:
        call part_pair

script part_pair:
    set mother = none
    set father = none

script swap_pair:
    let first = mother
    set mother = father
    set father = first

script lay_egg:
    make creature mother.first_stage level 1
    if chance inherit_chance%:
        change creature.ability_slot to mother.ability_slot
    # Numbers with a total are earned by training, so only the others are inherited.
    for trait in attributes where trait.most and not trait.total:
        for stat in stats where chance inherit_chance%:
            draw parent from stash day_care
            inherit trait stat from parent
    for move in creature.teachable from egg_moves:
        if any creature in stash day_care where creature knows move:
            learn move
    change creature.dormant to egg
    stash creature in nest
    raise egg_laid

script carry_eggs:
    for creature in party where creature.dormant is egg:
        add creature.egg_steps
        if creature.egg_steps >= creature.hatch_steps:
            clear creature.egg_steps
            say "Oh? The egg is moving!"
            reveal creature "{creature} hatched from the egg!"
            raise hatched
