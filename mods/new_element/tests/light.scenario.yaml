Lamplight dazzles the foe, and Glint is strong against Bug:
  given:
    party: [{creature: lampwing, level: 3}]
  steps:
    - meet: {creature: wickwing, level: 3}
      says: The wild Wickwing is dazzled!
      foe_status: dazzle
    - move: glint
      says: It hits a weak spot!

Light types cannot be dazzled:
  given:
    party: [{creature: lampwing, level: 5}]
  steps:
    - meet: {creature: lampwing, level: 5}
      never_says: dazzled
