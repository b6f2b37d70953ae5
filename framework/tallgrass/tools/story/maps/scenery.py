"""What is on a map, for sets of states, in the form that the traversal rules ask for."""

from collections.abc import Callable, Collection, Container, Hashable, Iterable
from typing import Any, Protocol, TypeVar, cast

from tallgrass.grid.board import Board
from tallgrass.grid.paths import ahead
from tallgrass.grid.traversal import Mover, Occupant, Passed, TileStep, carry_on, take_step
from tallgrass.model.ids import Id
from tallgrass.model.media.art import Carrying
from tallgrass.model.nodes import Node
from tallgrass.model.places import Facing, Tile
from tallgrass.tools.story.maps.branching import MOST_BRANCHES, Branch, branches
from tallgrass.tools.story.maps.zones import Zones
from tallgrass.tools.story.states.logic import States, Verdict
from tallgrass.tools.story.static.cast import Actor, Tests

T = TypeVar("T", bound=Hashable)
Blocker = tuple[Occupant, Id | None]
"""What is on a tile, and its name if it can be pushed."""


def negated(verdict: Verdict) -> Verdict:
    return Verdict(verdict.no, verdict.yes)


def certain(states: States) -> Verdict:
    return Verdict(states, ~states)


class Truth(Protocol):
    """Decides what a map asks of the story."""

    @property
    def everything(self) -> States: ...

    def holds(self, tree: Node, actor: Actor | None) -> Verdict: ...

    def exists(self, actor: Actor) -> Verdict:
        """Whether it has been spawned if it needs to be, and not removed."""
        ...

    def placed(self, actor: Actor, station: int) -> Verdict: ...

    def has(self, item: Id) -> Verdict: ...

    def beyond(self, map_id: Id) -> "Scenery | None": ...


class Scenery:
    def __init__(self, zones: Zones, truth: Truth) -> None:
        self.zones, self.truth = zones, truth
        self._always = certain(truth.everything)

    def all_of(self, verdicts: Iterable[Verdict]) -> Verdict:
        yes, no = self._always
        for each in verdicts:
            yes, no = yes & each.yes, no | each.no
        return Verdict(yes, no)

    def any_of(self, verdicts: Iterable[Verdict]) -> Verdict:
        return negated(self.all_of(map(negated, verdicts)))

    def passes(self, actor: Actor, tests: Tests) -> Verdict:
        verdicts = ((self.truth.holds(tree, actor), wanted) for tree, wanted in tests)
        return self.all_of(each if wanted else negated(each) for each, wanted in verdicts)

    def allows(self, actor: Actor, record: Any) -> Verdict:
        """Whether the `when` of an entity or a component holds."""
        return self.truth.holds(record.when.tree, actor) if record.when else self._always

    def present(self, actor: Actor) -> Verdict:
        return self.all_of((self.truth.exists(actor), self.allows(actor, actor.spec)))

    def standing(self, actor: Actor, station: int) -> Verdict:
        return self.all_of((self.present(actor), self.truth.placed(actor, station)))

    def having(self, actor: Actor, component: str, test: Callable[[Any], object] = bool) -> Verdict:
        """Whether its states give it the component in a form that passes the test, if it is there."""
        forms = actor.forms(component)
        fitting = [each for each in forms if each.component and test(each.component)]
        if len(fitting) == len(forms):
            return self._always
        return self.any_of(self.passes(actor, each.tests) for each in fitting)

    def is_noticed(self, sensor: Any, actor: Actor) -> Verdict:
        if sensor.notices(actor.spec, ("body",) if actor is self.zones.cast.player else ()):
            return self._always
        return self.any_of(self.having(actor, name) for name in sensor.of if name in actor.components)

    def blocking(self, actor: Actor, test: Callable[[Any], object] = bool) -> Verdict:
        """Whether it has a body and keeps its place, if it is there."""
        moving = (self.having(actor, "wander", lambda each: each.roams), self.having(actor, "follow"))
        return self.all_of((self.having(actor, "body", test), *map(negated, moving)))

    def taken(self, tile: Tile, but: Id = "", test: Callable[[Any], object] = bool) -> Verdict:
        """Whether a body is on the tile, other than a load."""
        return self.any_of(
            self.all_of((self.standing(actor, station), self.blocking(actor, test)))
            for actor, station in self.zones.bodies.get(tile, ())
            if actor.name != but
        )

    def vacant(self, tile: Tile, but: Id = "") -> Verdict:
        return negated(self.taken(tile, but))

    def blockers(self, tile: Tile) -> Iterable[tuple[Blocker, States]]:
        yes, no = self.taken(tile)
        return (("none", None), no), (("fixed", None), yes)

    def may_block(self, tile: Tile) -> bool:
        return tile in self.zones.bodies

    def carriers(self, tile: Tile) -> Iterable[tuple[Carrying | None, States]]:
        left = self.truth.everything
        for actor, station in reversed(self.zones.carriers[tile]):
            there = self.standing(actor, station)
            for tests, carry in (each for each in actor.forms("carry") if each.component):
                yield carry.way, left & there.yes & self.passes(actor, tests).yes
            left &= there.no | self.having(actor, "carry").no
        yield None, left

    def outcomes(
        self, run: Callable[["Moment"], T], most: int = MOST_BRANCHES, within: States | None = None
    ) -> dict[T, States]:
        """Each result of `run` `within` some states, with those in which it is that. Raises `TooManyBranches`."""
        states = self.truth.everything if within is None else within
        return branches(states, lambda branch: run(Moment(self, branch)), most)


