# A small game with tiles of 32 pixels, at 512 by 384. Its own art is drawn at that size, and the kit's is doubled.
id: big_tiles
name: Big Tiles
version: 0.1.0
kind: game
description: An orchard with tiles of 32 pixels, in a text map and a Tiled map.
requires:
  pixel_kit: ">=0.1"
