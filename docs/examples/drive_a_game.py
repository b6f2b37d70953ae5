"""Play by the buttons, with no window, and save a picture."""

from tempfile import TemporaryDirectory

import tallgrass

with TemporaryDirectory() as home:
    game = tallgrass.Game(tallgrass.load("base_game"), seed=1, home=home)
    while not game.progress:
        game.press("confirm")
    print(*game.read_on(), sep="\n")
    game.hold("left", ticks=20)
    print(f"{game.progress.name} is on {game.progress.map} at {game.progress.tile}.")
    game.screenshot().save("first_steps.png")
