game:
  title: Sign Here
  tagline: Three floors. No letterbox.
  theme:
    font: pixel
    panel: panel
    button: button
    dark: dark
    background: "302848"
    ink: "181226"
    title: art/title.png
    alert: pixel_kit:art/ui/alert.png
    shadow: pixel_kit:art/ui/shadow.png
    stand_in: pixel_kit:art/ui/stand_in.png
    pickup: chest
    backdrop: crypt
  start:
    map: reception
    spot: front_steps
    look: postie
    name: Dash
    script: arrival
    intro:
      depot:
        text: Friday, twenty to five. One parcel is left in the van. It was found behind a radiator at the depot, and it is three hundred years late.
        picture: art/stairs.png
      address:
        text: The label says “The Occupier, the Very Bottom, the Dungeon of Unending Dread”. Under that it says “Do not leave with a neighbour”.
        picture: art/stairs.png
        creatures: [sconcebat]
  credits:
    Packed and posted by: [The Tallgrass project]
    Staff: ["Norris, on the desk", "Officer Tare, Customs", "Mrs Ladle, soup", "Stopcock, eventually", "Tibbs, Marrow and Private Fibula"]
    Not staff: [Sir Gallop]
    The Door: [AS ITSELF]
    Your delivery: ["Time in transit: 300 years", How did we do?]
  music:
    title: rounds
    map: rounds
    wild_battle: scuffle
    trainer_battle: scuffle
    victory: signed
    credits: parlour
  sounds:
    cursor: cursor
    confirm: confirm
    cancel: cancel
    refuse: refuse
    bump: bump
    push: push
    door: door
    alert: alert
    encounter: encounter
    send_out: send_out
    hit: hit
    faint: faint
    heal: heal
    throw: throw
    shake: shake
    caught: caught
    escape: escape
    level_up: level_up
    item: item
    save: save
    step: step_stone
  animations:
    move: strike
    hit: hit
    hit_strong: hit_strong
    faint: dust
    heal: sparkles
    send_out: pop
    caught: caught
    level_up: sparkles

patch:
  messages:
    choose_starter: Choose your escort
    ask_starter: "Sign out {creature}?"
    wild_appears: "A wild {creature} lurches out of the dark!"
    challenge: "{trainer} is in the way!"
    challenge_team: "{trainer} is in the way, with {count} monsters!"
    throw_caught: "{creature} pulls the lid shut. It's yours!"
    throw_near_miss: "One more twist would have done it! {creature} pops the lid."
    battle_lost: Delivery attempted. Someone drags you back to the soup…
    used_item: "You use a {item}."
    got_item: "Into the bag: one {item}!"
    got_items: "Into the bag: {item} ×{count}!"
    index: Bestiary
    index_new: New in the bestiary!
    button_quick: Quick throw
