id: rare_colours_tests
name: Rare Colours tests
version: 1.0.0
requires: {tiny_game: "*"}
