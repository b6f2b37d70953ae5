id: arena
name: Arena
version: 0.1.0
kind: game
description: A competitive battle simulator with 18 types, natures, held items and three transformations.
requires:
  pixel_kit: ">=0.1"
