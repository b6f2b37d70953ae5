"""Everything that the story can do to a puzzle or ask of it, each as a list of moves."""

import json
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.tools.story.maps.scenery import Moment, Scenery
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.puzzles.room import ANYWHERE, Arrival, Move, Room, Values
from tallgrass.tools.story.states.facts import Fact
from tallgrass.tools.story.states.logic import States

CHOSEN = ("step", "talk", "rest", "reach")
"""The verbs of what the player does at will, after any silent moves. The rest happen wherever the player is."""


class Order(NamedTuple):
    verb: Literal[
        "step", "talk", "rest", "reach", "enter", "carry", "walk player", "put player", "remove", "restore", "spawn",
        "put", "walk", "settle", "count", "taken", "preview", "cross",
    ]  # fmt: skip
    at: Tile = SOMEWHERE
    """The player's tile, if it is known."""
    name: Id = ""
    number: int = 0
    """A station, or the index of a counter."""
    tile: Tile | None = None
    """Where the load is, or the tile that is asked about."""
    to: Tile | None = None
    way: Facing | None = None

    def fact(self, map_id: Id) -> Fact:
        """What stands for this among the facts to track exactly."""
        return Fact("order", json.dumps(self), map_id)

    @staticmethod
    def is_named_by(fact: Fact) -> bool:
        return fact.kind == "order" and fact.name.startswith("[")

    @classmethod
    def of(cls, fact: Fact) -> "Order":
        return cls(*(Tile(*each) if isinstance(each, list) else each for each in json.loads(fact.name)))  # type: ignore[arg-type]


REST, CARRY = Order("rest"), Order("carry")
"""Silent moves alone, and the remainder of a course."""
_Case = tuple[States, Values]


def _put_outcomes(scenery: Scenery, to: Tile | None) -> dict[Tile | None, States]:
    """The layouts in which the player can be put on a tile, and under None the rest."""
    assert to
    return scenery.outcomes(
        lambda moment: to if moment.board(to).walkable(to, moment.bag) and to not in moment.bodies else None
    )


