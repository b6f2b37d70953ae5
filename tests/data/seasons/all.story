script count_entry:
    add entries 1

script note_order:
    set entries_at_doorstep = entries

script turn_back:
    walk player up

script sound_alarm:
    music alarm

script keep_warm:
    music warm

script resume:
    music resume

script set_all:
    set winter
    set autumn
    set walled
    set flooded
    set opened
    set storm
    set calm
    set has_pet
    set torch
    set sunbeam
    set map.built
    set map.blocked
    set map.relieved
