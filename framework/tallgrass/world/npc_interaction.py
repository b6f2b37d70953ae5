"""Talking to NPCs, scripted walks, and watchers that confront the player."""

from collections.abc import Iterable

import esper

from tallgrass.grid.paths import OPPOSITE, route
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.state.progress import MOST_OF_AN_ITEM
from tallgrass.world.components import Appearance, Body, Motion, Person, Position
from tallgrass.world.npcs import bodies
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage

ALERT_TICKS = 25
BRISK_TICKS = 10


def walk(entity: int, ways: Iterable[Facing]) -> Activity:
    """Walks an entity through these steps. A blocked step only turns it."""
    motion = esper.component_for_entity(entity, Motion)
    usual, motion.pace = motion.pace, BRISK_TICKS
    yield lambda: not motion.origin
    for motion.wish in ways:
        yield lambda: not (motion.wish or motion.origin)
    motion.pace = usual


def walk_to(stage: Stage, entity: int, goal: Tile) -> Activity:
    """Walks an entity to `goal`. It stays where it is if there is no path."""
    board, taken, bag = stage.board, bodies(but=entity), stage.progress.bag

    def passable(tile: Tile) -> bool:
        return tile not in taken and (board.walkable(tile, bag) if entity == stage.player else not board.solid(tile))

    yield from walk(entity, route(esper.component_for_entity(entity, Position).tile, goal, passable) or ())


def _too_many(stage: Stage, person: Person) -> Id | None:
    """The item, if this is a pick-up that does not fit in the bag. An oversized one needs room for just one stack."""
    name, _, kind = person.name.rpartition(" ")
    if kind != "pickup" or not (pickup := stage.record.pickups.get(name)):
        return None
    return pickup.item if stage.progress.item_room(pickup.item) < min(pickup.count, MOST_OF_AN_ITEM) else None


def talk(stage: Stage, entity: int) -> Activity:
    position, person, motion = esper.try_components(entity, Position, Person, Motion)  # type: ignore[misc]
    yield lambda: not motion.origin
    if item := _too_many(stage, person):
        # The pick-up stays, but loses its body so that it cannot block a path for good.
        if esper.has_component(entity, Body):
            esper.remove_component(entity, Body)
        stage.sounds.append("refuse")
        yield stage.tell("no_room_for", item=stage.content.items[item].name)
        return
    usual, position.facing, person.directed = position.facing, OPPOSITE[stage.position.facing], False
    yield from run_script(stage, stage.content.npc_scripts[stage.progress.location.map, person.name])
    position.facing = position.facing if person.directed else usual


def confront(stage: Stage, entity: int, facing: Facing, gap: int) -> Activity:
    """A watcher walks up to the player, runs its script, and goes back, so that it never blocks the way."""
    position, person, appearance = esper.try_components(entity, Position, Person, Appearance)  # type: ignore[misc]
    post, usual = position.tile, position.facing
    position.facing = facing
    stage.sounds.append("alert")
    for appearance.alert in range(1, ALERT_TICKS + 1):
        yield 1
    appearance.alert = 0
    yield from walk(entity, [facing] * gap if appearance.look else ())
    stage.position.facing = OPPOSITE[facing]
    met_at = position.tile
    yield from talk(stage, entity)
    if esper.entity_exists(entity) and position.tile == met_at and (met_at != post or not person.directed):
        yield from walk_to(stage, entity, post)
        position.facing = usual


def faced_person(stage: Stage) -> int | None:
    """The NPC to talk to: the faced tile before the player's own, and a solid NPC before a sign or hidden item."""
    tiles = [stage.board.faced(stage.position.tile, stage.position.facing), stage.position.tile]
    found = {
        entity: (tiles.index(at.tile), not esper.has_component(entity, Body), entity)
        for entity, (at, _) in esper.get_components(Position, Person)
        if at.tile in tiles
    }
    return min(found, key=found.__getitem__, default=None)
