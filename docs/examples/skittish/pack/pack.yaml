id: shy_visitor
name: Shy Visitor
version: 1.0.0
description: Something in the town that will not be approached.
requires:
  base_game: ">=0.1"
plugins: [skittish]
