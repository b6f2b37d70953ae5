"""Going from one place to another."""

from tallgrass.model.ids import Id
from tallgrass.model.places import Location, Tile
from tallgrass.world.events import call_listeners, raise_event
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage


def run_entry_scripts(stage: Stage, visit: int) -> Activity:
    """What runs on entering a map, unless the player has left it again."""
    if stage.visits == visit:
        yield from call_listeners(stage, "arrived")
    if stage.visits == visit:
        yield from raise_event(stage, "enter_map")


def arrive(stage: Stage, location: Location) -> None:
    """The map's entry scripts wait until whatever brought the player here has ended."""
    stage.enter(location)
    stage.activities.waiting.append(run_entry_scripts(stage, stage.visits))


def warp_to(stage: Stage, map_id: Id, tile: Tile) -> Activity:
    """Fades out, moves the player, and restores the earlier darkness, so a script that faded out stays dark."""
    light = stage.darkness
    stage.sounds.append("door")
    yield from fade(stage, 1)
    arrive(stage, Location(map_id, tile, stage.position.facing))
    yield from fade(stage, light)
