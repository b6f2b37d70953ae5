id: unseen
name: Unseen
version: 1.0.0
requires: {tiny_game: "*"}
