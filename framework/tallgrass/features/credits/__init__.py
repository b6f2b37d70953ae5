"""The credits, which are a game's ending."""

from dataclasses import dataclass

from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.state.progress import Progress
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


@dataclass(frozen=True)
class RollCredits:
    progress: Progress


@syntax("credits")
def roll_credits(stage: Stage) -> Activity:
    usual, stage.music.track = stage.music.track, stage.content.setup.music.get("credits") or stage.music.track
    stage.progress.finished = True
    yield RollCredits(stage.progress)
    stage.music.track = usual


def build(plugin: Plugin) -> None:
    plugin.command("credits", roll_credits)
    plugin.screen(RollCredits, "tallgrass.features.credits.screen:CreditsScreen")
