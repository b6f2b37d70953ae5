# `tallgrass test FOLDER` plays each of these in the real game, with no window.
# To see the screen, add a step such as `- screenshot: look.png`.

The elder gives a partner and baskets:
  steps:
    - run: opening
    - choose: Dawnpeep
    - choose: "Yes"
      expect: has creature dawnpeep and has item basket 5

The baker heals, and replaces lost baskets:
  given:
    party: [{creature: acornub, hp: 1}]
  steps:
    - talk: baker
    - choose: A rest
      says: Fresh as a new loaf.
      expect: has item basket 3

The gate is shut until the first catch:
  given:
    party: [{creature: acornub}]
    map: hill
    at: below_top
    facing: up
  steps:
    - press: confirm
      says: Catch a creature first.

A catch and a win over Juno end the game:
  given:
    party: [{creature: dawnpeep, level: 9}]
    bag: {basket: 5}
    map: hill
    at: below_top
    # The same seed always gives the same rolls.
    seed: 1
  steps:
    - meet: {creature: acornub, level: 4}
    - move: bump
    - item: basket
      expect: caught and made_a_catch
    - press: up
      says: I took the bell.
    - fight: true
      expect: bell_found and map is village
    - wait: 5
      says: Made with
