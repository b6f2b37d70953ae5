"""Turns the outcomes of a puzzle's orders into transitions of the story. The fact `layout` holds its class."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from oxidd.util import DDMemoryError

from tallgrass.model.ids import Id, bare
from tallgrass.tools.story.graph.hooks import Hooks
from tallgrass.tools.story.graph.points import Point, Transition
from tallgrass.tools.story.maps.branching import TooManyBranches
from tallgrass.tools.story.maps.people import People
from tallgrass.tools.story.maps.zones import SOMEWHERE, Zones
from tallgrass.tools.story.puzzles.closure import Searcher
from tallgrass.tools.story.puzzles.layouts import Layout, PuzzleTooLarge
from tallgrass.tools.story.puzzles.orders import CHOSEN, Order, Orders
from tallgrass.tools.story.puzzles.partition import Partition
from tallgrass.tools.story.puzzles.room import OUTSIDE, Room
from tallgrass.tools.story.puzzles.solving import Passage, Solver
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.facts import Fact, entity_owner, fact_of
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.logic import States, Verdict
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import Cast, steps_from


class _Worked(NamedTuple):
    """What has been worked out for a room, which the checker's next round can use again."""

    room: Room
    orders: Orders
    searcher: Searcher
    partitions: dict[frozenset[Order], Partition]


@lru_cache(maxsize=1)
def _shelf(_: Cast) -> dict[Hashable, _Worked]:
    return {}


@contextmanager
def within_budget(map_id: Id) -> Iterator[None]:
    try:
        yield
    except (DDMemoryError, TooManyBranches) as error:
        raise PuzzleTooLarge(map_id) from error


def layout_fact(map_id: Id) -> Fact:
    return Fact("layout", map=map_id)


