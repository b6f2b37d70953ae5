id: bosses
name: Bosses
version: 1.0.0
description: Model-written test data, with every kind of cue, order and menu entry.
requires: {tiny_game: "*"}
