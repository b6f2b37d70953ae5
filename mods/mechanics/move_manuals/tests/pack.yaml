id: move_manuals_tests
name: Move Manuals tests
version: 1.0.0
requires: {tiny_game: "*"}
