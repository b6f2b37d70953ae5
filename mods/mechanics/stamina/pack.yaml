id: stamina
name: Stamina
version: 1.0.0
description: Moves cost a bar that fills again each turn, in place of PP, and overspending hurts.
optional: {base_game: "*"}
