id: seasons
name: Seasons
version: 1.0.0
description: Ring a season in for a short while, to change the map or turn a battle.
requires: {pixel_kit: "*"}
