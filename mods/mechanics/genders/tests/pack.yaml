id: genders_tests
name: Genders tests
version: 1.0.0
requires: {tiny_game: "*", day_care: "*"}
