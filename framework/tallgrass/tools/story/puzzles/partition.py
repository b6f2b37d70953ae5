"""Sorts a puzzle's states into the few classes that the story needs to tell apart.

A class gets every outcome that one of its states has, so the story graph allows more than the game does. Where the
ending turns out to depend on that, the checker splits the classes: by an `Aim`, or until an order is exact, which is
when all the states of a class agree on its outcomes.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from tallgrass.tools.story.puzzles.closure import Budget, Goal, Searcher, Sets
from tallgrass.tools.story.puzzles.layouts import MOST_INPUTS, Layout, PuzzleTooLarge
from tallgrass.tools.story.puzzles.orders import CHOSEN, REST, Order, Orders
from tallgrass.tools.story.puzzles.pieces import MOST_CLASSES
from tallgrass.tools.story.puzzles.room import AND, ANYWHERE, OUTSIDE, Room
from tallgrass.tools.story.states.logic import States

Outcomes = dict[tuple[Hashable, int], dict[int, States]]
"""For each label and class that an order can end with, each class that it can do so from and the inputs needed."""


class Aim(NamedTuple):
    """Some outcomes of a chosen order. Either all the states of a class can bring one of them about, or none can."""

    order: Order
    ends: frozenset[tuple[Hashable, int, States]]
    """Each label, with a position and the layouts that are wanted there."""


def first_layout(room: Room) -> Layout:
    loads = ((index, load) for index, load in enumerate(room.puzzle.loads) if not load.first.spawned)
    return sum(1 << room.layouts.numbers[index, post] for index, load in loads for post in load.posts)


class Partition:
    """Class 0 is that of a new game. Raises `PuzzleTooLarge`, `TooManyBranches` or `DDMemoryError`."""

    def __init__(
        self, room: Room, orders: Orders, searcher: Searcher, exact: Iterable[Order], aims: Iterable[Aim]
    ) -> None:
        self.room, self.orders, self.searcher, self._layouts = room, orders, searcher, room.layouts
        self.exact = dict.fromkeys([*orders.always_exact, *exact])
        self._budget = Budget(room)
        self.blocks = [
            {int(number != OUTSIDE): states} if states.satisfiable() else {}
            for number, states in enumerate(room.universe)
        ]
        """The layouts of each class at each position."""
        self.count = 2
        self._used: set[tuple[bool, frozenset[tuple[int, States]]]] = set()
        self._aims = {each: searcher.search(self.goal(each), self._budget) for each in (*self._essential_aims(), *aims)}
        # How many loads are left goes with what their sensors' scripts have done, which only the story knows.
        sizes = (
            each for index, load in enumerate(room.puzzle.loads) if load.removable for each in room.layouts.sizes(index)
        )
        for sets in (*([each] * len(self.blocks) for each in sizes), *self._aims.values()):
            for each in self._for_each_input(sets):
                self._split(each, None)
        self._refine()
        first = self.class_of(OUTSIDE, first_layout(room))
        self.blocks = [{{0: first, first: 0}.get(one, one): each for one, each in at.items()} for at in self.blocks]
        self.outcomes = cache(self._outcomes)

    def _essential_aims(self) -> Iterator[Aim]:
        for order in self.orders.essential:
            ends: dict[Hashable, set[tuple[Hashable, int, States]]] = defaultdict(set)
            for move in self.orders.moves(order):
                ends[move.label].add((move.label, move.target, self.room.universe[move.target]))
            yield from (Aim(order, frozenset(each)) for each in ends.values())

    def aim(self, order: Order, outcomes: Iterable[tuple[Hashable, int]]) -> Aim:
        wanted, ends = set(outcomes), set[tuple[Hashable, int, States]]()
        for label, position in {(each.label, each.target) for each in self.orders.moves(order)}:
            blocks = [block for one, block in self.blocks[position].items() if (label, one) in wanted]
            ends.update([(label, position, self._layouts.any(blocks))] if blocks else ())
        return Aim(order, frozenset(ends))

    def goal(self, aim: Aim) -> Goal:
        ends, goal = {(label, position): states for label, position, states in aim.ends}, dict[int, States]()
        for move in self.orders.moves(aim.order):
            if (states := ends.get((move.label, move.target))) is not None:
                states = move.before(states) & self.room.universe[move.source]
                goal[move.source] = goal.get(move.source, self._layouts.none) | states
        return goal

    def _able(self, sets: Sets) -> dict[int, States]:
        """The inputs with which each class is among sets that have split the classes."""
        found = ((one, self._inputs(block, sets[at])) for one, (at, block) in self._samples.items())
        return {one: inputs for one, inputs in found if inputs.satisfiable()}

    def certainties(self, order: Order) -> Iterator[tuple[set[tuple[Hashable, int]], dict[int, States]]]:
        """For each aim of an order: its outcomes, and the classes that can bring one about, with the inputs needed."""
        for aim, sets in self._aims.items():
            if aim.order == order:
                blocks = (
                    (label, one, block & each) for label, at, each in aim.ends for one, block in self.blocks[at].items()
                )
                yield {(label, one) for label, one, common in blocks if common.satisfiable()}, self._able(sets)

    def class_of(self, position: int, layout: Layout) -> int:
        """A layout that the puzzle does not allow for, as after a plugin's changes, gets the position's first class."""
        blocks = self.blocks[position]
        return next((one for one, each in blocks.items() if self._layouts.holds(each, layout)), min(blocks, default=0))

    def goals(self, order: Order) -> dict[tuple[Hashable, int], Goal]:
        """For each label and class, the states from which the order leads straight to them."""
        found: dict[tuple[Hashable, int], dict[int, States]] = defaultdict(dict)
        for move in self.orders.moves(order):
            within = self._layouts.all if move.source == ANYWHERE else self.room.universe[move.source]
            for target, block in self.blocks[move.target].items():
                if (states := move.before(block) & within).satisfiable():
                    goal = found[move.label, target]
                    goal[move.source] = goal[move.source] | states if move.source in goal else states
        return dict(found)

    def _refine(self) -> None:
        count = 0
        while count < (count := self.count):
            for order in self.exact:
                self._split_by(order)

    def _spread(self, goal: Goal) -> Sets:
        return [goal.get(ANYWHERE, goal.get(each, self._layouts.none)) for each in range(len(self.blocks))]

    def _split_by(self, order: Order) -> None:
        is_chosen = order.verb in CHOSEN
        for goal in self.goals(order).values():
            if (key := (is_chosen, frozenset(goal.items()))) not in self._used:
                self._used.add(key)
                sets = self.searcher.search(goal, self._budget) if is_chosen else self._spread(goal)
                # An order that finds the player at one position is never given at another.
                where = None if is_chosen else {each.source for each in self.orders.moves(order)}
                for each in self._for_each_input(sets):
                    self._split(each, None if where is None or ANYWHERE in where else where)

    def _for_each_input(self, sets: Sets) -> Iterator[tuple[States, ...]]:
        """The different things that sets become when their inputs are fixed."""
        pending, seen = [tuple(sets)], {tuple(sets)}
        for each in pending:
            tops = [states.node_var() for states in each]
            top = min((number for number in tops if number is not None), default=MOST_INPUTS)
            if top >= MOST_INPUTS:
                yield each
                continue
            self._budget.spend(len(each), self._layouts.none)
            sides = [
                states.cofactors() if at == top else (states, states) for states, at in zip(each, tops, strict=True)
            ]
            fresh = [one for one in dict.fromkeys(zip(*sides, strict=True)) if one not in seen]
            seen.update(fresh)
            pending += fresh

    def _split(self, sets: tuple[States, ...], where: set[int] | None) -> None:
        inside: dict[int, dict[int, States]] = defaultdict(dict)
        outside = set[int]()
        for position in range(len(sets)) if where is None else sorted(where):
            for one, block in self.blocks[position].items():
                if (common := block & sets[position]).satisfiable():
                    inside[one][position] = common
                if common != block:
                    outside.add(one)
        self._budget.spend(len(sets) * self.count // 4, max(sets, key=States.satisfiable))
        for one in (each for each in inside if each in outside):
            if self.count > MOST_CLASSES:
                raise PuzzleTooLarge(self.room.puzzle.map)
            for position, common in inside[one].items():
                blocks = self.blocks[position]
                blocks[self.count], blocks[one] = common, blocks[one] & ~common
                if not blocks[one].satisfiable():
                    del blocks[one]
            self.count += 1

    def _inputs(self, one: States, other: States) -> States:
        """The inputs with which two sets have a layout in common."""
        return one.apply_exists(AND, other, self._layouts.cells)

    @cached_property
    def _samples(self) -> dict[int, tuple[int, States]]:
        return {one: (position, block) for position, blocks in enumerate(self.blocks) for one, block in blocks.items()}

    @cached_property
    def _wholes(self) -> dict[int, States]:
        found: dict[int, States] = defaultdict(lambda: self._layouts.none)
        for one, block in {each: None for blocks in self.blocks for each in blocks.items()}:
            found[one] |= block
        return found

    def _sources(self, goal: Goal) -> dict[int, States]:
        found: dict[int, States] = defaultdict(lambda: self._layouts.none)
        for position, states in goal.items():
            if position == ANYWHERE and states.exists(self._layouts.cells) == states:
                return dict.fromkeys(self._samples, states)
            for one, block in (self._wholes if position == ANYWHERE else self.blocks[position]).items():
                found[one] |= found[one] if found[one].valid() else self._inputs(block, states)
        return found

    @cached_property
    def _drifts(self) -> dict[tuple[int, int], States]:
        """The inputs with which silent moves may lead from one class to another."""
        layouts, found = self._layouts, dict[tuple[int, int], States]()
        for move in self.room.silent:
            there = self.blocks[move.target]
            befores = {other: move.before(block) for other, block in there.items()} if len(there) > 1 else {}
            for (one, block), other in product(self.blocks[move.source].items(), there):
                if one != other and not (old := found.get((one, other), layouts.none)).valid():
                    found[one, other] = old | self._inputs(block, befores.get(other) or move.before(there[other]))
        found = {pair: inputs for pair, inputs in found.items() if inputs.satisfiable()}
        for middle in range(self.count):
            into, onward = ([(p, each) for p, each in found.items() if p[side] == middle] for side in (1, 0))
            self._budget.spend(len(into) * len(onward) + len(found) // 20, layouts.none)
            for ((one, _), first), ((_, other), second) in product(into, onward):
                if one != other and (both := first & second).satisfiable():
                    found[one, other] = found.get((one, other), layouts.none) | both
        return found

    def _escapes(self, order: Order) -> bool:
        """Whether an order that was not foreseen leads to states that were ruled out."""
        universe = self.room.universe
        anywhere = self._layouts.any(universe)
        starts = (
            (each, anywhere if each.source == ANYWHERE else universe[each.source]) for each in self.orders.moves(order)
        )
        return any((move.image(states) & ~universe[move.target]).satisfiable() for move, states in starts)

    def _outcomes(self, order: Order) -> Outcomes:
        found: Outcomes = {}
        if self.room.is_narrowed and order.verb not in CHOSEN and self._escapes(order):
            raise PuzzleTooLarge(self.room.puzzle.map)
        if order.verb == "reach":
            # It only shows that a count can be had, so where it ends is of no interest.
            return {
                (next(iter(aim.ends))[0], 0): self._able(sets) for aim, sets in self._aims.items() if aim.order == order
            }
        for key, goal in self.goals(order).items():
            if order.verb in CHOSEN and order in self.exact:
                sources = self._able(self.searcher.search(goal, self._budget))
            else:
                sources = dict(direct := self._sources(goal))
                for (one, other), inputs in self._drifts.items() if order.verb in CHOSEN else ():
                    if other in direct:
                        sources[one] = sources.get(one, self._layouts.none) | inputs & direct[other]
            if order == REST:
                sources.pop(key[1], None)
            found[key] = {one: inputs for one, inputs in sources.items() if inputs.satisfiable()}
        return {key: sources for key, sources in found.items() if sources}
