"""Entries of the pause menu that packs write as data."""

from tallgrass.features.menu_entries.records import ScriptEntry
from tallgrass.plugins.plugin import Plugin


def build(plugin: Plugin) -> None:
    plugin.kind("menu_entries", ScriptEntry, "menu entry")
    plugin.menu("menu_entries", "tallgrass.features.menu_entries.menu:entries")
