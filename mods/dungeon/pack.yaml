id: dungeon
name: Dungeon
version: 0.1.0
kind: game
description: Sign Here, a short game about a parcel. It has three stats, and no types, speed, PP or statuses.
requires:
  pixel_kit: ">=0.1"
