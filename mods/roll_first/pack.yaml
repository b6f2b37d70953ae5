id: roll_first
name: Roll First
version: 0.1.0
description: Arena with the damage roll first, and every multiplier rounded down.
requires:
  arena: ">=0.1"
