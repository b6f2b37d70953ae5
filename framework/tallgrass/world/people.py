"""Keeps a map's NPCs, gates and pick-ups on it while their conditions hold."""

import esper

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.places import Npc, Tile
from tallgrass.story.conditions import allows
from tallgrass.story.situation import Situation
from tallgrass.world.components import Appearance, Body, Motion, Person, Position, Watcher

TRAINER_SIGHT = 4
STROLL_TICKS = 16


def bodies(but: int | None = None) -> set[Tile]:
    return {position.tile for entity, (position, _) in esper.get_components(Position, Body) if entity != but}


def people() -> dict[Id, int]:
    """The entities of those who are here, by name."""
    return {person.name: entity for entity, person in esper.get_component(Person)}


def sight_of(npc: Npc) -> int:
    return TRAINER_SIGHT if npc.sight is None and npc.trainer else npc.sight or 0


def has_body(npc: Npc) -> bool:
    return bool(npc.look or npc.trainer or npc.prop)


def watches_until(npc: Npc) -> Node | None:
    tests = [npc.sight_until.tree] if npc.sight_until else []
    tests += [node("beat", trainer=npc.trainer)] if npc.trainer else []
    return node("any", tests=tuple(tests)) if tests else None


def seat_people(situation: Situation) -> None:
    """Adds those who should be here and are not, and removes those who should not."""
    content, map_id = situation.content, situation.progress.location.map
    board, present = content.boards[map_id], people()
    wanted = {name: npc for name, npc in content.people[map_id].items() if allows(npc.when, situation)}
    for name in present.keys() - wanted.keys():
        esper.delete_entity(present[name], immediate=True)
    posts = {board.npcs[name] for name in present.keys() & wanted.keys()}
    for name, npc in wanted.items():
        if name in present:
            continue
        tile, look = board.npcs[name], npc.look or (content.trainers[npc.trainer].look if npc.trainer else None)
        if tile in posts and look:
            # Two packs that don't know each other chose the same spot.
            tile = board.seat_near(tile, {*posts, *board.npcs.values(), *board.spots.values()})
        posts.add(tile)
        parts: list[object] = [Body()] if has_body(npc) else []
        if reach := sight_of(npc):
            parts.append(Watcher(reach, npc.sees_all_ways, watches_until(npc)))
        appearance = Appearance(look, prop=npc.prop)
        esper.create_entity(
            Position(tile, npc.facing), Motion(pace=STROLL_TICKS), appearance, Person(name, npc, tile), *parts
        )
