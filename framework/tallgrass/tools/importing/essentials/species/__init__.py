"""Species, with their forms and evolutions."""
