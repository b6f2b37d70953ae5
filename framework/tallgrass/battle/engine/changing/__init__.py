"""What effects can change in a battle, each with its events and triggers."""
