# A lake with a table of its own, and a pond that uses the default.
id: fishing_tests
name: Fishing tests
version: 1.0.0
requires: {tiny_game: "*"}
