trainers:
  cellar_lookout:
    name: Lookout Peep
    look: boy
    ai: medium
    prize: 480
    team:
      jellamp: {creature: jellamp, level: 25}
      foldgull: {creature: foldgull, level: 26}
    beaten: "I'm meant to hoot like an owl now. Would you mind waiting? I have to work up to it."
  cellar_cooper:
    name: Cooper Firkin
    look: brawler
    ai: medium
    prize: 540
    team:
      cannerel: {creature: cannerel, level: 26}
      mitprawn: {creature: mitprawn, level: 27}
    beaten: "Two casks, and only one's for the hole. The other's for walking into. I made it specially."
  cellar_tace:
    name: Mother Tace
    look: granny
    ai: hard
    prize: 900
    team:
      stockturne: {creature: stockturne, level: 27}
      taperial: {creature: taperial, level: 27}
      lanteron: {creature: lanteron, level: 28}
    beaten: "It's a fair cop. Forty years I've had that ready."

patch:
  battle_entries:
    ring_winter: {trainers: {add: [cellar_cooper]}}
    ring_autumn: {trainers: {add: [cellar_tace]}}

items:
  nightcap:
    name: Nightcap
    category: held
    sellable: false
    description: Steeped in November. Whoever knocks it gets a faceful.
    icon: maps/owlers_cellar/art/nightcap.png
    effect: Once a battle, when hit by a contact move, puts the attacker to sleep.
  small_evening:
    name: Small Evening
    category: key_items
    description: "Half a pint of dusk, with rain on the window. The label says: “Evidence”."
    icon: maps/owlers_cellar/art/small_evening.png

quests:
  cellar_evidence:
    name: Duty on the dark
    entries:
      asked: {when: cellar_asked, place: cellar_landing, text: "Mr Gauge wants evidence from the cellar in Gullstrand's north-east cliff. It takes a lantern, winter and spring."}
      found: {when: has item small_evening, place: gullstrand, text: "Take the evidence to Mr Gauge, at the cellar door."}
    done: cellar_gauge_asleep
