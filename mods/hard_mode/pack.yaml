id: hard_mode
name: Hard Mode
version: 1.0.0
description: Stronger leaders, one catch a map, and a creature that faints is gone for good.
requires:
  base_game: ">=0.1"
