id: valued
name: Valued
version: 1.0.0
requires: {tiny_game: '*'}
