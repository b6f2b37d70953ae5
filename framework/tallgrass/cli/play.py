import sys
from typing import Annotated

import typer

from tallgrass.app.launch import open_window
from tallgrass.cli.common import GameOption, ModsOption, print_problems
from tallgrass.game.game import Game
from tallgrass.game.mod_selection import ModSelection
from tallgrass.model.problems import suggest
from tallgrass.packs.read.catalogues import fallbacks_of, language_code
from tallgrass.packs.read.finding import DEFAULT_GAME, user_folder
from tallgrass.text.translations import PSEUDO


def play(
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    seed: Annotated[int | None, typer.Option(help="Decides every roll of a new game.")] = None,
    dev: Annotated[bool, typer.Option("--dev", help="Reload files as they change. F1 opens a debug menu.")] = False,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help=f"For this run only. {PSEUDO} is a made-up one, for testing.")
    ] = None,
) -> None:
    """Open the game."""
    code = language and language_code(language)
    playing = Game.of(ModSelection(game, mods or (), user_folder(), cached=not dev), seed, dev=dev, language=code)
    known = ["en", *playing.ui.languages, PSEUDO]
    if code and set(fallbacks_of(code)).isdisjoint(known):
        raise typer.BadParameter(f"no pack has the language '{code}'. {suggest(code, known)}", param_hint="--language")
    if not dev:
        open_window(playing)
        return
    # Only this mode pays for importing the baker and the watcher.
    from tallgrass.tools.watching import watching

    with watching(playing, lambda outcome: print_problems(outcome, sys.stderr)):
        open_window(playing)
