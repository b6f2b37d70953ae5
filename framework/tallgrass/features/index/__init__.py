"""The index of creatures, and the card that a first catch shows."""

from tallgrass.plugins.plugin import Plugin
from tallgrass.world.prompts import ShowCatch


def build(plugin: Plugin) -> None:
    plugin.screen(ShowCatch, "tallgrass.features.index.catch_card:CatchCard")
    plugin.menu("index", "tallgrass.features.index.listing:menu_entry")
