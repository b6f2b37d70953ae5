id: contests
name: Contests
version: 1.0.0
requires: {tiny_game: "*"}
