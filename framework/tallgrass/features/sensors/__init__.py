"""Entities that notice what steps on them."""

from tallgrass.features.sensors.counting import Counters, count_visitors
from tallgrass.features.sensors.records import Sensor, check_sensor
from tallgrass.features.sensors.sensing import sense_arrivals
from tallgrass.features.sensors.triggers import MapTriggers, place_triggers, run_entry_triggers
from tallgrass.plugins.plugin import Plugin


def build(plugin: Plugin) -> None:
    plugin.component("sensor", Sensor, check=check_sensor, story="modelled")
    plugin.event("touch", "the player has stepped on an entity's sensor, or it onto the player", ("entity",))
    plugin.resource(Counters)
    plugin.system(sense_arrivals, "arrive", needed="sensor")
    plugin.on("synced", count_visitors)
    plugin.extend("maps", MapTriggers)
    plugin.map_linker(place_triggers)
    plugin.on("arrived", run_entry_triggers)
