"""Going from one place to another."""

from tallgrass.model.ids import Id
from tallgrass.model.places import Location, Tile
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import fade, run_entry_scripts
from tallgrass.world.stage import Stage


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


def destinations(stage: Stage) -> dict[Id, Tile]:
    """Where fast travel can go."""
    boards = stage.content.boards.items()
    return {full: board.landing for full, board in boards if board.landing and full in stage.progress.visited}
