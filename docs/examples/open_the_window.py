"""Skip to the first scene, and hand the game to a person."""

import tallgrass

game = tallgrass.Game(tallgrass.load("base_game", ["lily_pond"]))
while not game.progress:
    game.press("confirm")
game.open_window()
