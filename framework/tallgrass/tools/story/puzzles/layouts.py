"""Sets of a puzzle's layouts, as decision diagrams of its own, and what its map is like in them.

A layout has a variable for each load and tile. Above those is a variable for each `Input`, a question that only the
story can answer, so that one search covers all the answers.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from operator import and_, or_
from typing import Any, Literal, NamedTuple

from oxidd.bdd import BDDManager

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.places import Tile
from tallgrass.model.values import Stored
from tallgrass.state.values import read_number, write_value
from tallgrass.story.conditions import SIGNS
from tallgrass.tools.story.maps.scenery import Blocker, Scenery, certain, negated
from tallgrass.tools.story.maps.zones import Zones, area_of
from tallgrass.tools.story.puzzles.pieces import MOST_FLOOR, Counter, Puzzle
from tallgrass.tools.story.states.logic import States, Verdict
from tallgrass.tools.story.static.cast import Actor
from tallgrass.tools.story.static.operands import subjects_in

MOST_INPUTS = 48
MOST_NODES = 1 << 22
_CACHE = 1 << 18
Layout = int
"""A single layout, with a bit for each variable."""


class PuzzleTooLarge(Exception):
    def __init__(self, map_id: Id) -> None:
        super().__init__()
        self.map = map_id


class Input(NamedTuple):
    """A call of a method of `Truth`; or for `gone`, whether a load is among those that were removed."""

    method: Literal["holds", "exists", "placed", "has", "gone"]
    arguments: tuple[Any, ...]


class Layouts:
    """Raises `PuzzleTooLarge`."""

    def __init__(self, puzzle: Puzzle, zones: Zones) -> None:
        if len(puzzle.floor) > MOST_FLOOR:
            raise PuzzleTooLarge(puzzle.map)
        self.puzzle, self.zones = puzzle, zones
        self._manager = BDDManager(MOST_NODES, _CACHE, 1)
        self.all, self.none = self._manager.true(), self._manager.false()
        xs, ys = ({tile[axis] for tile in puzzle.floor} for axis in (0, 1))
        # Diagrams stay small when neighbouring tiles are near each other in the order, so go along the short side.
        tiles = sorted(puzzle.floor, key=lambda tile: tile if len(xs) > len(ys) else tile[::-1])
        cells = [(index, tile) for tile in tiles for index, load in enumerate(puzzle.loads) if tile in load.tiles]
        self._manager.add_vars(MOST_INPUTS + len(cells))
        self.numbers = {cell: MOST_INPUTS + number for number, cell in enumerate(cells)}
        """The variable of each load's index and tile."""
        self.cells = self.cube(dict.fromkeys(self.numbers.values(), True))
        self.inputs: list[Input] = []
        self._input_numbers: dict[object, int] = {}
        self._nodes: dict[States, tuple[int, States, States]] = {}
        self._counted = {
            tile
            for counter in puzzle.counters
            for actor in counter.sensors
            for sensor in (actor.variants("sensor") if actor.notices(zones.cast.player) else ())
            for station in zones.stations[actor.name]
            for tile in area_of(sensor, station.tile)
        }
        self._sceneries = cache(lambda tile: _Furnished(self, tile))
        self.possible = reduce(and_, map(self._of_right_size, range(len(puzzle.loads))), self._without_overlaps(tiles))

    def at(self, load: int, tile: Tile) -> States:
        return self._manager.var(self.numbers[load, tile]) if (load, tile) in self.numbers else self.none

    def anywhere(self, load: int) -> States:
        return self.any(self.at(load, tile) for tile in self.puzzle.loads[load].tiles)

    def clear(self, tile: Tile) -> States:
        return ~self.any(self.at(load, tile) for load in range(len(self.puzzle.loads)))

    def any(self, sets: Iterable[States]) -> States:
        return reduce(or_, sets, self.none)

    def cube(self, values: Mapping[int, bool]) -> States:
        manager = self._manager
        return reduce(
            and_, ((manager.var if values[n] else manager.not_var)(n) for n in sorted(values)[::-1]), self.all
        )

    def only_at(self, load: int, tiles: Iterable[Tile]) -> dict[int, bool]:
        """The values of all of a load's variables."""
        wanted = set(tiles)
        return {self.numbers[load, tile]: tile in wanted for tile in self.puzzle.loads[load].tiles}

    def sizes(self, load: int) -> list[States]:
        """The layouts that have none of a load, one, and so on up to all."""
        left = [self.all] + [self.none] * len(self.puzzle.loads[load].actors)
        for number in reversed([number for (index, _), number in self.numbers.items() if index == load]):
            bit = self._manager.var(number)
            left = [bit.ite(fewer, same) for fewer, same in zip([self.none, *left], left, strict=False)]
        return left

    def _of_right_size(self, load: int) -> States:
        return self.any(self.sizes(load)[0 if self.puzzle.loads[load].removable else -1 :])

    def _without_overlaps(self, tiles: list[Tile]) -> States:
        states = self.all
        for tile in reversed(tiles) if self.puzzle.is_tidy and self.puzzle.loads[1:] else ():
            empty, one = states, self.none
            for load in reversed(range(len(self.puzzle.loads))):
                empty, one = empty & ~self.at(load, tile), self.at(load, tile).ite(empty, one)
            states = empty | one
        return states

    def input(self, key: object, question: Input) -> States:
        if key not in self._input_numbers:
            if len(self.inputs) == MOST_INPUTS:
                raise PuzzleTooLarge(self.puzzle.map)
            self._input_numbers[key] = len(self.inputs)
            self.inputs.append(question)
        return self._manager.var(self._input_numbers[key])

    def scenery(self, player: Tile | None) -> "_Furnished":
        """The map while the player is on a tile."""
        return self._sceneries(player if player in self._counted else None)

    def holds(self, states: States, layout: Layout) -> bool:
        nodes = self._nodes
        while True:
            if not (node := nodes.get(states)):
                number, sides = states.node_var(), states.cofactors() or (states, states)
                node = nodes[states] = 0 if number is None else 1 << number, *sides
            if not node[0]:
                return states.valid()
            states = node[1] if layout & node[0] else node[2]


