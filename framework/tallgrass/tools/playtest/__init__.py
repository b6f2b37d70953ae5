"""A bot that plays a game from the title to the credits, by its buttons alone."""
