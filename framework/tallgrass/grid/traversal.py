"""What a step does. The game, the story checker and the playtest bot all ask here."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple, Protocol

from tallgrass.grid.board import Board
from tallgrass.grid.paths import OPPOSITE, ahead
from tallgrass.model.ids import Id
from tallgrass.model.media.art import Carrying
from tallgrass.model.places import Facing, Tile

Mover = Literal["player", "person", "load"]
"""The player keeps to roads, jumps ledges, rides and pushes. A person goes on whatever is not solid, and is never
carried. A load is something pushed: it goes where the player could on foot, but never onto a warp."""
Occupant = Literal["none", "fixed", "hollow", "pushable", "sliding"]
"""What has a body on a tile. Once pushed, a `sliding` one goes on until something stops it. A `hollow` one,
such as a pit, blocks all but loads."""
Passed = set[tuple[Id, Tile, Facing]]
"""Where a mover has been carried from, by map, tile and way."""


class Surroundings(Protocol):
    """What is on a board at one moment."""

    @property
    def bag(self) -> Container[Id]: ...

    def occupant(self, tile: Tile) -> Occupant:
        """Something that the player cannot push just now is `fixed`."""
        ...

    def carrying(self, tile: Tile) -> Carrying | None:
        """How an entity on the tile carries what arrives there."""
        ...

    def beyond(self, map_id: Id) -> "tuple[Board, Surroundings] | None":
        """A joined map as the player would find it on crossing, or None to keep to this one."""
        ...


class OpenGround(NamedTuple):
    """Surroundings with nobody in them."""

    bag: Container[Id] = ()

    def occupant(self, tile: Tile) -> Occupant:
        return "none"

    def carrying(self, tile: Tile) -> Carrying | None:
        return None

    def beyond(self, map_id: Id) -> tuple[Board, Surroundings] | None:
        return None


class TileStep(NamedTuple):
    goal: Tile
    kind: Literal["walk", "jump", "ride", "slide", "push"]
    way: Facing
    onward: Facing | None = None
    """The way in which the mover is then carried on, if it is."""
    pushed: "TileStep | None" = None
    """The step of what stood on `goal`."""
    map: Id | None = None
    """The map that `goal` is on, if the step crosses a join."""


def _goal(board: Board, tile: Tile, way: Facing, mover: Mover, bag: Container[Id]) -> Tile | None:
    goal = ahead(tile, way)
    if board.is_walled(tile, way):
        return None
    if mover == "person":
        return None if board.solid(goal) else goal
    if mover == "load":
        return goal if board.walkable(goal) and goal not in board.warps else None
    return board.step(tile, way, bag)


def _onward(board: Board, goal: Tile, way: Facing, around: Surroundings) -> Facing | None:
    carrying = around.carrying(goal) or board.terrain(goal).carries
    return None if goal in board.warps else way if carrying == "onward" else carrying


def _arrive(
    board: Board, goal: Tile, way: Facing, around: Surroundings, mover: Mover, jumps: bool, carried: bool
) -> TileStep:
    onward = None if mover == "person" else _onward(board, goal, way, around)
    if jumps or carried:
        return TileStep(goal, "jump" if jumps else "slide", way, onward)
    return TileStep(goal, "ride" if board.solid(goal) else "walk", way, onward)


def _cross(board: Board, tile: Tile, way: Facing, around: Surroundings, carried: bool) -> TileStep | None:
    """The player's step onto a joined map. A ledge may be on either side, and nothing is pushed."""
    landing = board.landing_from(tile, way)
    if not (there := board.across(landing)) or not (found := around.beyond(there.map)):
        return None
    (far, theirs), goal, jumps = found, there.tile, landing != ahead(tile, way)
    if board.is_walled(tile, way) or (not jumps and far.is_walled(goal, OPPOSITE[way])):
        return None
    if not jumps and far.terrain(goal).ledge == way:
        goal, jumps = ahead(goal, way), True
    if not far.walkable(goal, around.bag) or theirs.occupant(goal) != "none":
        return None
    return _arrive(far, goal, way, theirs, "player", jumps, carried)._replace(map=there.map)


def take_step(
    board: Board, tile: Tile, way: Facing, around: Surroundings, mover: Mover = "player", carried: bool = False
) -> TileStep | None:
    """One step or jump from `tile`, or None if it is blocked. Whoever is `carried` pushes nothing."""
    if not (goal := _goal(board, tile, way, mover, around.bag)):
        return _cross(board, tile, way, around, carried) if board.joins and mover == "player" else None
    jumps, pushed = goal != ahead(tile, way), None
    if (occupant := around.occupant(goal)) != "none" and (occupant, mover) != ("hollow", "load"):
        if occupant in ("fixed", "hollow") or mover != "player" or carried or jumps:
            return None
        if not (pushed := take_step(board, goal, way, around, "load")):
            return None
        if occupant == "sliding":
            pushed = pushed._replace(onward=pushed.onward or way)
        return TileStep(goal, "push", way, None, pushed)
    return _arrive(board, goal, way, around, mover, jumps, carried)


def carry_on(
    board: Board, last: TileStep, around: Surroundings, mover: Mover, passed: Passed, slides: bool
) -> TileStep | None:
    """The step by which a mover is carried after `last`, which ended on `board`; or None if it stops there.

    `passed` collects its course, so that a ring of conveyors lets go after one round. With `slides`, plain ground does
    not stop it.
    """
    if not last.onward or (board.name, last.goal, last.onward) in passed:
        return None
    passed.add((board.name, last.goal, last.onward))
    step = take_step(board, last.goal, last.onward, around, mover, carried=True)
    return step._replace(onward=step.onward or step.way) if step and slides else step


def course(
    board: Board, first: TileStep, around: Surroundings, mover: Mover = "player", slides: bool = False
) -> Iterator[TileStep]:
    """`first` and every step by which the mover is then carried, over joins too, if nothing changes on the way."""
    step: TileStep | None = first
    passed: Passed = set()
    while step:
        yield step
        if step.map and (far := around.beyond(step.map)):
            board, around = far
        step = carry_on(board, step, around, mover, passed, slides)
