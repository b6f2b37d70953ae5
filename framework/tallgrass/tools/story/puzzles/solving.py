"""Finds the steps and pushes that carry out an order from one real state."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from tallgrass.tools.story.puzzles.closure import Budget, Goal, Ranks
from tallgrass.tools.story.puzzles.layouts import MOST_INPUTS, Layout
from tallgrass.tools.story.puzzles.orders import CHOSEN, Order
from tallgrass.tools.story.puzzles.partition import Partition
from tallgrass.tools.story.puzzles.room import ANYWHERE, Move

_MOST_TRIED = 150
"""How many layouts are tried for a shortest solution, before a search of whole sets finds a longer one."""


class Passage(NamedTuple):
    """One outcome of an order."""

    map: str
    order: Order
    label: Hashable
    target: int


class Solver:
    """Raises `PuzzleTooLarge` or `DDMemoryError`."""

    def __init__(self, partition: Partition) -> None:
        self._partition, self._room, self._holds = partition, partition.room, partition.room.layouts.holds
        self._moves: dict[int, list[Move]] = defaultdict(list)
        for move in self._room.silent:
            self._moves[move.source].append(move)
        self._solved: dict[Hashable, list[Move] | None] = {}

    def fitting(self, passage: Passage, position: int, layouts: Iterable[Layout]) -> Iterator[Layout]:
        """Those of some layouts, which differ only in their inputs, whose class allows the passage."""
        sources = self._partition.outcomes(passage.order).get((passage.label, passage.target), {})
        for layout in layouts:
            inputs = sources.get(self._partition.class_of(position, layout))
            yield from [layout] if inputs is not None and self._holds(inputs, layout) else ()

    def solve(self, passage: Passage, position: int, layout: Layout, others: Iterable[int] = ()) -> list[Move] | None:
        """The silent moves that are needed, and then the order's own. None if there is no way.

        `others` are classes that will do as well as the passage's target.
        """
        if (key := (passage, position, layout, frozenset((passage.target, *others)))) not in self._solved:
            self._solved[key] = moves = self._solve(*key)
            if moves:
                target = self._partition.class_of(
                    moves[-1].target, reduce(lambda at, move: move.after(at), moves, layout)
                )
                self._solved[passage._replace(target=target), position, layout, frozenset({target})] = moves
        return self._solved[key]

    def _solve(self, passage: Passage, position: int, layout: Layout, targets: frozenset[int]) -> list[Move] | None:
        partition, order = self._partition, passage.order
        lasts: dict[int, list[Move]] = defaultdict(list)
        for move in (each for each in partition.orders.moves(order) if each.label == passage.label):
            lasts[position if move.source == ANYWHERE else move.source].append(move)

        def last_move(at: int, layout: Layout) -> Move | None:
            possible = (each for each in lasts.get(at, ()) if self._holds(each.guard, layout))
            return next((m for m in possible if partition.class_of(m.target, m.after(layout)) in targets), None)

        if order.verb not in CHOSEN:
            return [last] if (last := last_move(position, layout)) else None
        seen, pending = set[tuple[int, Layout]](), [(position, layout, list[Move]())]
        tried = 0
        for start, now, earlier in pending:
            if (start, now) in seen:
                continue
            if (tried := tried + 1) > _MOST_TRIED:
                goal = partition.goal(partition.aim(order, ((passage.label, each) for each in targets)))
                return self._descend(goal, position, layout, last_move)
            for at, walk in self._walks(start, now).items():
                seen.add((at, now))
                if last := last_move(at, now):
                    return [*earlier, *walk, last]
                pending += [(push.target, push.after(now), [*earlier, *walk, push]) for push in self._pushes(at, now)]
        return None

    def _walks(self, start: int, layout: Layout) -> dict[int, list[Move]]:
        """A shortest way to each position that the player can get to without pushing."""
        found, pending = {start: list[Move]()}, [start]
        for at in pending:
            for move in self._moves[at]:
                if move.target not in found and not move.changes_layout and self._holds(move.guard, layout):
                    found[move.target] = [*found[at], move]
                    pending.append(move.target)
        return found

    def _pushes(self, at: int, layout: Layout) -> list[Move]:
        return [each for each in self._moves[at] if each.changes_layout and self._holds(each.guard, layout)]

    def _ranks(self, goal: Goal, position: int, layout: Layout) -> Ranks:
        inputs = self._room.layouts.cube({each: bool(layout >> each & 1) for each in range(MOST_INPUTS)})
        ranks = Ranks(self._room, (position, layout))
        self._partition.searcher.search({at: each & inputs for at, each in goal.items()}, Budget(self._room), ranks)
        return ranks

    def _descend(
        self, goal: Goal, position: int, layout: Layout, last_move: Callable[[int, Layout], Move | None]
    ) -> list[Move] | None:
        ranks, moves = self._ranks(goal, position, layout), list[Move]()
        if not ranks.has_start:
            return None
        while True:
            walks = self._walks(position, layout)
            for at, walk in walks.items():
                if last := last_move(at, layout):
                    return [*moves, *walk, last]
            pushes = (push for at in walks for push in self._pushes(at, layout))
            best = min(pushes, key=lambda push: ranks.of(push.target, push.after(layout)))
            moves += [*walks[best.source], best]
            position, layout = best.target, best.after(layout)
