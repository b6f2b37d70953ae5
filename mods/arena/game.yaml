game:
  title: Arena
  tagline: Bring six from around the house.
  theme:
    font: pixel
    panel: panel
    button: button
    dark: dark
    background: 34507c
    title: art/title.png
    stand_in: pixel_kit:art/ui/stand_in.png
    backdrop: stadium
  damage_ranges: true
  matches:
    level: 50
    open_abilities: [deadeye, finesse, fresh_spritz, grit, persistent, read_ahead, red_rag]
  music:
    title: turnstiles
    trainer_battle: centre_court
    victory: lap_of_honour
  sounds:
    cursor: cursor
    confirm: confirm
    cancel: cancel
    refuse: refuse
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
    evolve: evolve
    item: item
    save: save
    miss: miss
    guard: guard
  animations:
    move: strike
    hit: hit
    heal: sparkles
    raise: rise
    lower: sink
    guard: guard
    send_out: pop
    transform: transform
    hit_strong: hit_strong
    faint: dust

patch:
  messages:
    controls: "Arrows: move    {confirm}: confirm    {cancel}: back"
    button_cancel: Back
    button_quick: Transform, search
