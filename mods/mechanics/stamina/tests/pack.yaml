id: stamina_tests
name: Stamina tests
version: 1.0.0
requires: {tiny_game: '*'}
