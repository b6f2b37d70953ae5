id: day_care_tests
name: Day Care tests
version: 1.0.0
requires: {tiny_game: "*"}
