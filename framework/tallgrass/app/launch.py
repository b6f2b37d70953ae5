"""Opens the window, or says why it cannot."""

import gc
from contextlib import redirect_stdout
from io import StringIO

from tallgrass.game.game import Game
from tallgrass.model.gc_tuning import WHILE_PLAYING, collect_rarely
from tallgrass.model.problems import UserError


def open_window(game: Game) -> None:
    """Returns when the player quits. Raises `UserError` with no display or no OpenGL."""
    try:
        # Importing arcade already loads the GL library and connects to the display.
        # arcade 4 prints a warning about pymunk, which only its physics need.
        with redirect_stdout(StringIO()):
            from tallgrass.app.window import GameWindow

        window = GameWindow(game)
    # Each platform's pyglet raises errors of its own for these, with no common base.
    except Exception as error:
        missing = "a display" if "display" in f"{type(error).__name__} {error}".lower() else "OpenGL 3.3"
        reason = " ".join(str(error).split())[:200] or type(error).__name__
        raise UserError(f"Tallgrass needs {missing} to play, and could not open a window ({reason}).") from None
    # The content lasts as long as the game, and a collection that walked it would cost several frames.
    gc.freeze()
    collect_rarely(WHILE_PLAYING)
    window.run()
