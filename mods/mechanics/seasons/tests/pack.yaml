id: seasons_tests
name: Seasons tests
version: 1.0.0
requires: {tiny_game: "*"}
