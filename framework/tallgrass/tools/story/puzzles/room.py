"""A puzzle's map as a graph of positions, whose moves are guarded by layouts and change them.

A move is silent if nothing that the story cares about happens on it. Any other has an `Arrival`.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, reduce
from itertools import product
from operator import and_
from typing import NamedTuple

from oxidd.util import BooleanOperator

from tallgrass.grid.paths import STEPS
from tallgrass.grid.traversal import TileStep
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.tools.story.maps.scenery import Moment
from tallgrass.tools.story.maps.zones import SOMEWHERE, Zones
from tallgrass.tools.story.puzzles.layouts import Input, Layout, Layouts, PuzzleTooLarge
from tallgrass.tools.story.puzzles.pieces import Puzzle
from tallgrass.tools.story.states.context import Stance
from tallgrass.tools.story.states.logic import States

AND = BooleanOperator.AND
MOST_POSITIONS = 4000
OUTSIDE, ANYWHERE = 0, -1
"""The position of a player who has left by a warp; and the source of a move that can begin at any position."""
Values = Mapping[int, bool]


class Course(NamedTuple):
    """Something that is being carried on."""

    load: int | None
    """None for the player."""
    last: TileStep
    passed: frozenset[tuple[Id, Tile, Facing]] = frozenset()
    slides: bool = False


class Position(NamedTuple):
    zone: Tile
    course: Course | None = None


@dataclass(frozen=True)
class Arrival:
    """What the story must see to after a move."""

    tile: Tile = SOMEWHERE
    """The player's."""
    stepped: bool = False
    """Whether the player has just come to it."""
    load: tuple[Id, Tile] | None = None
    """What has just been pushed or carried onto a sensor, and where."""
    seen_by: frozenset[Id] = frozenset()
    """The watchers who could also see the tile that the player came from."""
    goes_on: bool = False
    crossing: tuple[Facing, bool] | None = None
    """The way in which the player is about to cross a join, and whether they are being carried."""
    counts: tuple[tuple[int, int], ...] = ()
    """On leaving by a warp, the index and value of each counter that the story reads."""
    way: Facing = field(default="down", compare=False)


class Move:
    __slots__ = ("_bits", "_mask", "_value", "_values", "guard", "label", "pushed", "source", "stance", "target")

    def __init__(
        self,
        layouts: Layouts,
        source: int,
        target: int,
        guard: States,
        values: Values,
        label: Hashable = None,
        stance: Stance | None = None,
        pushed: tuple[Id, Tile, Tile] | None = None,
    ) -> None:
        self.source, self.target, self.guard, self.label, self.stance = source, target, guard, label, stance
        self.pushed = pushed
        """The load that it pushes, from where and to where."""
        self._mask, self._value = sum(1 << each for each in values), sum(1 << each for each in values if values[each])
        self._bits, self._values = layouts.cube(dict.fromkeys(values, True)), layouts.cube(values)

    @property
    def changes_layout(self) -> bool:
        return bool(self._mask)

    def before(self, states: States) -> States:
        return (states.apply_exists(AND, self._values, self._bits) if self._mask else states) & self.guard

    def image(self, states: States) -> States:
        return states.apply_exists(AND, self.guard, self._bits) & self._values

    def after(self, layout: Layout) -> Layout:
        return layout & ~self._mask | self._value


class _Partial(NamedTuple):
    """A move so far."""

    source: int
    guard: States
    values: Values
    origin: Tile | None
    stance: Stance | None = None
    pushed: tuple[Id, Tile, Tile] | None = None


