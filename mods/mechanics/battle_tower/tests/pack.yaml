id: battle_tower_tests
name: Battle Tower tests
version: 1.0.0
requires: {tiny_game: "*"}
