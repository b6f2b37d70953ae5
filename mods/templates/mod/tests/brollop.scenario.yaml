# `tallgrass test FOLDER` plays each of these in the real game, with no window.
# To see the screen, add a step such as `- screenshot: look.png`.

The sailor gives one Brollop:
  given:
    party: [{creature: sootlet}]
    map: home_town
    at: visitor_front
  steps:
    - talk: sailor
      expect: has creature brollop
    - talk: sailor
      says: Is Brollop keeping dry?
      expect: party.size == 2

Brollop wins a battle with its move:
  given:
    party: [{creature: brollop, level: 10}]
  steps:
    - meet: {creature: sootlet, level: 3}
    - fight: true
      says: Brolly Twirl
      expect: won
