# The game that test beds stand on: see "Test beds" in docs/testing.md.
id: tiny_game
name: Tiny Game
version: 0.1.0
kind: game
description: Six creatures and one map, for testing mods that fit any game.
requires:
  pixel_kit: ">=0.1"
