"""Turns the outcomes of a puzzle's orders into transitions of the story. The fact `layout` holds its class."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import count
from typing import Any, NamedTuple

from oxidd.util import DDMemoryError

from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Tile
from tallgrass.tools.story.graph.hooks import Hooks
from tallgrass.tools.story.graph.points import Point, Transition
from tallgrass.tools.story.maps.branching import TooManyBranches
from tallgrass.tools.story.maps.people import People
from tallgrass.tools.story.maps.zones import SOMEWHERE, Zones
from tallgrass.tools.story.puzzles.closure import Searcher
from tallgrass.tools.story.puzzles.layouts import Layout, PuzzleTooLarge
from tallgrass.tools.story.puzzles.orders import CHOSEN, REST, Order, Orders
from tallgrass.tools.story.puzzles.partition import Aim, Partition, first_layout
from tallgrass.tools.story.puzzles.pieces import strictness
from tallgrass.tools.story.puzzles.reachable import narrow
from tallgrass.tools.story.puzzles.room import OUTSIDE, Room
from tallgrass.tools.story.puzzles.solving import Passage, Solver
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.facts import Fact, entity_owner, fact_of
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.logic import State, States, Verdict
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import Cast, steps_from


class _Worked(NamedTuple):
    """What has been worked out for a room, which the checker's next round can use again."""

    room: Room
    orders: Orders
    searcher: Searcher
    aims: dict[Aim, Fact]
    partitions: dict[frozenset[Fact], Partition]
    saved: GameState | None
    """Kept so that its `id()` is not used again."""


_SERIALS = count()
_Own = dict[tuple[Hashable, int], States]
"""The outcomes that an order may have from one class, with the inputs needed."""
_Certainties = list[tuple[set[tuple[Hashable, int]], dict[int, States]]]


@lru_cache(maxsize=1)
def _shelf(_: Cast, saved: int) -> dict[Hashable, _Worked]:
    return {}


@contextmanager
def within_budget(map_id: Id) -> Iterator[None]:
    try:
        yield
    except (DDMemoryError, TooManyBranches) as error:
        raise PuzzleTooLarge(map_id) from error


def layout_fact(map_id: Id) -> Fact:
    return Fact("layout", map=map_id)


def _state_in(room: Room, game: GameState) -> tuple[int, Layout]:
    """The position and the layout in a real game, with no inputs."""
    map_id, layout = room.puzzle.map, 0
    for index, load in enumerate(room.puzzle.loads):
        for actor in (each for each in load.actors if game.name_of(map_id, each)):
            tile = game.place_of(map_id, actor)[0] or actor.post
            layout |= 1 << room.layouts.numbers[index, tile] if tile and tile in load.tiles else 0
    is_inside = game.here.map == map_id and room.zones.kind(game.here.tile)
    return room.number(game.here.tile) if is_inside else OUTSIDE, layout


