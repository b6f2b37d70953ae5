"""What the world and the plugin interface themselves register, before any feature."""

from tallgrass.model.registry import Registry, System
from tallgrass.plugins.screens import ShowScreen
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.events import WORLD_EVENTS


def _run_activities(activities: ActivityQueue) -> None:
    activities.tick()


def build_core(registry: Registry) -> None:
    registry.events |= {each.name: each for each in WORLD_EVENTS}
    registry.systems.append(System(_run_activities, "story", bool))
    registry.screens[ShowScreen] = "tallgrass.plugins.screens:Host"
