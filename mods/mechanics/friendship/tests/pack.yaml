id: friendship_tests
name: Friendship tests
version: 1.0.0
requires: {tiny_game: '*'}
