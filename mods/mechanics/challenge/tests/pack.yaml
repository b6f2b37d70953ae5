id: challenge_tests
name: Challenge tests
version: 1.0.0
requires: {tiny_game: '*'}
