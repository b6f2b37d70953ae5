"""Keeps a map's NPCs, gates and pick-ups on it while their conditions hold."""

from collections.abc import Container

import esper

from tallgrass.grid.board import Board
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Npc, Tile
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Appearance, Body, Motion, Person, Position, Watcher

TRAINER_SIGHT = 4
STROLL_TICKS = 16


def bodies(but: int | None = None) -> set[Tile]:
    return {position.tile for entity, (position, _) in esper.get_components(Position, Body) if entity != but}


def people() -> dict[Id, int]:
    """The entities of the NPCs now on the map, by name."""
    return {person.name: entity for entity, person in esper.get_component(Person)}


def sight_of(npc: Npc) -> int:
    return TRAINER_SIGHT if npc.sight is None and npc.trainer else npc.sight or 0


def has_body(npc: Npc) -> bool:
    return bool(npc.look or npc.trainer or npc.prop)


def strolls(npc: Npc) -> bool:
    return npc.moves in ("wander", "patrol")


def watches_until(npc: Npc) -> Node | None:
    tests = [npc.sight_until.tree] if npc.sight_until else []
    tests += [node("beat", trainer=npc.trainer)] if npc.trainer else []
    return node("any", tests=tuple(tests)) if tests else None


def sync_npcs(context: ScriptContext, keep_clear: Container[Tile] = ()) -> bool:
    """Spawns the NPCs whose `when` holds, and removes the others.

    Returns whether any was not spawned because its tile is in `keep_clear`.
    """
    content, map_id = context.content, context.progress.location.map
    board, present = content.boards[map_id], people()
    wanted = {name: npc for name, npc in content.people[map_id].items() if allows(npc.when, context)}
    for name in present.keys() - wanted.keys():
        esper.delete_entity(present[name], immediate=True)
    posts = {board.npcs[name] for name in present.keys() & wanted.keys()}
    left_out = False
    for name, npc in wanted.items():
        if name in present:
            continue
        tile, look = board.npcs[name], npc.look or (content.trainers[npc.trainer].look if npc.trainer else None)
        if tile in posts and look:
            # Two independent packs chose the same tile.
            tile = board.seat_near(tile, {*posts, *board.npcs.values(), *board.spots.values()})
        posts.add(tile)
        if has_body(npc) and tile in keep_clear:
            left_out = True
            continue
        parts: list[object] = [Body()] if has_body(npc) else []
        if reach := sight_of(npc):
            parts.append(Watcher(reach, npc.sees_all_ways, watches_until(npc)))
        appearance = Appearance(look, prop=npc.prop)
        esper.create_entity(
            Position(tile, npc.facing), Motion(pace=STROLL_TICKS), appearance, Person(name, npc, tile), *parts
        )
    return left_out


def make_way(board: Board, player: int) -> bool:
    """Clears the player's tile. A person steps aside if that blocks nothing; any other NPC is removed for now.

    Returns whether any was removed.
    """
    tile, left = esper.component_for_entity(player, Position).tile, False
    found = {entity: parts for entity, parts in esper.get_components(Position, Person, Body) if parts[0].tile == tile}
    for entity, (position, person, _) in sorted(found.items()):
        seat = esper.component_for_entity(entity, Appearance).look and board.seat_beside(tile, bodies() - {tile})
        if seat:
            position.tile = seat
            person.displaced = None if strolls(person.record) else (seat, tile)
        else:
            esper.delete_entity(entity, immediate=True)
            left = True
    return left


def own_place(position: Position, person: Person) -> Tile:
    """Where the NPC would stand if it had not stepped aside for the player."""
    return person.displaced[1] if person.displaced and person.displaced[0] == position.tile else position.tile
