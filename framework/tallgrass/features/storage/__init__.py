"""Where the player keeps the creatures that are not in the party."""

from dataclasses import dataclass

from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.state.progress import Progress
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


@dataclass(frozen=True)
class OpenStorage:
    progress: Progress


@syntax("storage")
def storage(stage: Stage) -> Activity:
    yield OpenStorage(stage.progress)


def build(plugin: Plugin) -> None:
    plugin.command("storage", storage)
    plugin.screen(OpenStorage, "tallgrass.features.storage.screen:StorageScreen")
