"""Where scenarios save their pictures."""

from pathlib import Path

from tallgrass.game.game import Game
from tallgrass.packs.marks import PNG
from tallgrass.storage.outputs import Output
from tallgrass.tools.painter import paint, png_of

SCREENSHOTS = Path("screenshots")


def save_screenshot(game: Game, name: str) -> None:
    """Raises `UserError`."""
    Output(SCREENSHOTS / name, PNG, inside=Path()).write(png_of(paint(game.view())))
