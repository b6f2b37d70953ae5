# Maps that change, join and are dark, for the tests of those.
id: trial
name: Seasons
version: 1.0.0
requires: {tiny_game: "*"}
