game:
  title: Tallgrass
  theme:
    font: pixel
    panel: panel
    button: button
    dark: dark
    title: art/title.png
    alert: pixel_kit:art/ui/alert.png
    shadow: pixel_kit:art/ui/shadow.png
    stand_in: pixel_kit:art/ui/stand_in.png
    backdrop: meadow
  start:
    map: home_town
    spot: doorstep
    look: hero
    name: Wren
    money: 500
    script: first_morning
  music:
    title: title
    map: meadow
    wild_battle: battle
    trainer_battle: trainer_battle
    victory: victory
  sounds:
    cursor: cursor
    confirm: confirm
    cancel: cancel
    refuse: refuse
    bump: bump
    door: door
    alert: alert
    encounter: encounter
    send_out: send_out
    hit: hit
    hit_strong: hit_strong
    hit_weak: hit_weak
    faint: faint
    raise: raise
    lower: lower
    status: status
    heal: heal
    throw: throw
    shake: shake
    caught: caught
    escape: escape
    level_up: level_up
    evolve: evolve
    item: item
    save: save
