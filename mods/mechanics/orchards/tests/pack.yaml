id: orchards_tests
name: Orchards tests
version: 1.0.0
requires: {tiny_game: "*"}
