game:
  title: Stillsummer
  theme:
    font: pixel
    panel: panel
    button: button
    dark: dark
    title: art/title.png
    alert: pixel_kit:art/ui/alert.png
    shadow: pixel_kit:art/ui/shadow.png
    stand_in: pixel_kit:art/ui/stand_in.png
    pickup: parcel
    backdrop: meadow
  start:
    map: home_town
    spot: doorstep
    look: hero
    name: Wren
    money: 500
    script: first_morning
    loan: thimbit
    intro:
      meadow:
        text: Past the last fence of Thistledown, the grass grows higher than a child's head. Things live in it.
        picture: pixel_kit:art/backdrops/meadow.png
        creatures: [thimbit, wickwing, geodab]
      walkers:
        text: Some of them like company. Those who walk the long grass with a creature at their heel are called walkers, and today you become one.
        picture: pixel_kit:art/backdrops/meadow.png
        creatures: [sootlet, steepod, radowl]
  clock: {day_minutes: 24, start: 8, dusk: 20, dawn: 6}
  credits:
    Creatures, maps and music: [The Tallgrass project]
    Built with: ["arcade, esper, Lark and pydantic"]
  music:
    title: title
    map: meadow
    wild_battle: battle
    trainer_battle: trainer_battle
    victory: victory
    credits: title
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
    step: step
    jump: jump
    miss: miss
    guard: guard
    badge: badge
  animations:
    move: strike
    hit: hit
    hit_strong: hit_strong
    faint: dust
    heal: sparkles
    raise: rise
    lower: sink
    guard: guard
    send_out: pop
    caught: caught
    level_up: sparkles
    transform: transform
    evolve: gather
