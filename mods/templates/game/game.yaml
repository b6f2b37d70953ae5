game:
  title: My Game
  tagline: Who has taken the village bell?

  # These come from pixel_kit. Add `title: art/title.png` (384 by 216) to paint the title screen.
  theme:
    font: pixel
    panel: panel
    button: button
    dark: dark
    title: art/title.png
    name_on_title: true
    alert: pixel_kit:art/ui/alert.png
    shadow: pixel_kit:art/ui/shadow.png
    stand_in: pixel_kit:art/ui/stand_in.png
    pickup: parcel
    backdrop: meadow

  # A new game shows the intro, asks for a name, and then runs the script.
  start:
    map: village
    spot: doorstep
    look: hero
    looks: [hero_plaits, hero_curls, hero_scarf]
    name: Robin
    script: opening
    intro:
      silence:
        text: Every morning, a bell wakes the village and its creatures. This morning, everyone has overslept.
        picture: pixel_kit:art/backdrops/meadow.png
        creatures: [dawnpeep, mizzlehop, acornub]

  # What the story's `credits` command shows.
  credits:
    A game by: [Your name here]
    Made with: [Tallgrass and its Pixel Kit]

  # Tracks of music.yaml. A map may name its own.
  music:
    title: village
    map: village
    wild_battle: battle
    trainer_battle: battle
    victory: fanfare
    credits: fanfare

  # Each event, and its sound from pixel_kit. One that is left out is silent.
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