class Puzzles:
    """Raises `PuzzleTooLarge`."""

    def __init__(self, tracking: Tracking, people: People, hooks: Hooks, assumptions: AssumptionVariables) -> None:
        self._tracking, self._people, self._hooks, self._assumptions = tracking, people, hooks, assumptions
        self._logic = people.logic
        self.partition = cache(self._partition)
        self.solver = cache(lambda map_id: Solver(self.partition(map_id)))
        self._translated: dict[tuple[Id, str, States], States] = {}

    def _needing_tile(self, zones: Zones) -> Iterator[Id]:
        for name, actor in zones.people.items():
            if script := actor.spec.script:
                heals = any(step.op == "heal" for step in steps_from(zones.content, [script]))
                yield from [name] if heals or self._hooks.traits(script, zones.map).needs_tile else ()

    def _partition(self, map_id: Id) -> Partition:
        zones, shelf = self._people.zones(map_id), _shelf(self._tracking.cast)
        assert zones.puzzle
        needing = frozenset(self._needing_tile(zones))
        exact = frozenset(
            Order.of(each) for each in self._tracking.exact if each.kind == "order" and each.map == map_id
        )
        with within_budget(map_id):
            if (key := (zones.puzzle, zones.signature, needing)) not in shelf:
                room = Room(zones.puzzle, zones)
                shelf[key] = _Worked(room, Orders(room, needing), Searcher(room), {})
            *worked, partitions = shelf[key]
            if exact not in partitions:
                partitions[exact] = Partition(*worked, sorted(exact, key=repr))  # type: ignore[call-arg, arg-type]
        return partitions[exact]

    def answer(self, at: Point, number: int) -> Verdict:
        """The story's answer to one of the puzzle's inputs."""
        method, arguments = self.partition(at.map).room.layouts.inputs[number]
        verdict: Verdict = getattr(self._people.scenery(at), method)(*arguments)
        return verdict

    def _states(self, at: Point, inputs: States) -> States:
        """The story's states in which the inputs may be among these."""
        if (number := inputs.node_var()) is None:
            return self._logic.all if inputs.valid() else self._logic.none
        if (key := (at.map, at.last_battle, inputs)) not in self._translated:
            (yes, no), sides = self.answer(at, number), [self._states(at, each) for each in inputs.cofactors() or ()]
            self._translated[key] = yes & sides[0] | no & sides[1]
        return self._translated[key]

    def assumption(self, map_id: Id, order: Order, *refining: Order) -> Assumption:
        zones = self._people.zones(map_id)
        assert zones.puzzle
        wording = (
            f"the player can get to [{order.at.x}, {order.at.y}]" if order.verb == "step"
            else f"the player can get to '{bare(zones.people[order.name].spec.key)}'" if order.verb == "talk"
            else "things can be pushed to where they are needed"
        )  # fmt: skip
        facts = frozenset(each.fact(map_id) for each in refining or (order,))
        return Assumption(zones.puzzle.place, f"{wording} in this puzzle, which was too costly to work out", facts)

    def _assumed(self, at: Point, order: Order, *key: int) -> Verdict:
        return self._assumptions.verdict((at.map, order, key), lambda: self.assumption(at.map, order))

    def _guards(self, at: Point, order: Order, source: int, inputs: list[States]) -> Iterator[States]:
        """For each outcome that a forced order may have from one class, the states in which it has it."""
        if not any((one & other).satisfiable() for one, other in combinations(inputs, 2)):
            yield from (self._states(at, each) for each in inputs)
            return
        left, layouts = self._logic.all, self.partition(at.map).room.layouts
        for index, own in enumerate(inputs):
            later = layouts.any(inputs[index + 1 :])
            yes, no = self._assumed(at, order, source, index) if (own & later).satisfiable() else self._logic.either
            yield left & (self._states(at, own & ~later) | self._states(at, own & later) & yes)
            left &= self._states(at, ~own) | self._states(at, own & later) & no

    def outcomes(self, at: Point, order: Order) -> Iterator[tuple[Any, Transition]]:
        """Each outcome's label, and its transition. The caller says where that leads."""
        partition, logic, fact = self.partition(at.map), self._logic, layout_fact(at.map)
        with within_budget(at.map):
            outcomes = partition.outcomes(order)
        guards: dict[tuple[bool, Hashable, int], States] = {}
        sources = dict.fromkeys(source for each in outcomes.values() for source in each)
        # An order that does the same from every class must not make the story depend on the class.
        is_uniform = order.verb not in CHOSEN and all(
            len(each) == len(sources) and len(set(each.values())) == 1 for each in outcomes.values()
        )
        for source in list(sources)[: 1 if is_uniform else None]:
            own = {key: each[source] for key, each in outcomes.items() if source in each}
            if order.verb in CHOSEN:
                assumed = logic.all if order in partition.exact else self._assumed(at, order).yes
                found = [self._states(at, each) & assumed for each in own.values()]
            else:
                found = list(self._guards(at, order, source, list(own.values())))
            for (label, target), states in zip(own, found, strict=True):
                key = target != source, label, target
                guards[key] = guards.get(key, logic.none) | states & (
                    states if is_uniform else logic.equals(fact, source)
                )
        # Those that leave the class as it is come first, so that the bot pushes no more than it must.
        for (_, label, target), guard in sorted(guards.items(), key=lambda each: each[0][0]):
            yield label, Transition(at, guard, {fact: target}, passage=Passage(at.map, order, label, target))

    def loaded(self, at: Point, tile: Any) -> Verdict:
        """Whether a load is on a tile."""
        found = {True: self._logic.none, False: self._logic.none}
        for label, transition in self.outcomes(at, Order("taken", at.tile or SOMEWHERE, tile=tile)):
            assert transition.guard is not None
            found[label] |= transition.guard
        return Verdict(found[True], found[False] | ~found[True])

    def count_fact(self, map_id: Id, index: int) -> Fact | None:
        counter = self._tracking.puzzles[map_id].counters[index]
        owner = entity_owner(map_id, counter.owner.name) if counter.owner else map_id
        return self._tracking.tracked(fact_of(counter.variable), owner) if counter.is_read else None

    def counted(self, map_id: Id, index: int, value: int) -> dict[Fact, int]:
        """The change that gives a counter's fact a value."""
        if not (fact := self.count_fact(map_id, index)):
            return {}
        domain = self._tracking.domains.get(fact._replace(map=""))
        return {fact: domain.index(value) if domain else min(value, self._logic.most(fact))}

    def state_in(self, game: GameState, map_id: Id) -> tuple[int, Layout]:
        """The position and the layout in a real game, with no inputs."""
        room, layout = self.partition(map_id).room, 0
        for index, load in enumerate(room.puzzle.loads):
            for actor in (each for each in load.actors if game.name_of(map_id, each)):
                tile = game.place_of(map_id, actor)[0] or actor.post
                layout |= 1 << room.layouts.numbers[index, tile] if tile and tile in load.tiles else 0
        is_inside = game.here.map == map_id and room.zones.kind(game.here.tile)
        return room.number(game.here.tile) if is_inside else OUTSIDE, layout

    def values_in(self, game: GameState) -> dict[Fact, int]:
        values = {}
        for map_id, puzzle in self._tracking.puzzles.items():
            if layout_fact(map_id) in self._logic.bits:
                values[layout_fact(map_id)] = self.partition(map_id).class_of(*self.state_in(game, map_id))
            for index, counter in enumerate(puzzle.counters if map_id == game.here.map else ()):
                stored = game.stored(
                    counter.variable, entity_owner(map_id, counter.owner.name) if counter.owner else map_id
                )
                values |= self.counted(map_id, index, counter.typical(stored)) if isinstance(stored, int) else {}
        return {fact: value for fact, value in values.items() if fact in self._logic.bits}