class Orders:
    def __init__(self, room: Room, needs_tile: frozenset[Id]) -> None:
        """`needs_tile` names the entities whose scripts depend on where the player stands."""
        self._room, self._layouts, self._zones, self._puzzle = room, room.layouts, room.zones, room.puzzle
        self._needs_tile, self._puts = needs_tile, cache(_put_outcomes)
        self._steps: dict[Order, list[Move]] = {}
        for move in room.eventful:
            label = move.label
            assert isinstance(label, Arrival)
            self._steps.setdefault(Order("step", label.load[1] if label.load else label.tile), []).append(move)
        self._meetings: dict[Order, list[Tile]] = {}
        for name, station, tile in self._zones.meetings():
            self._meetings.setdefault(Order("talk", name=name, number=station), []).append(tile)
        self._meetings |= {
            Order("talk", name=each.first.name): [] for each in self._puzzle.loads if each.first.spec.script
        }
        reaches = [Order("reach", number=index) for index, each in enumerate(self._puzzle.counters) if each.tests]
        self.chosen = [*self._steps, *self._meetings, *reaches, REST]
        doors = [each for each in self._steps if each.at in self._zones.board.warps]
        content = self._zones.content
        doorways = {
            each.tile
            for board in content.boards.values()
            for each in board.warps.values()
            if each.map == room.puzzle.map
        }
        self.always_exact = [*[CARRY] * bool(room.onward), *(Order("enter", to=each) for each in sorted(doorways))]
        self.essential = [*doors, *reaches]
        """Those for which the classes always say exactly which labels can be had."""
        self.moves = cache(lambda order: [each for each in self._moves(order) if each.guard.satisfiable()])

    def _move(self, source: int, target: int, case: _Case, label: Hashable = None) -> Move:
        return Move(self._layouts, source, target, *case, label)

    def _sources(self, order: Order) -> Iterator[tuple[int, Tile]]:
        """The positions at which an order may find the player, each with their tile."""
        for number, (zone, _) in enumerate(self._room.positions):
            if number and (order.at == SOMEWHERE or zone == self._zones.of(order.at)):
                yield number, zone if order.at == SOMEWHERE else order.at

    def _moves(self, order: Order) -> Iterable[Move]:
        room, everything = self._room, (self._layouts.all, dict[int, bool]())
        match order.verb:
            case "step":
                return self._steps.get(order, ())
            case "talk":
                return self._talks(order)
            case "rest":
                return (self._move(each, each, everything) for each in room.resting)
            case "carry" if order.way:
                return room.entering[order.at, order.way]
            case "carry":
                return [*room.onward, *(self._move(each, each, everything) for each in room.resting)]
            case "enter" | "cross":
                return self._entries(order)
            case "reach" | "count":
                return self._counts(order)
            case "walk player" | "put player":
                return (each for source in self._sources(order) for each in self._player_moves(order, *source))
            case "preview":
                return self._previews(order)
            case "taken":
                return (each for source in self._sources(order) for each in self._taken(order, *source))
        return (
            self._move(source, source, case)
            for source, tile in self._sources(order)
            for case in self._cases(order, tile)
        )

    def _talks(self, order: Order) -> Iterator[Move]:
        zones, layouts, actor = self._zones, self._layouts, self._zones.people[order.name]
        tiles = [(tile, layouts.all) for tile in self._meetings.get(order, ())]
        if actor.is_load:
            load = self._puzzle.load_of(actor.name)
            floor = sorted(self._puzzle.loads[load].tiles)
            tiles = [(tile, layouts.at(load, at)) for at in floor for tile, _ in zones.stances(at)]
        is_counted = actor.spec.when and self._puzzle.is_counted(actor.spec.when.tree, actor)
        for tile, guard in tiles:
            guard &= layouts.scenery(tile).allows(actor, actor.spec).yes if is_counted else guard
            known = actor.name in self._needs_tile or tile in zones.watchers
            source = self._room.number(tile)
            yield Move(layouts, source, source, guard, {}, tile if known else SOMEWHERE, (tile, "down"))

    def _entries(self, order: Order) -> Iterator[Move]:
        room, tile = self._room, order.to
        assert tile
        scenery, is_exact = self._layouts.scenery(tile), order.verb == "cross"
        for there, values in room.resets:
            # Only the layouts that a reset leaves matter. In the rest, loads could crowd the tile in very many ways.
            landings = scenery.outcomes(
                lambda moment: tile if is_exact else moment.landing(tile, order.way), within=self._layouts.cube(values)
            )
            for landing, states in landings.items():
                if self._zones.kind(landing):
                    yield self._move(
                        ANYWHERE, room.number(landing), (there & room.once(values, states), values), landing
                    )

    def _counts(self, order: Order) -> Iterator[Move]:
        counter = self._puzzle.counters[order.number]
        for source, tile in self._sources(order):
            for value, states in (self._layouts.scenery(tile).counts(counter) or {}).items():
                if order.verb == "count" or (counter.typical(value) and not self._room.positions[source].course):
                    yield self._move(source, source, (states, {}), counter.typical(value))

    def _taken(self, order: Order, source: int, tile: Tile) -> Iterator[Move]:
        assert order.tile
        states = self._layouts.any(states for _, states in self._layouts.scenery(tile).loads_on(order.tile))
        yield from (self._move(source, source, (each, {}), label) for label, each in ((True, states), (False, ~states)))

    def _previews(self, order: Order) -> Iterator[Move]:
        assert order.tile
        room, layouts = self._room, self._layouts
        loaded = layouts.any(states for _, states in layouts.scenery(None).loads_on(order.tile))
        states = layouts.any(guard & room.once(values, loaded) for guard, values in room.resets)
        for source in range(len(room.positions)):
            yield from (
                self._move(source, source, (each, {}), label) for label, each in ((True, states), (False, ~states))
            )

    def _player_moves(self, order: Order, source: int, tile: Tile) -> Iterator[Move]:
        """Their label is the player's new tile, or None if they are blocked."""
        scenery, way = self._layouts.scenery(tile), order.way

        def goal(moment: Moment) -> Tile | None:
            step = way and moment.step(tile, way, carried=True)
            return step and step.goal

        for to, states in (scenery.outcomes(goal) if way else self._puts(scenery, order.to)).items():
            label = SOMEWHERE if to and order.at == SOMEWHERE and order.way else to
            yield self._move(source, self._room.number(to or tile), (states, {}), label)

    def _cases(self, order: Order, player: Tile) -> Iterator[_Case]:
        """What a command does to a load."""
        layouts, index = self._layouts, self._puzzle.load_of(order.name)
        load, scenery = self._puzzle.loads[index], layouts.scenery(player)
        gone, home = layouts.only_at(index, ()), layouts.only_at(index, load.posts)
        if order.verb == "remove":
            yield layouts.all, {layouts.numbers[index, order.tile]: False} if order.tile else gone
        elif order.verb == "restore":
            yield from self._room.reset(index) if load.first.spawned else [(layouts.all, home)]
        elif order.verb == "settle":
            absent = scenery.present(load.first).no
            yield from [(~absent, {}), *((absent & guard, values) for guard, values in self._room.reset(index))]
        elif order.verb == "spawn":
            (post,) = load.posts
            others = (states for actor, states in scenery.loads_on(post) if actor is not load.first)
            free = scenery.taken(post).no & ~layouts.any(others)
            yield from ((free, home), (~free, {}))
        else:
            yield from self._displacements(order, index, player)

    def _displacements(self, order: Order, index: int, player: Tile) -> Iterator[_Case]:
        layouts, load, moved = self._layouts, self._puzzle.loads[index], self._layouts.none
        scenery = layouts.scenery(player)
        for tile in [order.tile] if order.tile else sorted(load.tiles):

            def goal(moment: Moment, tile: Tile = tile) -> Tile | None:
                moment.player = player
                if order.way:
                    step = moment.step(tile, order.way, "person")
                    return step and step.goal
                assert order.to
                return None if moment.board(order.to).solid(order.to) or order.to in moment.bodies else order.to

            for to, states in scenery.outcomes(goal).items():
                if to and to in load.tiles:
                    guard = states & layouts.at(index, tile) & ~layouts.at(index, to) & scenery.present(load.first).yes
                    moved |= guard
                    yield guard, {layouts.numbers[index, tile]: False, layouts.numbers[index, to]: True}
        yield ~moved, {}