class _Asked(Container[Any]):
    def __init__(self, test: Callable[[Any], bool]) -> None:
        self._test = test

    def __contains__(self, value: object) -> bool:
        return self._test(value)


class Moment:
    """The traversal rules' `Surroundings`, for one branch."""

    def __init__(self, scenery: Scenery, branch: Branch) -> None:
        self.scenery, self.branch, self._zones = scenery, branch, scenery.zones
        self.bag: Container[Id] = _Asked(lambda item: branch.holds(item, lambda: scenery.truth.has(item)))
        self.bodies: Container[Tile] = _Asked(lambda tile: self.occupant(tile) != "none")
        self._ahead: tuple[Tile, ...] = ()
        """The two tiles in front of the step that is being decided."""
        self.player: Tile | None = None
        """The player's tile, if they are in the way of what moves."""
        self._is_solid = True

    def move_as(self, actor: Actor, player: Tile | None) -> bool:
        """Decides the next steps for an entity. Returns whether it has a body: nobody is in the way of one without."""
        self.player = player
        self._is_solid = self.branch.holds((actor, "body"), lambda: self.scenery.having(actor, "body"))
        return self._is_solid

    def blocker(self, tile: Tile) -> Blocker:
        if tile == self.player and self._is_solid:
            return "fixed", None
        if not (self._is_solid and self.scenery.may_block(tile)):
            return "none", None
        return self.branch.ask((self._zones.map, "body", tile), lambda: self.scenery.blockers(tile))

    def occupant(self, tile: Tile) -> Occupant:
        return self.blocker(tile)[0]

    def carrying(self, tile: Tile) -> Carrying | None:
        if tile not in self._zones.carriers:
            return None
        return self.branch.ask((self._zones.map, "carry", tile), lambda: self.scenery.carriers(tile))

    def beyond(self, map_id: Id) -> "tuple[Board, Moment] | None":
        if not (scenery := self.scenery.truth.beyond(map_id)):
            return None
        far, landings = Moment(scenery, self.branch), filter(None, map(self._zones.board.across, self._ahead))
        return far.board(*(each.tile for each in landings if each.map == map_id)), far

    def changed(self, index: int) -> bool:
        tree = self._zones.board.changes[index].when.tree
        return self.branch.holds((self._zones.map, index), lambda: self.scenery.truth.holds(tree, None))

    def board(self, *tiles: Tile) -> Board:
        """A board that is right on these tiles."""
        ground = self._zones.ground
        if not ground.changes:
            return ground.board
        indexes = sorted({index for tile in tiles for index in ground.changes_at(tile)})
        return ground.board.variant(tuple(filter(self.changed, indexes)))

    def whole_board(self) -> Board:
        return self._zones.board.variant(tuple(filter(self.changed, self._zones.ground.changes)))

    def _board_ahead(self, tile: Tile, way: Facing) -> Board:
        self._ahead = (beside := ahead(tile, way)), ahead(beside, way)
        return self.board(*self._ahead)

    def step(self, tile: Tile, way: Facing, mover: Mover = "player", carried: bool = False) -> TileStep | None:
        return take_step(self._board_ahead(tile, way), tile, way, self, mover, carried)

    def onward(self, last: TileStep, passed: Passed, mover: Mover = "player", slides: bool = False) -> TileStep | None:
        return last.onward and carry_on(self._board_ahead(last.goal, last.onward), last, self, mover, passed, slides)

    def landing(self, tile: Tile, facing: Facing | None) -> Tile:
        """Where a player who arrives on a tile is put, as `Stage.enter` does it."""
        if self.board(tile).walkable(tile, self.bag) and tile not in self.bodies:
            return tile
        there = (actor.spec for actor, _ in self._zones.bodies.get(tile, ()))
        closing = any(spec.when for spec in there)
        return self.whole_board().free_tile_near(
            tile, cast(Collection[Tile], self.bodies), self.bag, facing if closing else None
        )
