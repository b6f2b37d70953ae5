# How an imported game looks and sounds until the project's own pictures and music replace these.
game:
  theme:
    font: pixel
    panel: panel
    button: button
    dark: dark
    background: 34507c
    stand_in: pixel_kit:art/ui/stand_in.png
    backdrop: stadium
  music: {title: plain_title, trainer_battle: plain_battle, victory: plain_victory}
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

tracks:
  plain_title: {tempo: 96, key: G4, scale: major, seed: 3}
  plain_battle: {tempo: 148, key: D4, scale: natural_minor, seed: 5}
  plain_victory: {tempo: 120, key: C4, scale: major, seed: 8}

# By the id of a type. Others get a colour from their id.
types:
  normal:
    colour: d8d0c0
    icon: pixel_kit:art/types/normal.png
    particle: pixel_kit:art/particles/star.png
    sound: thump
    animations: {physical: strike, special: pulse}
  fire:
    colour: f8a070
    icon: pixel_kit:art/types/fire.png
    particle: pixel_kit:art/particles/flame.png
    sound: flame
    animations: {physical: strike, special: stream}
  water:
    colour: 88c0f8
    icon: pixel_kit:art/types/water.png
    particle: pixel_kit:art/particles/drop.png
    sound: splash
    animations: {physical: slam, special: stream}
  electric:
    colour: f8e070
    icon: pixel_kit:art/types/electric.png
    particle: pixel_kit:art/particles/spark.png
    sound: zap
    animations: {physical: strike, special: crackle}
  grass:
    colour: a0dc80
    icon: pixel_kit:art/types/grass.png
    particle: pixel_kit:art/particles/leaf.png
    sound: rustle
    animations: {physical: slash, special: whirl}
  ice:
    colour: b0ecf0
    icon: pixel_kit:art/types/ice.png
    particle: pixel_kit:art/particles/shard.png
    sound: frost
    animations: {physical: slash, special: downpour}
  fighting:
    colour: e89888
    icon: pixel_kit:art/types/brawl.png
    particle: pixel_kit:art/particles/star.png
    sound: thump
    animations: {physical: flurry, special: beam}
  poison:
    colour: d0a0e0
    icon: pixel_kit:art/types/venom.png
    particle: pixel_kit:art/particles/bubble.png
    sound: bubble
    animations: {physical: bite, special: volley}
  ground:
    colour: e4c488
    icon: pixel_kit:art/types/earth.png
    particle: pixel_kit:art/particles/dust.png
    sound: rumble
    animations: {physical: eruption, special: stream}
  flying:
    colour: c0ccf8
    icon: pixel_kit:art/types/wind.png
    particle: pixel_kit:art/particles/gust.png
    sound: gust
    animations: {physical: slash, special: whirl}
  psychic:
    colour: f8a8c8
    icon: pixel_kit:art/types/mind.png
    particle: pixel_kit:art/particles/ripple.png
    sound: chime
    animations: {physical: strike, special: pulse}
  bug:
    colour: c8d868
    icon: pixel_kit:art/types/bug.png
    particle: pixel_kit:art/particles/midge.png
    sound: buzz
    animations: {physical: bite, special: whirl}
  rock:
    colour: d0b898
    icon: pixel_kit:art/types/rock.png
    particle: pixel_kit:art/particles/pebble.png
    sound: rumble
    animations: {physical: volley, special: downpour}
  ghost:
    colour: b0a4dc
    icon: pixel_kit:art/types/spirit.png
    particle: pixel_kit:art/particles/wisp.png
    sound: wail
    animations: {physical: slash, special: whirl}
  dragon:
    colour: 9ca8f4
    icon: pixel_kit:art/types/dragon.png
    particle: pixel_kit:art/particles/flame.png
    sound: rumble
    animations: {physical: slash, special: beam}
  dark:
    colour: b0a0a4
    icon: pixel_kit:art/types/dark.png
    particle: pixel_kit:art/particles/wisp.png
    sound: slash
    animations: {physical: bite, special: pulse}
  steel:
    colour: c0ccd8
    icon: pixel_kit:art/types/metal.png
    particle: pixel_kit:art/particles/cog.png
    sound: clang
    animations: {physical: slam, special: beam}
  fairy:
    colour: f8c8e8
    icon: pixel_kit:art/types/fairy.png
    particle: pixel_kit:art/particles/petal.png
    sound: chime
    animations: {physical: flurry, special: whirl}
