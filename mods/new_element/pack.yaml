id: new_element
name: New Element
version: 1.0.0
description: The Light type, a status that dazzles, and a Wickwing that has both.
requires:
  base_game: ">=0.1"
