"""The animation that loops over a map, and the commands that change it."""

from tallgrass.features.weather.sky import Sky
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.world.stage import Stage


@syntax("weather rain", Parameter("animation", "id", "animations"), yields=True, overlaps=True)
def set_weather(stage: Stage, animation: Id) -> None:
    stage.get(Sky).change(animation)


@syntax("weather stop", yields=True, overlaps=True)
def stop_weather(stage: Stage) -> None:
    stage.get(Sky).change("")


@syntax("weather resume", yields=True, overlaps=True)
def resume_weather(stage: Stage) -> None:
    stage.get(Sky).change(None)


def forget_weather(sky: Sky) -> None:
    sky.restore(None)


def build(plugin: Plugin) -> None:
    plugin.resource(Sky, saved=("weather", Id | None))
    plugin.on("map_built", forget_weather)
    plugin.command("weather", set_weather)
    plugin.command("weather stop", stop_weather)
    plugin.command("weather resume", resume_weather)
    plugin.layer("tallgrass.features.weather.layer:draw_weather")
