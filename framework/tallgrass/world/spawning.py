"""Adds, moves and removes entities in ways that are saved."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

import esper

from tallgrass.model.entities import Body, area
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER
from tallgrass.packs.link.changes import checked_fields
from tallgrass.state.entities import KeptEntity
from tallgrass.world.components import Motion, Position
from tallgrass.world.population import bodies
from tallgrass.world.stage import Stage

MOST_SPAWNED = 2000
"""On one map. Past this, `spawn` does nothing."""


def _kept(stage: Stage, name: Id = "") -> dict[Id, KeptEntity]:
    """The table for the named entity. What is on every map is kept under no map."""
    return stage.progress.entities.setdefault("" if name in stage.content.travellers else stage.map.id, {})


def _forget(stage: Stage, name: Id) -> KeptEntity:
    stage.population.despawn(name)
    return _kept(stage, name).pop(name, KeptEntity())


def _reload(stage: Stage) -> None:
    stage.progress.entities = {full: table for full, table in stage.progress.entities.items() if table}
    stage.population.load_map()
    stage.refresh()


def spawn(stage: Stage, prefab: Id, tile: Tile, name: Id | None = None) -> Id | None:
    """Returns its name, or None if the tile is off the map, or is solid or taken and it has a body.

    A body of several tiles needs them all, and none may be a way off the map.
    It replaces any entity of that name.
    """
    board, specs, kept = stage.board, stage.population.specs, stage.progress.entities.get(stage.map.id, {})
    taken = bodies(but=stage.population.present.get(name or "")) - {stage.position.tile}
    spec = stage.content.prefabs[prefab]
    tiles = area(tile, spec.size)
    blocked = "body" in spec.components and any(
        board.solid(each) or each in taken or (tiles[1:] and board.is_exit(each)) for each in tiles
    )
    if blocked or not board.contains(tile) or len(kept) >= MOST_SPAWNED or name in stage.content.travellers:
        return None
    name = name or next(each for number in count(1) if (each := f"{prefab} {number}") not in specs and each not in kept)
    _forget(stage, name)
    stage.progress.entity_flags.get(stage.map.id, {}).pop(name, None)
    _kept(stage)[name] = KeptEntity(prefab, tile)
    _reload(stage)
    return name


def remove(stage: Stage, name: Id) -> None:
    """Removes an entity for good. One that a pack placed can be restored; one that was spawned leaves nothing."""
    if name == PLAYER:
        return
    _forget(stage, name)
    if name in stage.content.entities[stage.map.id]:
        _kept(stage, name)[name] = KeptEntity(removed=True)
    else:
        stage.progress.entity_flags.get(stage.map.id, {}).pop(name, None)
    _reload(stage)


def restore(stage: Stage, name: Id) -> None:
    """Puts an entity back where it was placed or spawned, also if it was removed. It keeps its values."""
    before = _forget(stage, name)
    if (after := KeptEntity(before.prefab, before.post, components=before.components)) != KeptEntity():
        _kept(stage, name)[name] = after
    _reload(stage)


def change(stage: Stage, name: Id, component: str, fields: Mapping[str, Any], pack: str) -> None:
    """Gives an entity a component, or changes or disables one, for good. Raises `UserError`."""
    plain = checked_fields(stage.content, pack, component, {"enabled": True, **fields})
    kept = _kept(stage, name).get(name, KeptEntity())
    earlier = kept.components.get(component)
    merged = (earlier if isinstance(earlier, dict) else {}) | plain
    _kept(stage, name)[name] = replace(kept, components=kept.components | {component: merged})
    _reload(stage)


def move(stage: Stage, entity: int, tile: Tile) -> None:
    """Puts an entity on a tile at once, unless it could not stand there, or its body covers several."""
    board, is_player = stage.board, entity == stage.player
    is_open = board.walkable(tile, stage.progress.bag) if is_player else board.contains(tile)
    if esper.has_component(entity, Body):
        is_open &= tile not in bodies(but=entity) and (is_player or not board.solid(tile))
    if is_open and (identity := stage.population.identity(entity)).spec.size == (1, 1):
        esper.component_for_entity(entity, Position).tile, identity.walked, identity.directed = tile, True, True
        esper.component_for_entity(entity, Motion).stop()
