"""Entities that notice the player along straight lines."""

from tallgrass.features.sight.watching import Sight, Watching, check_sight, restore_sight, watch
from tallgrass.plugins.plugin import Plugin


def build(plugin: Plugin) -> None:
    plugin.component("sight", Sight, state=Watching, check=check_sight, story="modelled")
    plugin.system(watch, "notice", needed="sight")
    plugin.on("loaded", restore_sight)
    plugin.layer("tallgrass.features.sight.overlay:draw_sight")
