"""Puts a map's NPCs on it."""

import esper

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Npc, Tile
from tallgrass.packs.content import Content
from tallgrass.world.components import Appearance, Body, Motion, Person, Position, Watcher

TRAINER_SIGHT = 4


def _until(npc: Npc) -> Node | None:
    tests = [npc.sight_until.tree] if npc.sight_until else []
    tests += [node("beat", trainer=npc.trainer)] if npc.trainer else []
    return node("any", tests=tuple(tests)) if tests else None


def seat_people(content: Content, map_id: Id) -> set[Tile]:
    """Returns the tiles that they take."""
    board, taken = content.boards[map_id], set[Tile]()
    for name, npc in content.maps[map_id].npcs.items():
        tile = board.npcs[name]
        look = npc.look or (content.trainers[npc.trainer].look if npc.trainer else None)
        if tile in taken:
            # Two packs that don't know each other chose the same spot.
            tile = board.seat_near(tile, {*taken, *board.npcs.values(), *board.spots.values()})
        entity = esper.create_entity(Position(tile, npc.facing), Motion(), Appearance(look), Person(name, npc))
        if look:
            taken.add(tile)
            esper.add_component(entity, Body())
        if reach := TRAINER_SIGHT if npc.sight is None and npc.trainer else npc.sight:
            esper.add_component(entity, Watcher(reach, npc.sees_all_ways, _until(npc)))
    return taken
