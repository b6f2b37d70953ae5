id: base_game
name: Tallgrass
version: 0.1.0
kind: game
description: Raise a team of meadow creatures and set out from Thistledown.
requires:
  pixel_kit: ">=0.1"
