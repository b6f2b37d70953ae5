script start_untrained:
    # A gift's spec may have given it a friendship of its own.
    if creature.friendship == 70:
        set creature.friendship = creature.base_friendship
    change creature.effort.hp to 0
    change creature.effort.attack to 0
    change creature.effort.defense to 0
    change creature.effort.sp_attack to 0
    change creature.effort.sp_defense to 0
    change creature.effort.speed to 0

script spend_held_item:
    if creature.item is creature.spends_on_evolving:
        change creature.item to none

# A male and a female pair up if they share either egg group. One of the group "ditto" pairs with any that is not.
script pair_by_rules:
    call part_pair
    for creature in stash day_care where creature.breeds:
        if mother:
            set father = creature
        else:
            set mother = creature
    if not father:
        call part_pair
    elif mother.egg_group is "ditto" and father.egg_group is "ditto":
        call part_pair
    elif mother.egg_group is "ditto":
        call swap_pair
    elif father.egg_group is not "ditto":
        call pair_by_group

script pair_by_group:
    if mother.egg_group is father.egg_group or mother.egg_group is father.second_egg_group:
        raise paired
    elif not mother.second_egg_group:
        call part_pair
    elif mother.second_egg_group is father.egg_group or mother.second_egg_group is father.second_egg_group:
        raise paired
    else:
        call part_pair