class Room:
    """Raises `PuzzleTooLarge`, `TooManyBranches` or `DDMemoryError`."""

    def __init__(self, puzzle: Puzzle, zones: Zones) -> None:
        self.puzzle, self.zones = puzzle, zones
        self.layouts = layouts = Layouts(puzzle, zones)
        self.positions = [Position(SOMEWHERE)]
        self._numbers = {self.positions[0]: OUTSIDE}
        self._carried = cache(self._carried_on)
        self._doors = {
            warp: tile
            for tile, warp in reversed(zones.board.warps.items())
            if not zones.noticing(tile, zones.cast.player)
        }
        self.resets = self._resets()
        """What leaving the map does to the loads, as guards and new values."""
        board = zones.board
        tiles = (Tile(x, y) for y in range(board.height) for x in range(board.width))
        self.resting = [
            self.number(zone) for zone in dict.fromkeys(zones.of(each) for each in tiles if zones.kind(each))
        ]
        moves = [each for number in self.resting for each in self._steps_from(number)]
        self.silent = sorted((each for each in moves if not each.label), key=self._sweep_order)
        self.eventful = [each for each in moves if each.label]
        self.entering = {
            (tile, way): list(self._go_on(_Partial(self.number(tile), layouts.all, {}, None), tile, Course(None, last)))
            for tile in (list(zones.tiles) if board.joins else ())
            if zones.kind(tile)
            and zones.carries(tile)
            and min(*tile, board.width - 1 - tile.x, board.height - 1 - tile.y) < 2
            for way in STEPS
            for last in [TileStep(tile, "slide", way, way)]
        }
        """The rest of each slide that may begin on a joined map."""
        self.onward: list[Move] = []
        """The rest of each course that an arrival has interrupted."""
        for number, (zone, course) in enumerate(self.positions):
            self.onward += self._resumed(number, zone, course) if course else ()
        self.universe = [layouts.possible & self._clear(number) for number in range(len(self.positions))]
        """The layouts that make sense at each position."""
        self.is_narrowed = False
        """Whether those are just the layouts that can be reached."""

    def number(self, tile: Tile, course: Course | None = None) -> int:
        if (position := Position(self.zones.of(tile), course)) not in self._numbers:
            if len(self.positions) == MOST_POSITIONS:
                raise PuzzleTooLarge(self.puzzle.map)
            self._numbers[position] = len(self.positions)
            self.positions.append(position)
        return self._numbers[position]

    def _clear(self, number: int) -> States:
        return self.layouts.clear(self.positions[number].zone) if self.puzzle.is_tidy else self.layouts.all

    @staticmethod
    def _sweep_order(move: Move) -> tuple[int, int]:
        """In this order, one pass of a backward search follows each straight line to its end."""
        assert move.stance
        (x, y), way = move.stance
        return list(STEPS).index(way), -x * STEPS[way][0] - y * STEPS[way][1]

    def reset(self, load: int) -> list[tuple[States, Values]]:
        """Puts a load back on its post, unless it has been removed."""
        layouts, own = self.layouts, self.puzzle.loads[load]
        if own.is_shuffled:
            return self._shuffled(load)
        there = layouts.anywhere(load) if own.removable else layouts.all
        return [(there, layouts.only_at(load, own.posts)), *[(~there, layouts.only_at(load, ()))] * own.removable]

    def _shuffled(self, load: int) -> list[tuple[States, Values]]:
        """The inputs choose which posts stay empty."""
        layouts, actors = self.layouts, self.puzzle.loads[load].actors
        if 1 << len(actors) > MOST_POSITIONS:
            raise PuzzleTooLarge(self.puzzle.map)
        asked, sizes = (
            [layouts.input(("gone", each.name), Input("gone", (each,))) for each in actors],
            layouts.sizes(load),
        )
        found: dict[frozenset[Tile], States] = defaultdict(lambda: layouts.none)
        for answers in product((False, True), repeat=len(actors)):
            inputs = reduce(and_, (each if gone else ~each for each, gone in zip(asked, answers, strict=True)))
            posts = [each.post for _, each in sorted(zip(answers, actors, strict=True), key=lambda each: each[0])]
            for count in range(len(sizes)):
                found[frozenset(filter(None, posts[:count]))] |= inputs
        return [(inputs & sizes[len(posts)], layouts.only_at(load, posts)) for posts, inputs in found.items()]

    def _resets(self) -> list[tuple[States, Values]]:
        found: list[tuple[States, Values]] = [(self.layouts.all, {})]
        for index, load in enumerate(self.puzzle.loads):
            if not load.first.spec.stays:
                found = [(a & b, {**old, **new}) for (a, old), (b, new) in product(found, self.reset(index))]
                if len(found) > MOST_POSITIONS:
                    raise PuzzleTooLarge(self.puzzle.map)
        return found

    def once(self, values: Values, states: States) -> States:
        """The layouts that are among `states` once they have these values."""
        cube = self.layouts.cube
        return states.apply_exists(AND, cube(values), cube(dict.fromkeys(values, True))) if values else states

    def _steps_from(self, source: int) -> Iterator[Move]:
        for tile, way in dict.fromkeys(self.zones.exits(self.positions[source].zone).values()):
            begun = _Partial(source, self._clear(source), {}, tile, (tile, way))

            def step(moment: Moment, tile: Tile = tile, way: Facing = way) -> tuple[TileStep | None, Id | None, bool]:
                found = moment.step(tile, way)
                occupant, name = moment.blocker(found.goal) if found and found.pushed else ("none", None)
                return found, name, occupant == "sliding"

            for (found, name, slides), states in self.layouts.scenery(tile).outcomes(step).items():
                move = begun._replace(guard=begun.guard & states)
                if found and found.pushed and name:
                    course = Course(self.puzzle.load_of(name), found.pushed, slides=slides)
                    yield from self._arrive(self._shifted(move, course, found.goal), found.goal, True, course)
                elif found:
                    yield from self._arrive(move, found.goal, True, Course(None, found))
                elif self._faces_join(tile, way):
                    yield self._finish(move, self.number(tile), Arrival(tile, crossing=(way, False)))

    def _faces_join(self, tile: Tile, way: Facing) -> bool:
        return bool(self.zones.board.joins) and any(each.map for each in self.zones.exits_from(tile, way))

    def _shifted(self, move: _Partial, course: Course, origin: Tile) -> _Partial:
        """The move, once its load has made the course's last step."""
        assert course.load is not None
        numbers, goal = self.layouts.numbers, course.last.goal
        # A goal that has no variable is one that no reachable layout lets the load get to.
        if (course.load, goal) not in numbers:
            return move._replace(guard=self.layouts.none)
        free = self.once(move.values, ~self.layouts.at(course.load, goal))
        values = {**move.values, numbers[course.load, origin]: False, numbers[course.load, goal]: True}
        pushed = self.puzzle.loads[course.load].first.name, move.pushed[1] if move.pushed else origin, goal
        return move._replace(guard=move.guard & free, values=values, pushed=pushed)

    def _finish(self, move: _Partial, target: int, label: Arrival | None) -> Move:
        return Move(self.layouts, move.source, target, move.guard, move.values, label, move.stance, move.pushed)

    def _arrive(self, move: _Partial, tile: Tile, stepped: bool, course: Course) -> Iterator[Move]:
        """Follows a move on from the end of a step, which leaves the player on `tile`."""
        if not move.guard.satisfiable():
            return
        zones, last = self.zones, course.last
        load = None if course.load is None else self.puzzle.loads[course.load].first
        sensed = (load.name, last.goal) if load and zones.noticing(last.goal, load) else None
        if stepped and not zones.noticing(tile, zones.cast.player) and tile in zones.board.warps:
            yield from self._leave(move, tile, last.way)
        elif sensed or (stepped and zones.noticing(tile, zones.cast.player)):
            course = course._replace(last=TileStep(last.goal, "slide", last.way, last.onward))
            label = Arrival(tile, stepped, sensed, self._seen_by(move, tile), bool(last.onward), way=last.way)
            yield self._finish(move, self.number(tile, course if last.onward else None), label)
        else:
            yield from self._go_on(move, tile, course)

    def _seen_by(self, move: _Partial, tile: Tile) -> frozenset[Id]:
        watchers = self.zones.watchers
        return frozenset(watchers.get(tile, {}).keys() & watchers.get(move.origin or tile, {}).keys())

    def _leave(self, move: _Partial, tile: Tile, way: Facing) -> Iterator[Move]:
        scenery, cases = self.layouts.scenery(tile), [((), move.guard)]
        for index, counter in enumerate(self.puzzle.counters):
            if counter.outlasts_visit:
                counts = (scenery.counts(counter) or {}).items()
                cases = [
                    ((*earlier, (index, counter.typical(value))), guard & self.once(move.values, states))  # type: ignore[misc]
                    for (earlier, guard), (value, states) in product(cases, counts)
                ]
        for (values, guard), (there, reset) in product(cases, self.resets):
            if (guard := guard & self.once(move.values, there)).satisfiable():
                label = Arrival(self._doors[self.zones.board.warps[tile]], True, counts=values, way=way)
                yield self._finish(move._replace(guard=guard, values={**move.values, **reset}), OUTSIDE, label)

    def _carried_on(self, player: Tile, course: Course) -> dict[Course | None, States]:
        def carried(moment: Moment) -> Course | None:
            passed = set(course.passed)
            moment.player = None if course.load is None else player
            step = moment.onward(course.last, passed, "player" if course.load is None else "load", course.slides)
            return step and course._replace(last=step, passed=frozenset(passed))

        return self.layouts.scenery(player).outcomes(carried)

    def _go_on(self, move: _Partial, tile: Tile, course: Course) -> Iterator[Move]:
        outcomes = self._carried(tile, course) if course.last.onward else {None: self.layouts.all}
        for onward, states in outcomes.items():
            further = move._replace(guard=move.guard & self.once(move.values, states))
            if not further.guard.satisfiable():
                continue
            if onward and course.load is None:
                yield from self._arrive(further, onward.last.goal, True, onward)
            elif onward:
                yield from self._arrive(self._shifted(further, onward, course.last.goal), tile, False, onward)
            elif course.load is None and course.last.onward and self._faces_join(tile, course.last.onward):
                yield self._finish(further, self.number(tile), Arrival(tile, crossing=(course.last.onward, True)))
            else:
                yield self._stop(further, tile)

    def _stop(self, move: _Partial, tile: Tile) -> Move:
        label = Arrival(tile, seen_by=self._seen_by(move, tile)) if tile in self.zones.watchers else None
        return self._finish(move, self.number(tile), label or (None if move.stance else Arrival()))

    def _resumed(self, source: int, tile: Tile, course: Course) -> Iterator[Move]:
        move = _Partial(source, self.layouts.all, {}, tile)
        if course.load is not None:
            # A script may have removed the load, or moved it.
            there = self.layouts.at(course.load, course.last.goal)
            there &= self.layouts.scenery(tile).present(self.puzzle.loads[course.load].first).yes
            yield self._stop(move._replace(guard=~there), tile)
            move = move._replace(guard=there)
        yield from self._go_on(move, tile, course)
