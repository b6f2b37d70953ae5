# Ways to meet creatures, and to look at them before a battle.
id: randomizer_tests
name: Randomizer tests
version: 1.0.0
requires: {tiny_game: "*"}
