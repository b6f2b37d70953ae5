"""Night, dark maps, and the entities that light them."""

from tallgrass.features.lights.records import Light
from tallgrass.plugins.plugin import Plugin


def build(plugin: Plugin) -> None:
    plugin.component("light", Light, story="harmless")
    plugin.layer("tallgrass.features.lights.layer:draw_darkness")
