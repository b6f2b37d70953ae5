from pathlib import Path
from typing import Annotated

import typer

from tallgrass.battle.replay import play_back
from tallgrass.battle.ruleset import Ruleset
from tallgrass.cli.common import GameOption, ModsOption, print_text
from tallgrass.game.loading import load
from tallgrass.packs.finding import DEFAULT_GAME
from tallgrass.screens.narration import Narrator, seats
from tallgrass.storage.replays import REPLAYS


def replay(
    file: Annotated[Path, typer.Argument(help="A replay, such as `simulate --replays` writes.")],
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
) -> None:
    """Play a recorded battle again, and print its log."""
    recorded, content = REPLAYS.read(file), load(game, mods or ())
    narrator = Narrator(content, seats(recorded.setup), None if recorded.setup.wild else content.message("opponent"))
    turn = 0
    for state, events in play_back(Ruleset(content), recorded):
        for line in (line for event in events for line in narrator.lines(event)):
            print_text(f"  {line}")
        if state.outcome:
            winner = state.outcome.winner
            print_text(
                content.message("log_no_winner") if winner is None else content.message("log_winner", side=winner + 1)
            )
        elif state.request.kind == "act" and state.turn != turn:
            turn = state.turn
            print_text(content.message("log_turn", turn=turn))
