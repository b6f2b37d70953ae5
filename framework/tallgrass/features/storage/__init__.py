"""Where the player keeps the creatures that are not in the party: storage, and the stashes of scripts."""

from dataclasses import dataclass

from tallgrass.features.storage import commands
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
    plugin.command("store creature", commands.store_creature)
    plugin.command("stash creature", commands.stash_creature)
    plugin.command("fetch creature", commands.fetch_creature)
    for reading in commands.READINGS:
        plugin.reading(reading)
    plugin.readings_from(commands.stash_readings)
    plugin.test(commands.IS_IN)
    plugin.listing(commands.STASH)
    plugin.screen(OpenStorage, "tallgrass.features.storage.screen:StorageScreen")
