id: seasons
name: Seasons
version: 1.0.0
gives_way: true
description: Ring a season in for a short while, to change the map or turn a battle.
requires: {pixel_kit: "*"}
