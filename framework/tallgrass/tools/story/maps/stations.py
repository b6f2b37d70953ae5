"""Stations: the tiles and facings in which scripts can leave a map's entities."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from tallgrass.grid.board import Board
from tallgrass.grid.paths import OPPOSITE, STEPS, ahead
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import Instruction
from tallgrass.packs.content import Content
from tallgrass.tools.story.states.facts import Fact
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.static.cast import Actor, Cast, spot_named, written_tile

MOST_STATIONS = 400
"""The most stations for one entity."""


class Station(NamedTuple):
    tile: Tile
    facing: Facing


def looks_ahead(actor: Actor) -> bool:
    """Whether its facing affects what it sees."""
    stands = not all(each.component for each in actor.forms("wander"))
    return stands and any(not each.all_ways for each in actor.variants("sight"))


def station_of(actor: Actor, tile: Tile, facing: Facing) -> Station:
    return Station(tile, facing if looks_ahead(actor) else actor.spec.facing)


def stations_of(actor: Actor, movable: Mapping[Id, Mapping[Station, int]]) -> list[Station]:
    """None for a load, whose place belongs to its puzzle, or for what may be anywhere."""
    if not actor.post or actor.is_load:
        return []
    return list(movable.get(actor.name) or [Station(actor.post, actor.spec.facing)])


def station_in(game: GameState, map_id: Id, actor: Actor) -> Station:
    """Where an entity that has a post is in a real game."""
    tile, facing = game.place_of(map_id, actor)
    assert actor.post
    return station_of(actor, tile or actor.post, facing or actor.spec.facing)


def _line(board: Board, tile: Tile, way: Facing, reach: int) -> Iterator[Tile]:
    for _ in range(reach):
        if not board.is_ever_open(tile := ahead(tile, way)):
            return
        yield tile


def _after(
    content: Content, map_id: Id, actor: Actor, start: Station, step: Instruction, beside: list[Tile]
) -> Iterator[Station]:
    board = content.boards[map_id]
    if step.op == "move":
        if (goal := written_tile(content, map_id, step)) and board.contains(goal):
            yield Station(goal, start.facing)
        return
    way, steps = step["direction"], step.args.get("steps")
    if step.op == "walk" and way:
        # Anyone may be in the way, so the walk may stop at any tile.
        tiles = [start.tile, *_line(board, start.tile, way, steps if isinstance(steps, int) else MOST_STATIONS)]
    elif step.op == "walk" and step["person"]:
        tiles = [start.tile, *filter(board.is_ever_open, beside)]
    else:
        goal = spot_named(content, map_id, step["spot"]) if step.op == "walk" else start.tile
        tiles = [goal] if goal and (goal == start.tile or board.is_ever_open(goal)) else []
    yield from (station_of(actor, tile, facing) for tile in tiles for facing in ((way,) if way else STEPS))


def _approaches(board: Board, actor: Actor, start: Station) -> Iterator[Station]:
    """Where a watcher stops when it comes up to the player."""
    stands = not all(each.component for each in actor.forms("wander"))
    for sight in actor.variants("sight") if stands and actor.walks_up else ():
        for way in STEPS if sight.all_ways else (start.facing,):
            for tile in _line(board, start.tile, way, sight.reach):
                yield station_of(actor, ahead(tile, OPPOSITE[way]), way)


def stations_on(
    content: Content,
    map_id: Id,
    cast: Cast,
    steps: list[tuple[Instruction, list[Actor]]],
    exact: Container[Fact],
    saved: GameState | None = None,
) -> dict[Id, dict[Station, int]]:
    """Each movable entity's stations, numbered from 0, its post.

    `steps` are the map's `walk`, `face` and `move` lines, with whom they may act on. Each is applied once, in the order
    written; for an entity in `exact`, until no new station appears.
    """
    found: dict[Id, dict[Station, int]] = {}
    for name, actor in cast.people[map_id].items():
        if not actor.post or actor.is_load or actor.roams or actor.is_inert or actor.spec.size != (1, 1):
            continue
        own = [step for step, actors in steps if actor in actors and (step.op != "face" or looks_ahead(actor))]
        known, fresh = {Station(actor.post, actor.spec.facing): None}, True
        if saved:
            known[station_in(saved, map_id, actor)] = None
        if not (own or len(known) > 1):
            continue
        beside = [cast.beside_person(map_id, step) if step.op == "walk" and step["person"] else [] for step in own]
        while fresh and len(known) < MOST_STATIONS:
            count = len(known)
            known |= {each: None for start in known for each in _approaches(content.boards[map_id], actor, start)}
            for step, ends in zip(own, beside, strict=True):
                starts = list(known)[:MOST_STATIONS]
                known |= {each: None for start in starts for each in _after(content, map_id, actor, start, step, ends)}
            fresh = len(known) > count and Fact("moved", name, map_id) in exact
        found[name] = {each: number for number, each in enumerate(known) if number < MOST_STATIONS}
    return found
