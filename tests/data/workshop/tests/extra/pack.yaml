{id: extra, name: Extra, version: 1.0.0, requires: {tiny_game: "*"}}
