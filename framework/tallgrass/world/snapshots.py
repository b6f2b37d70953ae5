"""Converts a stage at rest to plain data and back. Only what play changed is kept, so that pack updates apply."""

from dataclasses import replace
from typing import Any, NamedTuple

import esper

from tallgrass.model.ids import Id, bare
from tallgrass.model.scripts import PLAYER
from tallgrass.state.entities import KeptEntity
from tallgrass.state.snapshot import EntitySnapshot, Snapshot
from tallgrass.world.components import Identity, Position
from tallgrass.world.population import bodies
from tallgrass.world.saved_state import from_plain, stored_player_state, to_plain
from tallgrass.world.stage import Stage

_UNCHANGED = EntitySnapshot()


class Restored(NamedTuple):
    """What the listeners of `restoring` get: the save of each entity that is on the map."""

    entities: dict[int, EntitySnapshot]


def _states(stage: Stage, entity: int) -> dict[str, type[Any]]:
    types = stage.content.registry.components
    return {name: shape for name in stage.population.identity(entity).components if (shape := types[name].state)}


def _changes(stage: Stage, entity: int) -> EntitySnapshot:
    states = {
        name: to_plain(shape, state)
        for name, shape in _states(stage, entity).items()
        if (state := esper.component_for_entity(entity, shape)) != shape()
    }
    if entity == stage.player:
        return EntitySnapshot(states=states)
    position, identity = esper.component_for_entity(entity, Position), stage.population.identity(entity)
    place = identity.own_place(position)
    # What arrives with the player has no place of its own, and what stays may have been left elsewhere before.
    tile = (
        place if place != identity.post or not identity.spec.tile or (identity.spec.stays and identity.walked) else None
    )
    facing = None if position.facing == identity.spec.facing else position.facing
    walked = tile is not None and (identity.walked or not identity.spec.tile)
    return EntitySnapshot(tile, facing, walked, identity.turned and facing is not None, states)


def _kept(stage: Stage) -> dict[Id, dict[Id, KeptEntity]]:
    """With the places of this map's entities that stay, since the save may be opened without them or their map."""
    population, kept = stage.population, stage.progress.entities
    moved = {name: entity for name, entity in population.present.items() if population.identity(entity).walked}
    left = {name: each for name, entity in moved.items() if (each := population.as_left(entity))}
    return kept | {stage.map.id: kept.get(stage.map.id, {}) | left} if left else kept


def take_snapshot(stage: Stage) -> Snapshot:
    present = {PLAYER: stage.player, **stage.population.present}
    entities = {name: changes for name, entity in present.items() if (changes := _changes(stage, entity)) != _UNCHANGED}
    features = {
        name: to_plain(each.shape, stage.get(each.resource).save())
        for name, each in stage.content.registry.saved.items()
    }
    music = (stage.music.track or "") if stage.music.chosen or stage.music.track != stage.usual_track else None
    progress = replace(
        stage.progress, location=stage.here, components=stored_player_state(stage), entities=_kept(stage)
    )
    return Snapshot(progress, stage.rng.state, entities, features, music)


def _some_script_walks(stage: Stage, name: Id) -> bool:
    steps = (step for script in stage.content.scripts.values() for step in script.walk())
    return any(step.op == "walk" and bare(step["who"]) == bare(name) for step in steps)


def _restore_entity(stage: Stage, entity: int, saved: EntitySnapshot) -> None:
    position, identity = esper.component_for_entity(entity, Position), esper.component_for_entity(entity, Identity)
    for name, shape in _states(stage, entity).items():
        if name in saved.states and (state := from_plain(shape, saved.states[name])) is not None:
            esper.add_component(entity, state)
    walked = _some_script_walks(stage, identity.spec.name) if saved.walked is None else saved.walked
    board, tile = stage.board, saved.tile
    # What follows the player may still be on the far side of a join.
    if (
        tile
        and walked
        and (not board.solid(tile) or board.is_water(tile) or (not identity.spec.tile and board.across(tile)))
    ):
        position.tile, identity.walked = tile, True
    if saved.facing and (saved.turned or identity.walked):
        position.facing, identity.turned = saved.facing, saved.turned


def restore(stage: Stage, snapshot: Snapshot) -> None:
    """Restores a snapshot. The packs may have changed, so anyone whose saved tile is no longer valid is reset."""
    board, tile, bag, population = stage.board, stage.progress.location.tile, stage.progress.bag, stage.population
    population.leave_map()
    population.sync()
    present = {PLAYER: stage.player, **population.present}
    saved = {entity: snapshot.entities[name] for name, entity in present.items() if name in snapshot.entities}
    for entity, each in saved.items():
        _restore_entity(stage, entity, each)
    stage.resources.add(Restored(saved))
    stage.notify("restoring")
    # Entities make way for the player, since moving the player aside might put them past a gate.
    stage.position.tile = tile if board.walkable(tile, bag) else board.free_tile_near(tile, bodies(stage.player), bag)
    stage.sync()
    population.make_way()
    for name, part in stage.content.registry.saved.items():
        if (state := from_plain(part.shape, snapshot.features.get(name))) is not None:
            stage.get(part.resource).restore(state)
    if snapshot.music == "" or snapshot.music in stage.content.tracks:
        stage.music.track, stage.music.chosen = snapshot.music or None, True
    stage.rng.state = snapshot.rng
    stage.notify("loaded")
