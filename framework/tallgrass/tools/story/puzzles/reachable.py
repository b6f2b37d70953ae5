"""Rules out the states of a puzzle that no story can bring about, if the rest are few.

In a cramped or icy room most layouts cannot be reached, and they would make many classes. In an open one nearly all
can, so the search is soon given up.
"""

from collections.abc import Iterator

from tallgrass.grid.paths import STEPS
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER
from tallgrass.story.expressions import is_computed
from tallgrass.tools.story.puzzles.layouts import MOST_INPUTS, Layout
from tallgrass.tools.story.puzzles.orders import CARRY, Order, Orders
from tallgrass.tools.story.puzzles.room import ANYWHERE, OUTSIDE, Move, Room
from tallgrass.tools.story.states.facts import changed_by, facts_in
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.static.cast import steps_from, written_tile

MOST_NODES = 1200
"""The search is given up when the layouts at one position need a diagram of this size."""


def _entries(room: Room, haven: Tile | None) -> Iterator[Tile]:
    zones, content, board = room.zones, room.zones.content, room.zones.board
    yield from (
        each.tile for other in content.boards.values() for each in other.warps.values() if each.map == zones.map
    )
    steps = (step for script in content.scripts.values() for step in script.walk())
    yield from (step["spot"] for step in steps if step.op == "warp" and step["map"] == zones.map)
    yield from filter(
        None, (board.landing, haven and zones.of(haven), content.start.map == zones.map and content.start.tile)
    )
    if any(step.op == "heal" for step in zones.cast.lines_on(zones.map)):
        yield from (room.positions[each].zone for each in room.resting)


def _crossings(room: Room) -> Iterator[Tile]:
    """The tiles on which a step or a jump over a join may end."""
    zones = room.zones
    for tile in (
        tile
        for number in (room.resting if zones.board.joins else ())
        for tile in zones.tiles[room.positions[number].zone]
    ):
        behind = (Tile(tile.x + dx * far, tile.y + dy * far) for dx, dy in STEPS.values() for far in (1, 2))
        yield from [tile] if any(map(zones.board.across, behind)) else ()


def _may_leap(room: Room, haven: Tile | None) -> bool:
    """Whether the story may move the player for a change of the ground, which it does only where it knows their tile.

    To allow for that is to put them anywhere in every layout, which is costly and rules out far fewer states.
    """
    zones, ground = room.zones, room.zones.ground
    if not ground.changes:
        return False
    if not zones.board.may_shut_in or any(map(ground.changes_at, (*_entries(room, haven), *_crossings(room)))):
        return True
    read = {fact for index in ground.changes for fact in facts_in(zones.board.changes[index].when.tree)}
    scripts = (script for actor in zones.people.values() for script in zones.cast.own_scripts(actor))
    return any(changed_by(step) in read for step in steps_from(zones.content, scripts))


def _forced(room: Room, haven: Tile | None) -> Iterator[Order]:
    """Every order that the story may give, wherever the player is."""
    zones, puzzle = room.zones, room.puzzle
    for tile in dict.fromkeys(_entries(room, haven)):
        yield from (Order("enter", to=tile, way=way) for way in (None, *(STEPS if tile in zones.bodies else ())))
    yield from (Order("cross", to=tile) for tile in _crossings(room))
    yield from (CARRY, *(Order("carry", tile, way=way) for tile, way in room.entering))
    for step in (each for each in zones.cast.lines_on(zones.map) if each.op in ("walk", "move")):
        way, goal = step.args.get("direction"), written_tile(zones.content, zones.map, step)
        ways = [each for each in STEPS if way == each or is_computed(way)]
        if step["who"] == PLAYER or not zones.cast.named(zones.map, step["who"]):
            tiles = [tile for number in room.resting for tile in zones.tiles[room.positions[number].zone]]
            yield from (Order("walk player", tile, way=each) for each in ways for tile in tiles)
            goals = zones.cast.beside_person(zones.map, step) if step.args.get("person") else [goal]
            yield from (Order("put player", to=each) for each in goals if each and zones.kind(each))
        for load in {puzzle.load_of(each.name) for each in zones.cast.targets(zones.map, step) if each.is_load}:
            name = puzzle.loads[load].first.name
            yield from (Order("walk", name=name, way=each) for each in ways)
            yield from [Order("put", name=name, to=goal)] if goal else ()
    for first, (actors, tiles_of_load, removable) in ((each.first, each) for each in puzzle.loads):
        if removable:
            yield from (
                Order("remove", name=first.name, tile=each) for each in (None, *(tiles_of_load if actors[1:] else ()))
            )
        if any(step.op == "restore" for step in zones.cast.directions(zones.map)[first.name]):
            yield Order("restore", name=first.name)
        yield from [Order("spawn", name=first.name)] * first.spawned
        yield from [Order("settle", name=first.name)] * bool(first.spec.when and not first.spec.stays)
    if _may_leap(room, haven):
        yield from (Order("put player", to=room.positions[each].zone) for each in room.resting)


def _search(room: Room, moves: list[Move], reached: list[States]) -> bool:
    """Adds all that the moves lead to, with any inputs. Returns whether it finished."""
    layouts, done, growing = room.layouts, dict[Move, States](), True
    inputs = layouts.cube(dict.fromkeys(range(MOST_INPUTS), True))
    while growing:
        growing, anywhere = False, layouts.any(reached)
        for move in moves:
            states = anywhere if move.source == ANYWHERE else reached[move.source]
            if states != done.get(move, layouts.none):
                done[move] = states
                if (grown := reached[move.target] | move.image(states).exists(inputs)) != reached[move.target]:
                    reached[move.target], growing = grown, True
                    if move.changes_layout and grown.node_count() > MOST_NODES:
                        return False
    return True


def narrow(room: Room, orders: Orders, starts: list[tuple[int, Layout]], haven: Tile | None) -> None:
    layouts, reached = room.layouts, [room.layouts.none] * len(room.positions)
    for position, layout in starts:
        reached[position] |= layouts.cube({each: bool(layout >> each & 1) for each in layouts.numbers.values()})
    forced = list(dict.fromkeys(_forced(room, haven)))
    # The usual moves first, since they show soonest that the room is too open.
    moves = [move for order in forced if order.verb in ("enter", "cross") for move in orders.moves(order)]
    moves += [*reversed(room.silent), *room.eventful]
    # A script may take the player off the map from anywhere.
    moves += [Move(layouts, ANYWHERE, OUTSIDE, guard, values) for guard, values in room.resets]
    rest = (move for order in forced if order.verb not in ("enter", "cross") for move in orders.moves(order))
    if _search(room, moves, reached) and _search(room, [*moves, *rest], reached):
        room.universe, room.is_narrowed = reached, True
        for move in room.silent:
            move.guard &= reached[move.source]
