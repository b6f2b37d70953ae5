"""Prefabs and maps' entities: keeps them up to date, and lets scripts spawn, move and remove them."""

from tallgrass.features.entities import commands, placing
from tallgrass.features.entities.upkeep import catch_up, keep_up
from tallgrass.plugins.plugin import Plugin


def build(plugin: Plugin) -> None:
    plugin.system(keep_up, "decide")
    plugin.system(catch_up, "finish")
    plugin.command("spawn", commands.spawn)
    plugin.command("move", commands.move)
    plugin.command("remove", commands.remove)
    plugin.command("restore", commands.restore)
    plugin.command("select ahead", placing.select_ahead)
    for reading in placing.READINGS:
        plugin.reading(reading)
    plugin.command("raise", commands.raise_own_event)
