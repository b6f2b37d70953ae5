# The top-level keys are kinds of record. `tallgrass show creatures --game GAME` prints the game's own, to copy from.
# To change one of those, put what differs under `patch:`, as in `patch: {creatures: {ID: {name: Other}}}`.

creatures:
  lookalike:
    # It starts as a copy of this creature, and the other fields say what differs.
    like: sootlet
    name: Lookalike
    description: You could swear that you have met before.
