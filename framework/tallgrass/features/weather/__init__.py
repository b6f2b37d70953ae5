"""The animation that loops over a map."""

from tallgrass.plugins.plugin import Plugin


def build(plugin: Plugin) -> None:
    plugin.layer("tallgrass.features.weather.layer:draw_weather")
