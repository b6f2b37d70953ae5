"""Pictures of a game that has no window."""

import os
import sys
from functools import cache
from typing import Any

from PIL import Image

from tallgrass.game.game import Game
from tallgrass.model.problems import UserError


@cache
def _renderer(width: int, height: int) -> Any:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["ARCADE_HEADLESS"] = "True"
    try:
        import arcade

        from tallgrass.app.renderer import Renderer

        return Renderer(arcade.Window(width, height, visible=False, antialiasing=False), width, height)
    # Each platform's pyglet raises errors of its own, with no common base.
    except Exception as error:
        raise UserError(f"A screenshot needs OpenGL 3.3, which could not be started ({error}).") from None


def screenshot(game: Game) -> Image.Image:
    """Raises `UserError`."""
    renderer = _renderer(*game.content.setup.resolution)
    renderer.render(game.view())
    picture: Image.Image = renderer.screenshot()
    return picture
