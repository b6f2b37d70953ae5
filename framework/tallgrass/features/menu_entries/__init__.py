"""Entries of the pause menu, and screens, that packs write as data."""

from tallgrass.features.menu_entries.checks import check_screens
from tallgrass.features.menu_entries.records import ScriptEntry
from tallgrass.model.screens import PackScreen
from tallgrass.plugins.plugin import Plugin
from tallgrass.world.prompts import ShowScreen


def build(plugin: Plugin) -> None:
    plugin.kind("menu_entries", ScriptEntry, "menu entry")
    plugin.kind("screens", PackScreen, "screen")
    plugin.validator(check_screens)
    plugin.menu("menu_entries", "tallgrass.features.menu_entries.menu:entries")
    plugin.screen(ShowScreen, "tallgrass.features.menu_entries.screen:DataScreen")
