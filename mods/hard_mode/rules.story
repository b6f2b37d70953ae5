script remember_catch:
    set map.catch_made

# The last creature that a player has is never taken, so the game can always go on.
script farewell:
    take creature
    if not creature.gone:
        say "{creature} will not leave you on your own."
    else:
        say "{creature} has battled its last, and goes back to the long grass for good."
