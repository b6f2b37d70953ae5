from typing import Annotated

import typer

from tallgrass.app.launch import open_window
from tallgrass.cli.common import GameOption, ModsOption
from tallgrass.game.game import Game
from tallgrass.game.loading import load
from tallgrass.packs.finding import DEFAULT_GAME


def play(
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    seed: Annotated[int | None, typer.Option(help="Decides every roll of a new game.")] = None,
) -> None:
    """Open the game."""
    open_window(Game(load(game, mods or ()), seed))
