"""Commands that spawn, move and remove entities, and that raise packs' own events."""

from tallgrass.grid.paths import ahead
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER, Parameter
from tallgrass.plugins.syntax import WHO, switch, syntax
from tallgrass.world import spawning
from tallgrass.world.entity_names import entity_meant, name_meant
from tallgrass.world.events import raise_event
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage

_TILE = (Parameter("x", "whole", after="tile", optional=True), Parameter("y", "whole", optional=True))


def _tile(stage: Stage, spot: Id | None, x: int | None, y: int | None, in_front: bool) -> Tile | None:
    if spot:
        return next((stage.board.spots[each] for each in stage.content.scope.candidates(spot, stage.board.spots)), None)
    if x is not None:
        return Tile(x, y or 0)
    return ahead(stage.position.tile, stage.position.facing) if in_front else stage.position.tile


@syntax(
    "spawn crate at dock, or: spawn crate tile 3 5 as cargo, or: spawn crate ahead",
    Parameter("prefab", "id", "prefabs"), Parameter("spot", "spot", after="at", optional=True), *_TILE,
    Parameter("new_name", "person", after="as", optional=True), switch("ahead"), yields=True,
)  # fmt: skip
def spawn(
    stage: Stage, prefab: Id, spot: Id | None, x: int | None, y: int | None, new_name: Id | None, ahead: bool
) -> None:
    """What is spawned becomes the script's entity. If nothing can be, the script has none."""
    tile = _tile(stage, spot, x, y, ahead)
    if tile and ahead and not spot and x is None:
        # What covers several tiles extends away from the player.
        (width, height), facing = stage.content.prefabs[prefab].size, stage.position.facing
        tile = Tile(tile.x - (width - 1) * (facing == "left"), tile.y - (height - 1) * (facing == "up"))
    stage.context.entity_map = stage.map.id
    stage.context.entity = (
        spawning.spawn(stage, prefab, tile, None if new_name == PLAYER else new_name) if tile else None
    )


@syntax(
    "move crate to dock, or: move crate tile 3 5, or: move crate ahead",
    WHO, Parameter("spot", "spot", after="to", optional=True), *_TILE, switch("ahead"), yields=True,
)  # fmt: skip
def move(stage: Stage, who: Id, spot: Id | None, x: int | None, y: int | None, ahead: bool) -> None:
    if (entity := entity_meant(stage, who)) and (tile := _tile(stage, spot, x, y, ahead)):
        spawning.move(stage, entity, tile)


@syntax("remove crate", WHO, yields=True)
def remove(stage: Stage, who: Id) -> None:
    if name := name_meant(stage, who):
        spawning.remove(stage, name)


@syntax("restore crate", WHO, yields=True)
def restore(stage: Stage, who: Id) -> None:
    written = stage.content.scope.candidates(who, stage.content.entities[stage.map.id])
    if name := next(iter(written), None) or name_meant(stage, who):
        spawning.restore(stage, name)


@syntax("raise harvested", Parameter("event", "id", "events"), yields=True)
def raise_own_event(stage: Stage, event: Id) -> Activity:
    context = stage.context
    context.number_stranger()
    subjects = {name: getattr(context, name) for name in ("subject", "numbered", "entity", "entity_map", "item")}
    yield from raise_event(stage, event, **subjects)
