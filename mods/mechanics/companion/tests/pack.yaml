id: companion_tests
name: Companion tests
version: 1.0.0
requires: {tiny_game: "*"}
