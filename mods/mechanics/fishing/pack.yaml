# Rods, and what bites on them. It fits any game that has water.
id: fishing
name: Fishing
version: 0.1.0
gives_way: true
description: Cast a rod into the water, and battle what bites.
requires:
  pixel_kit: ">=0.1"
