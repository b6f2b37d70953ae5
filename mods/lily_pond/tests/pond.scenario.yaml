The ferryman sails to the pond:
  steps:
    - talk: ferryman
      says: Fancy a ride to Lily Pond
    - choose: Yes, please
      expect: map is pond

The warden stops a stranger, and pays in tea:
  given:
    party: [{creature: radowl, level: 14}]
    map: pond
    at: [8, 6]
  steps:
    - press: up
      says: Nobody disturbs my pond untested!
    - fight: true
      expect: warden_beaten and has item lily_tea 2

The angler pours once:
  given:
    map: pond
    at: [12, 2]
    flags: {warden_beaten: 1}
  steps:
    - talk: angler
      expect: has item lily_tea
    - talk: angler
      says: The pot is empty.
