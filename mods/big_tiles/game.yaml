game:
  title: Windfall Orchard
  tagline: The apples are getting away.
  resolution: [512, 384]
  tile_size: 32
  theme:
    font: pixel
    panel: panel
    button: button
    dark: dark
    title: art/orchard.png
    name_on_title: true
    alert: pixel_kit:art/ui/alert.png
    shadow: art/shadow.png
    stand_in: pixel_kit:art/ui/stand_in.png
    pickup: parcel
    backdrop: orchard
  start:
    map: yard
    spot: doorstep
    look: picker
    name: Wren
    script: opening
  credits:
    Made with: [Tallgrass and its Pixel Kit]
  music: {title: harvest, map: harvest, wild_battle: scramble, trainer_battle: scramble}
  sounds: {cursor: cursor, confirm: confirm, cancel: cancel, bump: bump, jump: jump, hit: hit, caught: caught, item: item}
  animations: {move: strike, hit: hit, faint: dust, heal: sparkles, send_out: pop, caught: caught}

tracks:
  harvest: {tempo: 96, lead: triangle, bass: sine, scale: major, seed: 32}
  scramble: {tempo: 144, lead: square, bass: triangle, scale: natural_minor, seed: 32}

speakers:
  grower: grower
