id: menagerie
name: Menagerie
version: 1.0.0
requires: {tiny_game: "*"}
