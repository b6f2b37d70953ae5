"""Entities that turn, wander or patrol."""

from tallgrass.features.wandering.records import Stroll, Wander, check_route, mark_roaming
from tallgrass.features.wandering.restoring import restore_wanderers
from tallgrass.features.wandering.system import Wanderers
from tallgrass.plugins.plugin import Plugin


def wander(wanderers: Wanderers) -> None:
    wanderers.tick()


def build(plugin: Plugin) -> None:
    plugin.component("wander", Wander, state=Stroll, changed=mark_roaming, check=check_route, story="modelled")
    plugin.resource(Wanderers)
    plugin.system(wander, "decide", needed="wander")
    plugin.on("restoring", restore_wanderers)
