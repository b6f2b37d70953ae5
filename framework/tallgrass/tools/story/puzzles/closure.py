"""From which positions and layouts silent moves lead to a goal.

Following every step would push each new layout through every position, and the sets on the way would be huge. So a hub
is chosen in each area. While the player can get back to it, only the layout matters and one set serves for all
positions. A few passes over single steps then add the cases in which a load cuts the player off from it.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import count
from math import dist, inf
from statistics import fmean
from typing import NamedTuple

from tallgrass.grid.paths import spread
from tallgrass.tools.story.puzzles.layouts import Layout, PuzzleTooLarge
from tallgrass.tools.story.puzzles.room import Move, Room
from tallgrass.tools.story.states.logic import States

MOST_WORK = 80_000_000
"""For one search or partition: the sum, over the operations on diagrams, of the size of a typical one."""
Sets = list[States]
"""A set of layouts for each position."""
Goal = Mapping[int, States]


class Budget:
    def __init__(self, room: Room) -> None:
        self._map, self.left = room.puzzle.map, MOST_WORK

    def spend(self, operations: int, typical: States) -> None:
        """Raises `PuzzleTooLarge`."""
        self.left -= operations * (typical.node_count() + 50)
        if self.left < 0:
            raise PuzzleTooLarge(self._map)


class _Hub(NamedTuple):
    position: int
    returns: Sets
    """The layouts in which the player can walk to the hub from each position."""
    pushes: list[tuple[Move, States]]
    """Each push, with the layouts in which the player can walk from the hub, make it, and walk back."""


class Ranks:
    """When a search found each state. From any but a goal, a walk and one push lead to a lower rank."""

    def __init__(self, room: Room, start: tuple[int, Layout]) -> None:
        """The search stops once it has found `start`."""
        self._holds, self._clock, self._start = room.layouts.holds, count(), start
        self._logs: dict[object, list[tuple[int, States]]] = defaultdict(list)
        self.hubs: list[_Hub] = []

    def note(self, where: object, states: States) -> None:
        self._logs[where].append((next(self._clock), states))

    @property
    def has_start(self) -> bool:
        return self.of(*self._start) < inf

    def _first(self, where: object, layout: Layout) -> float:
        log = self._logs[where]
        index = bisect_left(log, True, key=lambda each: self._holds(each[1], layout))
        return log[index][0] if index < len(log) else inf

    def of(self, position: int, layout: Layout) -> float:
        near = (("hub", hub.position) for hub in self.hubs if self._holds(hub.returns[position], layout))
        return min(self._first(where, layout) for where in (position, *near))


class Searcher:
    """Raises `PuzzleTooLarge` or `DDMemoryError`."""

    def __init__(self, room: Room) -> None:
        self._room, self._none = room, room.layouts.none
        self._walks = [each for each in room.silent if not each.changes_layout]
        self._shortcuts: dict[tuple[int, States], States] = {}
        self._known: dict[frozenset[tuple[int, States]], Sets] = {}

    def _spread(self, goal: Goal) -> Sets:
        return [goal.get(number, self._none) for number in range(len(self._room.positions))]

    def _sweep(
        self, sets: Sets, moves: list[Move], done: dict[Move, States], budget: Budget, ranks: Ranks | None = None
    ) -> bool:
        """Returns whether it added anything."""
        last, operations = None, 0
        for move in moves:
            if (states := sets[move.target]) != done.get(move, self._none):
                done[move], operations = states, operations + 1
                if (grown := sets[move.source] | move.before(states)) != sets[move.source]:
                    last = sets[move.source] = grown
                    if ranks:
                        ranks.note(move.source, grown)
                    if operations >= 100:
                        budget.spend(operations, grown)
                        operations = 0
        budget.spend(operations, last or self._none)
        return last is not None

    def _hub_at(self, position: int, budget: Budget) -> _Hub:
        room = self._room
        backwards = [Move(room.layouts, each.target, each.source, each.guard, {}) for each in reversed(self._walks)]
        returns, leaves = (self._spread({position: room.universe[position]}) for _ in range(2))
        for sets, moves in ((returns, self._walks), (leaves, backwards)):
            done: dict[Move, States] = {}
            while self._sweep(sets, moves, done, budget):
                pass
        pushes = (
            (each, leaves[each.source] & each.before(returns[each.target]))
            for each in room.silent
            if each.changes_layout
        )
        return _Hub(position, returns, [(move, states) for move, states in pushes if states.satisfiable()])

    @cached_property
    def _hubs(self) -> list[_Hub]:
        room, hubs, budget = self._room, [], Budget(self._room)
        floor = set(room.puzzle.floor)
        while floor:
            area = [tile for tile, _ in spread([min(floor)], floor.__contains__)]
            floor.difference_update(area)
            middle = fmean(each.x for each in area), fmean(each.y for each in area)
            busy = {room.number(tile): tile for tile in area if room.zones.kind(tile)}
            ways = dict.fromkeys(busy, 0)
            for move in (each for each in self._walks if each.target in busy and each.guard.satisfiable()):
                ways[move.target] += 1
            if busy := {number: tile for number, tile in busy.items() if room.universe[number].satisfiable()}:
                special = {*room.zones.sensors, *room.zones.bodies, *filter(room.zones.carries, area)}
                best = min(busy, key=lambda each: (busy[each] in special, -ways[each], dist(busy[each], middle), each))
                hubs.append(self._hub_at(best, budget))
        return hubs

    def _shortcut(self, hub: _Hub, sets: Sets, budget: Budget, ranks: Ranks | None) -> None:
        key = hub.position, sets[hub.position]
        states, old = (self._shortcuts[key],) * 2 if key in self._shortcuts and not ranks else (key[1], self._none)
        while states != old and not (ranks and ranks.has_start):
            old = states
            if ranks:
                ranks.note(("hub", hub.position), states)
            for index, (move, possible) in enumerate(hub.pushes):
                if (grown := states | move.before(states) & possible) != states and ranks:
                    ranks.note(("hub", hub.position), grown)
                states = grown
                if index % 100 == 0:
                    budget.spend(min(100, len(hub.pushes) - index), states)
        if not ranks:
            self._shortcuts[key] = states
        if states != sets[hub.position]:
            sets[:] = [old | states & returns for old, returns in zip(sets, hub.returns, strict=True)]

    def search(self, goal: Goal, budget: Budget, ranks: Ranks | None = None) -> Sets:
        if not ranks and (key := frozenset(goal.items())) in self._known:
            return self._known[key]
        sets, done, tried = self._spread(goal), dict[Move, States](), dict[int, States]()
        if ranks:
            ranks.hubs = self._hubs
            for number, states in goal.items():
                ranks.note(number, states)
        while self._sweep(sets, self._walks, done, budget, ranks):
            pass
        while True:
            for hub in self._hubs:
                if tried.get(hub.position, self._none) != sets[hub.position]:
                    self._shortcut(hub, sets, budget, ranks)
                    tried[hub.position] = sets[hub.position]
            if ranks and ranks.has_start:
                return sets
            if not self._sweep(sets, self._room.silent, done, budget, ranks):
                self._known[frozenset(goal.items())] = sets
                return sets
