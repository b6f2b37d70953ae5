game:
  title: Stillsummer
  tagline: Somebody has to ring for autumn.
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
    looks: [hero_plaits, hero_curls, hero_scarf]
    name: Wren
    setting: difficulty
    money: 500
    script: first_morning
    loan: thimbit
    intro:
      autumn:
        text: Once, the year went round. Eight wardens rang eight bells, and each gave a chime to a walker, to carry up the mountain.
        picture: art/intro/autumn.png
      year_bell:
        text: At the top the Year Bell answered, and down came the leaves. Then, one last day of August, it said nothing at all.
        picture: art/intro/year_bell.png
      long_grass:
        text: It has now been summer for three years. The apples won't ripen. Nothing has slept. Everyone is being very nice about it.
        picture: art/intro/long_grass.png
  clock: {day_minutes: 48, start: 8, dusk: 20, dawn: 5}
  credits:
    Story, creatures, maps and music: [The Tallgrass project]
    The bells were rung by: [Bryony of Honeywick, Osk of Port Marl, Yew of Candlefen, Tamsin and Ansel of Brassbridge, Dagna of Deepdelve, Ferro of Kiln Slopes, Ilka of Rimeside]
    Weather: ["Quill, who apologises"]
    Built with: ["arcade, esper, Lark and pydantic"]
    For Mr Tuesday: [Sleep well.]
  music:
    title: title
    map: meadow
    wild_battle: battle
    trainer_battle: trainer_battle
    victory: victory
    credits: credits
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
    push: push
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
