"""Keeps entities up to date while the player has control."""

import esper

from tallgrass.grid.board import Board
from tallgrass.world.components import Identity, Motion, Position
from tallgrass.world.population import bodies
from tallgrass.world.stage import Stage

REFRESH_TICKS = 25


def keep_up(stage: Stage) -> None:
    if stage.activities.waiting:
        return
    # The clock changes conditions too.
    if stage.progress.ticks % REFRESH_TICKS == 0:
        stage.refresh()
    if stage.population.displaced:
        _go_back(stage.population.displaced, stage.board)


def _go_back(displaced: set[int], board: Board) -> None:
    """Returns those who stepped aside to their tiles. They keep their facing, which may be their line of sight."""
    for entity in sorted(displaced):
        if not esper.entity_exists(entity):
            displaced.remove(entity)
            continue
        position, motion, identity = esper.try_components(entity, Position, Motion, Identity)  # type: ignore[misc]
        if (place := identity.own_place(position)) == position.tile:
            identity.displaced = None
            displaced.remove(entity)
        elif not motion.origin and not board.solid(place) and place not in bodies():
            motion.set_off(position, place)


def catch_up(stage: Stage) -> None:
    if stage.population.stale:
        stage.refresh()
