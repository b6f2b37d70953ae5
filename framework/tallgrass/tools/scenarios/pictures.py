"""Where scenarios save their pictures."""

from pathlib import Path

from tallgrass.game.game import Game
from tallgrass.tools.painter import paint, save_png

SCREENSHOTS = Path("screenshots")


def save_screenshot(game: Game, name: str) -> None:
    save_png(paint(game.view()), SCREENSHOTS / name)
