"""What a click on a tile of the map means."""

import esper

from tallgrass.grid.paths import distance
from tallgrass.model.entities import Body, area
from tallgrass.model.places import Tile
from tallgrass.world.components import Appearance, Identity, Motion, Position
from tallgrass.world.stage import Stage

COUNTER_REACH = 2


def is_usable(entity: int) -> bool:
    identity = esper.try_component(entity, Identity)
    return bool(identity and identity.spec.script)


def entity_at(stage: Stage, tile: Tile) -> int | None:
    """Who or what the player can see on a tile, or behind it if it is a counter. A hidden item is not given away."""
    board = stage.board
    if not board.contains(tile):
        return None
    reach, found = COUNTER_REACH * board.terrain(tile).counter, []
    for entity, (at, motion, looks) in esper.get_components(Position, Motion, Appearance):
        if entity == stage.player or looks.hidden:
            continue
        identity = esper.try_component(entity, Identity)
        size = identity.spec.size if identity else (1, 1)
        if distance(at.tile, tile) > sum(size) + reach:
            continue
        gap = min(distance(each, tile) for each in (*area(at.tile, size), motion.origin or at.tile))
        has_body, usable = esper.has_component(entity, Body), is_usable(entity)
        # A sign has no picture of its own, but the ground under it is solid.
        shows = has_body or looks.look or looks.creature or looks.prop or board.solid(at.tile)
        if shows and gap <= reach * usable and (usable or has_body or motion.roams):
            found.append((gap, not usable, not has_body, entity))
    return min(found)[-1] if found else None


def can_use_at(stage: Stage, tile: Tile) -> bool:
    with stage.entities:
        return (entity := entity_at(stage, tile)) is not None and is_usable(entity)
