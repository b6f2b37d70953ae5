A bell turns its own region:
  given:
    party: [{creature: kilnhorn, level: 50}]
    map: home_town
    at: doorstep
    badges: [honey_chime]
  steps:
    - talk: angler
      says: nip in the air
