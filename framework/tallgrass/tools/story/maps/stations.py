"""Stations: the tiles and facings in which scripts can leave a map's NPCs."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from tallgrass.grid.paths import OPPOSITE, STEPS, ahead
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import Instruction
from tallgrass.packs.content import Content
from tallgrass.tools.story.states.facts import Fact
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.static.cast import Npc, cast_of

MOST_STATIONS = 400
"""The most stations for one NPC."""


class Station(NamedTuple):
    tile: Tile
    facing: Facing


def looks_ahead(npc: Npc) -> bool:
    """Whether the NPC's facing affects what it sees."""
    return bool(npc.sight) and npc.moves == "stand" and not npc.sees_all_ways


def station_of(npc: Npc, tile: Tile, facing: Facing) -> Station:
    return Station(tile, facing if looks_ahead(npc) else npc.facing)


def station_in(content: Content, game: GameState, name: Id) -> Station:
    """Where an NPC of the current map is in a real game."""
    npc, (tile, facing) = cast_of(content).people[game.here.map][name], game.moved.get(name, (None, None))
    return station_of(npc, tile or content.boards[game.here.map].posts[name], facing or npc.facing)


def person_named(content: Content, map_id: Id, name: Id) -> Id | None:
    return next(iter(content.scope.candidates(name, cast_of(content).people[map_id])), None)


def spot_named(content: Content, map_id: Id, name: Id) -> Tile | None:
    spots = content.boards[map_id].spots
    return next((spots[each] for each in content.scope.candidates(name, spots)), None)


def _after(content: Content, map_id: Id, npc: Npc, start: Station, step: Instruction) -> Iterator[Station]:
    board, way = content.boards[map_id], step["direction"]
    if step.op == "walk" and way:
        # Anyone may be in the way, so the walk may stop at any tile.
        tiles = [start.tile, *board.in_sight(start.tile, way, step["steps"])]
    else:
        goal = spot_named(content, map_id, step["spot"]) if step.op == "walk" else start.tile
        tiles = [goal] if goal and (goal == start.tile or not board.solid(goal)) else []
    yield from (station_of(npc, tile, facing) for tile in tiles for facing in ((way,) if way else STEPS))


def _approaches(content: Content, map_id: Id, npc: Npc, start: Station) -> Iterator[Station]:
    """Where a watcher stops when it comes up to the player."""
    if npc.moves == "stand" and npc.walks_up:
        for way in STEPS if npc.sees_all_ways else (start.facing,):
            for tile in content.boards[map_id].in_sight(start.tile, way, npc.sight):
                yield station_of(npc, ahead(tile, OPPOSITE[way]), way)


def stations_on(
    content: Content, map_id: Id, steps: list[Instruction], exact: Container[Fact], saved: GameState | None = None
) -> dict[Id, dict[Station, int]]:
    """Each movable NPC's stations, numbered from 0, its post. `steps` are the map's `walk` and `face` lines.

    Each line is applied once, in the order written; for an NPC in `exact`, until no new station appears.
    """
    found: dict[Id, dict[Station, int]] = {}
    for name, npc in cast_of(content).people[map_id].items():
        own = [step for step in steps if person_named(content, map_id, step["who"]) == name]
        own = [step for step in own if step.op == "walk" or looks_ahead(npc)]
        known, fresh = {Station(content.boards[map_id].posts[name], npc.facing): None}, True
        if saved and saved.here.map == map_id and name in saved.people:
            known[station_in(content, saved, name)] = None
        if not (own or len(known) > 1) or npc.moves not in ("stand", "turn"):
            continue
        while fresh and len(known) < MOST_STATIONS:
            count = len(known)
            known |= {each: None for start in known for each in _approaches(content, map_id, npc, start)}
            for step in own:
                starts = list(known)[:MOST_STATIONS]
                known |= {each: None for start in starts for each in _after(content, map_id, npc, start, step)}
            fresh = len(known) > count and Fact("moved", name, map_id) in exact
        found[name] = {each: number for number, each in enumerate(known) if number < MOST_STATIONS}
    return found
