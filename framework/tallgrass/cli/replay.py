import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.app.launch import open_window
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.replay import OtherContent
from tallgrass.cli.common import ModsOption, print_text
from tallgrass.game.game import Game
from tallgrass.game.replays import content_for
from tallgrass.storage.replays import REPLAYS
from tallgrass.ui.matches.recording import with_checked_steps

_INDENTS = {"heading": "", "plain": "  ", "detail": "    "}


def _print_log(lines: Iterable[tuple[str, str]]) -> None:
    for text, kind in lines:
        print_text(_INDENTS[kind] + text)


def replay(
    file: Annotated[Path, typer.Argument(help="A replay, such as a match or `simulate --replays` writes.")],
    log: Annotated[bool, typer.Option("--log", help="Print the battle's log, and open no window.")] = False,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Its game, if that is neither bundled nor installed.")
    ] = None,
    mods: ModsOption = None,
) -> None:
    """Step through a recorded battle."""
    recorded = REPLAYS.read(file)
    if log and recorded.lines:
        _print_log(recorded.lines)
        return
    try:
        content = content_for(recorded, [*([game] if game else []), *(mods or ())])
        if log:
            _print_log(with_checked_steps(Ruleset(content), recorded).lines)
        else:
            open_window(Game.watching(content, recorded))
    except OtherContent as error:
        if not recorded.lines:
            raise
        print_text(f"{error} Here is its log, as it was recorded.", sys.stderr)
        _print_log(recorded.lines)