class _Furnished(Scenery):
    """It is its own `Truth`: counters are worked out from the layout, and all else is an input."""

    def __init__(self, layouts: Layouts, player: Tile | None) -> None:
        self._layouts, self._puzzle, self._player, self.everything = layouts, layouts.puzzle, player, layouts.all
        self._counts: dict[Counter, dict[int, States] | None] = {}
        self._trees: dict[tuple[int, Actor | None], States] = {}
        super().__init__(layouts.zones, self)

    def _asked(self, key: object, question: Input) -> Verdict:
        return certain(self._layouts.input(key, question))

    def exists(self, actor: Actor) -> Verdict:
        if actor.is_load or actor.name not in self.zones.passing:
            return certain(self.everything)
        return self._asked(("exists", actor.name), Input("exists", (actor,)))

    def placed(self, actor: Actor, station: int) -> Verdict:
        if not self.zones.stations[actor.name][1:]:
            return certain(self.everything)
        # Each answer counts only if the earlier ones are no, so that no inputs put it in two places.
        *earlier, own = (self._asked((actor.name, each), Input("placed", (actor, each))) for each in range(station + 1))
        return self.all_of((own, *map(negated, earlier)))

    def has(self, item: Id) -> Verdict:
        return self._asked(("has", item), Input("has", (item,)))

    def beyond(self, map_id: Id) -> None:
        return None

    def holds(self, tree: Node, actor: Actor | None) -> Verdict:
        if (key := (id(tree), actor)) not in self._trees:
            self._trees[key] = self._states(tree, actor)
        return certain(self._trees[key])

    def _states(self, tree: Node, actor: Actor | None) -> States:
        layouts = self._layouts
        if tree.op == "not":
            return ~self._states(tree["tests"][0], actor)
        if self._puzzle.is_counted(tree, actor):
            if tree.op in ("all", "any"):
                return reduce(and_ if tree.op == "all" else or_, (self._states(each, actor) for each in tree["tests"]))
            counter = self._puzzle.counter_of(tree["left"], actor) if tree.op == "compare" else None
            if counter and isinstance(tree["right"], int) and (counts := self.counts(counter)):
                return layouts.any(each for value, each in counts.items() if SIGNS[tree["sign"]](value, tree["right"]))
        about = actor if actor and "entity" in subjects_in(tree) else None
        return layouts.input((repr(tree), about), Input("holds", (tree, about)))

    def counts(self, counter: Counter) -> dict[int, States] | None:
        """The layouts in which a counter has each value. None while that is being worked out."""
        if counter not in self._counts:
            self._counts[counter] = None
            sums = [self.everything]
            for states in filter(States.satisfiable, self._visits(counter)):
                sums = [
                    states.ite(*each)
                    for each in zip([self._layouts.none, *sums], [*sums, self._layouts.none], strict=True)
                ]
                sums = sums[: len(self.zones.people) + 2]
            found: dict[int, States] = {}
            for count, states in enumerate(sums):
                table: dict[Id, Stored] = {}
                write_value(self.zones.content, table, counter.variable.name, count)
                value = read_number(self.zones.content, table, counter.variable.name)
                found[value] = found.get(value, self._layouts.none) | states
            self._counts[counter] = found
        return self._counts[counter]

    def _visits(self, counter: Counter) -> Iterator[States]:
        """For each sensor and each thing that it could count, the layouts in which it does."""
        for actor in counter.sensors:
            for tests, sensor in actor.forms("sensor"):
                if not (sensor and sensor.sets and sensor.sets.variable == counter.variable):
                    continue
                for number, station in enumerate(self.zones.stations[actor.name]):
                    works = self.all_of(
                        (self.standing(actor, number), self.passes(actor, tests), self.allows(actor, sensor))
                    )
                    for other, there in self._things(area_of(sensor, station.tile), actor):
                        yield works.yes & there & self.is_noticed(sensor, other).yes

    def _things(self, area: list[Tile], sensing: Actor) -> Iterator[tuple[Actor, States]]:
        zones = self.zones
        yield from [(zones.cast.player, self.everything)] * (self._player in area)
        for index, load in enumerate(self._puzzle.loads):
            if sensing.notices(load.first):
                yield from ((load.first, self._layouts.at(index, tile) & self.present(load.first).yes) for tile in area)
        for other in filter(sensing.notices, zones.people.values()):
            for number, station in enumerate(() if other.roams else zones.stations[other.name]):
                yield from [(other, self.standing(other, number).yes)] if station.tile in area else ()

    def loads_on(self, tile: Tile) -> list[tuple[Actor, States]]:
        """The layouts in which each load has a body on a tile."""
        return [
            (load.first, self._layouts.at(index, tile) & self.present(load.first).yes & self.blocking(load.first).yes)
            for index, load in enumerate(self._puzzle.loads)
            if tile in load.tiles
        ]

    def may_block(self, tile: Tile) -> bool:
        return tile in self._puzzle.floor or super().may_block(tile)

    def blockers(self, tile: Tile) -> Iterator[tuple[Blocker, States]]:
        layouts, loads = self._layouts, self.loads_on(tile)
        bare, empty = self.taken(tile).no, ~layouts.any(states for _, states in loads)
        found: list[tuple[Blocker, States]] = [(("none", None), bare & empty)]
        found.append((("hollow", None), ~bare & empty & self.taken(tile, test=lambda body: body.stops_loads).no))
        for actor, there in loads:
            alone = there & bare & ~layouts.any(states for other, states in loads if other is not actor)
            for tests, pushable in (each for each in actor.forms("pushable") if each.component):
                gives_way = alone & self.passes(actor, tests).yes & self.allows(actor, pushable).yes
                found.append((("sliding" if pushable.slides else "pushable", actor.name), gives_way))
        yield from found
        yield ("fixed", None), ~layouts.any(states for _, states in found)
