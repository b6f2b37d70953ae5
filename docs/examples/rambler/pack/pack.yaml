id: ramblers_club
name: Ramblers' Club
version: 1.0.0
description: A medal for walking, and a move that shares the load.
requires:
  base_game: ">=0.1"
plugins: [rambler]
