id: wilds
name: Wilds
version: 1.0.0
requires: {tiny_game: "*"}
