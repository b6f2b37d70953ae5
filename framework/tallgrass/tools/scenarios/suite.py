"""Loads a pack with its game, for its scenarios."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from tallgrass.app.screenshots import screenshot
from tallgrass.game.game import Game
from tallgrass.game.loading import ContentError, load
from tallgrass.packs.content import Content
from tallgrass.packs.finding import Finder
from tallgrass.packs.load import Outcome
from tallgrass.packs.pack import Pack
from tallgrass.storage.files import replace_file

SCREENSHOTS = Path("screenshots")


def load_with(name: str | Path, game: str, mods: Sequence[str] = ()) -> tuple[Content, Pack]:
    """A pack that is itself a game takes the place of `game`. Raises `UserError`."""
    outcome = Outcome()
    if not (pack := Finder(outcome.problems.append).open(name)):
        raise ContentError(outcome)
    return load(pack.files.path if pack.manifest.kind == "game" else game, [*mods, pack.files.path]), pack


def save_screenshot(game: Game, name: str) -> None:
    file = BytesIO()
    screenshot(game).save(file, "PNG")
    replace_file(SCREENSHOTS / name, file.getvalue())
