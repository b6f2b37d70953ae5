id: field_moves_tests
name: Field moves tests
version: 1.0.0
requires: {tiny_game: "*"}