class Puzzles:
    """Raises `PuzzleTooLarge`."""

    def __init__(self, tracking: Tracking, people: People, hooks: Hooks, assumptions: AssumptionVariables) -> None:
        self._tracking, self._people, self._hooks, self._assumptions = tracking, people, hooks, assumptions
        self._logic, people.loaded = people.logic, self.loaded
        self.partition = cache(self._partition)
        self.solver = cache(lambda map_id: Solver(self.partition(map_id)))
        self.masks: dict[Id, State] = defaultdict(int)
        """The variables of each puzzle's assumptions."""
        self._worked: dict[Id, _Worked] = {}
        self._translated: dict[tuple[Id, str, States], States] = {}

    def _needing_tile(self, zones: Zones) -> Iterator[Id]:
        for name, actor in zones.people.items():
            if script := actor.spec.script:
                acts = any(step.op in ("heal", "restore") for step in steps_from(zones.content, [script]))
                yield from [name] if acts or self._hooks.traits(script, zones.map).needs_tile else ()

    def _work_out(self, room: Room, needing: frozenset[Id]) -> _Worked:
        saved, orders, starts = self._tracking.supply.saved, Orders(room, needing), [(OUTSIDE, first_layout(room))]
        haven = saved.progress.haven if saved else None
        starts += [_state_in(room, saved)] if saved else []
        narrow(room, orders, starts, haven.tile if haven and haven.map == room.puzzle.map else None)
        return _Worked(room, orders, Searcher(room), {}, {}, saved)

    def _partition(self, map_id: Id) -> Partition:
        zones, shelf = self._people.zones(map_id), _shelf(self._tracking.cast, id(self._tracking.supply.saved))
        assert zones.puzzle
        needing = frozenset(self._needing_tile(zones))
        facts = frozenset(each for each in self._tracking.exact if each.kind == "order" and each.map == map_id)
        with within_budget(map_id):
            if (key := (zones.puzzle, zones.signature, needing)) not in shelf:
                shelf[key] = self._work_out(Room(zones.puzzle, zones), needing)
            room, orders, searcher, aims, partitions, _ = self._worked[map_id] = shelf[key]
            if facts not in partitions:
                exact = [Order.of(each) for each in sorted(facts) if Order.is_named_by(each)]
                partitions[facts] = Partition(
                    room, orders, searcher, exact, (aim for aim in aims if aims[aim] in facts)
                )
        return partitions[facts]

    def answer(self, at: Point, number: int) -> Verdict:
        """The story's answer to one of the puzzle's inputs."""
        method, arguments = self.partition(at.map).room.layouts.inputs[number]
        if method == "gone":
            wording = "it makes no difference which of these is removed, which was too costly to work out"
            guess = Assumption(arguments[0].spec.place, wording, frozenset({strictness(at.map)}), is_guess=True)
            return self._assumptions.verdict(arguments[0], lambda: guess)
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

    def aim(self, passages: Sequence[Passage]) -> Fact:
        """What stands, among the facts to track exactly, for the aim to end an order in one of these ways."""
        map_id, order = passages[0][:2]
        aim = self.partition(map_id).aim(order, (each[2:] for each in passages))
        return self._worked[map_id].aims.setdefault(aim, Fact("order", f"aim {next(_SERIALS):09}", map_id))

    def assumption(self, map_id: Id, order: Order) -> Assumption:
        zones = self._people.zones(map_id)
        assert zones.puzzle
        wording = (
            f"the player can get to [{order.at.x}, {order.at.y}]" if order.verb == "step"
            else f"the player can get to '{bare(zones.people[order.name].spec.key)}'" if order.verb == "talk"
            else "things can be pushed to where they are needed"
        )  # fmt: skip
        wording += " in this puzzle, which was too costly to work out"
        return Assumption(zones.puzzle.place, wording, frozenset({order.fact(map_id)}))

    def _assumed(self, at: Point, order: Order, *key: int) -> Verdict:
        verdict = self._assumptions.verdict((at.map, order, key), lambda: self.assumption(at.map, order))
        self.masks[at.map] |= self._logic.support(verdict.yes)
        return verdict

    def _one_of(self, at: Point, order: Order, key: int, inputs: list[States]) -> Iterator[States]:
        """The guards of outcomes of which the player cannot pick one. Assumptions decide between those possible."""
        layouts, laters = self.partition(at.map).room.layouts, list[States]()
        left, later = self._logic.all, layouts.none
        for own in reversed(inputs):
            laters.append(later)
            later |= own
        for index, (own, later) in enumerate(zip(inputs, reversed(laters), strict=True)):
            yes, no = self._assumed(at, order, key, index) if (own & later).satisfiable() else self._logic.either
            yield left & (self._states(at, own & ~later) | self._states(at, own & later) & yes)
            left &= self._states(at, ~own) | self._states(at, own & later) & no

    def _chosen(self, at: Point, order: Order, source: int, own: _Own, certainties: _Certainties) -> list[States]:
        """The guards of a chosen order's outcomes from one class."""
        if order in self.partition(at.map).exact or order.verb == "reach":
            return [self._states(at, each) for each in own.values()]
        guards = {key: self._states(at, each) & self._assumed(at, order).yes for key, each in own.items()}
        for number, (aimed, able) in enumerate(certainties):
            if source in able and not (order == REST and (None, source) in aimed):
                keys = [each for each in own if each in aimed]
                inputs = [own[each] & able[source] for each in keys]
                for key, guard in zip(keys, self._one_of(at, order, number, inputs), strict=True):
                    guards[key] |= guard
        return list(guards.values())

    def outcomes(self, at: Point, order: Order) -> Iterator[tuple[Any, Transition]]:
        """Each outcome's label, and its transition. The caller says where that leads."""
        partition, logic, fact = self.partition(at.map), self._logic, layout_fact(at.map)
        with within_budget(at.map):
            outcomes, certainties = partition.outcomes(order), list(partition.certainties(order))
        sources: dict[int, _Own] = defaultdict(dict)
        for key, each in outcomes.items():
            for source, inputs in each.items():
                sources[source][key] = inputs
        # An order that does the same from every class must not make the story depend on the class.
        is_uniform = order.verb not in CHOSEN and len({frozenset(each.items()) for each in sources.values()}) == 1
        guards: dict[tuple[bool, Hashable, int], States] = defaultdict(lambda: logic.none)
        for source, own in list(sources.items())[: 1 if is_uniform else None]:
            if order.verb in CHOSEN:
                found = self._chosen(at, order, source, own, certainties)
            else:
                found = list(self._one_of(at, order, 0, list(own.values())))
            for (label, target), states in zip(own, found, strict=True):
                guards[target != source, label, target] |= states if is_uniform else states & logic.equals(fact, source)
        # Those that leave the class as it is come first, so that the bot pushes no more than it must.
        for (_, label, target), guard in sorted(guards.items(), key=lambda each: each[0][0]):
            yield label, Transition(at, guard, {fact: target}, passage=Passage(at.map, order, label, target))

    def loaded(self, at: Point, tile: Tile) -> Verdict:
        """Whether a load is on a tile; or if the player is not on the map, would be on their arrival."""
        found = {True: self._logic.none, False: self._logic.none}
        for label, transition in self.outcomes(
            at, Order("taken" if at.tile else "preview", at.tile or SOMEWHERE, tile=tile)
        ):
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
        return _state_in(self.partition(map_id).room, game)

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
