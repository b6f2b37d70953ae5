"""Going from one place to another."""

from tallgrass.model.ids import Id
from tallgrass.model.places import Location, Tile
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage

FADE_TICKS = 8


def fade(stage: Stage, to: float) -> Activity:
    begin = stage.darkness
    for tick in range(1, FADE_TICKS + 1):
        stage.darkness = begin + (to - begin) * tick / FADE_TICKS
        yield 1


def travel(stage: Stage, location: Location) -> Activity:
    yield from fade(stage, 1)
    stage.enter(location)
    yield from fade(stage, 0)


def warp_to(stage: Stage, map_id: Id, tile: Tile) -> Activity:
    stage.sounds.append("door")
    yield from travel(stage, Location(map_id, tile, stage.position.facing))
