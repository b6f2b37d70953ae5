from pathlib import Path
from typing import Annotated

import typer

from tallgrass.app.launch import open_window
from tallgrass.battle.replay import Replay, play_back
from tallgrass.battle.ruleset import Ruleset
from tallgrass.cli.common import ModsOption, print_text
from tallgrass.game.game import Game
from tallgrass.game.replays import content_for
from tallgrass.packs.content import Content
from tallgrass.screens.battle.log import BattleLog
from tallgrass.storage.replays import REPLAYS


def _print_log(content: Content, recorded: Replay) -> None:
    log = BattleLog(content, recorded.setup, numbers=True)
    for state, events in play_back(Ruleset(content), recorded):
        log.add_step(state, events)
    for line in log.lines:
        print_text(line.text if line.kind == "heading" else f"  {line.text}")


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
    content = content_for(recorded, [*([game] if game else []), *(mods or ())])
    if log:
        _print_log(content, recorded)
    else:
        open_window(Game.watching(content, recorded))
