"""Where scenarios save their pictures."""

from io import BytesIO
from pathlib import Path

from tallgrass.app.screenshots import screenshot
from tallgrass.game.game import Game
from tallgrass.storage.files import replace_file

SCREENSHOTS = Path("screenshots")


def save_screenshot(game: Game, name: str) -> None:
    file = BytesIO()
    screenshot(game).save(file, "PNG")
    replace_file(SCREENSHOTS / name, file.getvalue())
