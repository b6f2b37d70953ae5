id: dungeon
name: Dungeon
version: 0.1.0
kind: game
description: A tiny game with three stats and no types, speed, PP or statuses.
