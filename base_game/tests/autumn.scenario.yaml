A bell turns its own region:
  given:
    party: [{creature: kilnhorn, level: 50}]
    map: home_town
    at: doorstep
    badges: [honey_chime]
  steps:
    - talk: angler
      says: nip in the air
      tiles: [{at: [0, 0], terrain: turning_tree}]

Autumn is in a save from after the ending, and a tree is still a tree:
  given:
    party: [{creature: kilnhorn, level: 50}]
    map: home_town
    at: doorstep
    flags: {year_turned: 1}
  steps:
    - reload: true
      tiles: [{at: [0, 0], terrain: autumn_tree}, {at: [0, 0], terrain: tree}]
