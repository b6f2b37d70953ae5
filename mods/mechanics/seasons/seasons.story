# For an item's `script`: the choice of seasons that the pause menu has.
script choose_season:
    show screen chimes

script ring_spring:
    sound spring_chime
    call ring spring

script ring_summer:
    sound summer_chime
    call ring summer

script ring_autumn:
    sound autumn_chime
    call ring autumn

script ring_winter:
    sound winter_chime
    call ring winter

script ring(rung as season):
    set season = rung
    set steps_left = ring_steps
    set echo 100
    renew roamers
    raise season_rung

script count_steps:
    # It was rung on the tile that the first step came from.
    if steps_left == ring_steps:
        set rung_x = player.x + (player.facing is left) - (player.facing is right)
        set rung_y = player.y + (player.facing is up) - (player.facing is down)
    if here.terrain.holds_season:
        set steps_left = max(1, steps_left - 1)
    elif abs(player.x - rung_x) > earshot or abs(player.y - rung_y) > earshot:
        set steps_left 0
    else:
        subtract steps_left
    set echo = 100 * steps_left // ring_steps
    set echo = min(echo, max(1, 100 - 100 * max(abs(player.x - rung_x), abs(player.y - rung_y)) // (earshot + 1)))

script season_fades:
    sound season_fades
    then end_season

script end_season:
    set season usual

script pick_fruit:
    set entity.picked_clean
    give item entity.fruit
