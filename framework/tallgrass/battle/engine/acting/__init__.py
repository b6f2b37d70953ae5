"""One creature's move, from paying for it to its last strike."""
