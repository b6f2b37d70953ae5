"""Beginning another game from within one, with some of what the player has."""

from dataclasses import dataclass

from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import switch, syntax
from tallgrass.state.progress import Progress
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


@dataclass(frozen=True)
class OfferNewGame:
    progress: Progress
    keep_index: bool


@syntax("new game keep_index", switch("keep_index"), yields=True, changes=())
def new_game(stage: Stage, keep_index: bool) -> Activity:
    """The script goes on whether or not the player backs out, so to the story checker nothing happens."""
    yield OfferNewGame(stage.progress, keep_index)


def build(plugin: Plugin) -> None:
    plugin.command("new game", new_game)
    plugin.screen(OfferNewGame, "tallgrass.features.new_game.screen:NextGameScreen")
