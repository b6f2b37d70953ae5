types:
  light:
    name: Light
    colour: fff0a0
    icon: pixel_kit:art/types/light.png
    particle: pixel_kit:art/particles/star.png
    sound: chime
    animations: {physical: rush, special: beam}
    against: {spirit: 2, bug: 2, grass: 0.5, light: 0.5}

statuses:
  dazzle:
    name: Dazzle
    verb: dazzle {target}
    adjective: dazzled
    words: [glare]
    volatile: true
    turns: [2, 4]
    animation: marked
    effect: The holder's accuracy is reduced by 30%. Light types are immune.
    lines: {start: "{creature} is dazzled!", end: "{creature} can see again."}

abilities:
  lamplight:
    name: Lamplight
    effect: On entry, dazzles each foe.

moves:
  glint:
    name: Glint
    type: light
    category: special
    power: 40
    accuracy: 100
    pp: 25
    effect: Power is increased by 50% if the target is dazzled.

creatures:
  lampwing:
    like: wickwing
    name: Lampwing
    description: A Wickwing that never goes out. Walkers read their maps by it, if it will hold still.
    types: [bug, light]
    ability: lamplight
    abilities: {replace: {}}   # not Wickwing's second one
    learnset:
      1: {add: [glint]}

patch:
  types:
    spirit:
      against: {light: 0.5}
    rock:
      against: {light: 2}
  maps:
    thimble_meadow:
      encounters:
        lampwing: {levels: [3, 5], weight: 15}
