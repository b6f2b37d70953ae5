"""Walks the player to the tile that they clicked, and uses what is there."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

import esper

from tallgrass.features.movement.surroundings import LiveSurroundings
from tallgrass.grid.board import Board
from tallgrass.grid.joins import Rect
from tallgrass.grid.paths import STEPS, ahead, distance, way_toward
from tallgrass.grid.routes import Leg, explore
from tallgrass.grid.traversal import take_step
from tallgrass.model.entities import area
from tallgrass.model.places import Facing, Tile
from tallgrass.world.components import Identity, Motion, Position
from tallgrass.world.pointing import entity_at, is_usable
from tallgrass.world.resources import Goal, PlayerInput
from tallgrass.world.stage import Stage

DETOUR = 10
"""How many tiles a route may stray beyond the rectangle between the player and the goal."""
MOST_WORK = 3000
"""The steps that one search may weigh."""
MOST_PLANS = 30
"""For one click. Each move of someone who is followed, or who gets in the way, takes a new one."""
LEAN_TICKS = 60
"""How long the player pushes against someone in the way, which is enough to squeeze past a wanderer."""
FAR = 5
"""The player runs a route of this many steps."""


@dataclass(slots=True)
class _Walk:
    goal: Goal
    visit: int
    prompts: int
    entity: int | None = None
    legs: deque[Leg] = field(default_factory=deque)
    """What is left of the route."""
    planned: tuple[Tile, Tile] | None = None
    """Where the player should be before the next leg, and the goal that the route was found for."""
    plans: int = 0
    waited: int = 0
    leaned: int = 0
    runs: bool = False


def _nearest_route(
    board: Board,
    start: Tile,
    around: LiveSurroundings,
    goal: Tile,
    arrived: Callable[[Tile], object],
    warps: Collection[Tile],
) -> tuple[list[Leg], bool]:
    """A route, and whether it arrives. If none does, one that slides or jumps over the goal, or else stops nearest."""
    (left, right), (top, bottom) = sorted((start.x, goal.x)), sorted((start.y, goal.y))
    within, work = Rect(left, top, right + 1, bottom + 1).grown(DETOUR), 0
    best, least = None, (distance(start, goal), 0)
    for leg in explore(board, start, around, toward=goal, within=within, warps=warps):
        if arrived(end := leg.tiles[-1]):
            return leg.route, True
        overshoot = leg.tiles[::-1].index(goal) if goal in leg.tiles else 0
        if (score := (0 if overshoot else distance(end, goal), leg.length - overshoot)) < least:
            best, least = leg, score
        if (work := work + len(leg.tiles)) > MOST_WORK:
            break
    return best.route if best else [], False


class Guide:
    """Stands in for the direction keys and confirm, for as long as `PlayerInput.goal` is set."""

    def __init__(self, stage: Stage, pad: PlayerInput) -> None:
        self._stage, self._pad = stage, pad
        self._walk: _Walk | None = None

    def watch(self) -> None:
        """Called in each tick. Ends the walk if a script, a battle or a door has interrupted it."""
        stage, goal = self._stage, self._pad.goal
        if not goal:
            return
        if not (walk := self._walk) or walk.goal is not goal:
            walk = self._walk = _Walk(goal, stage.visits, stage.activities.prompts)
        if walk.visit != stage.visits and (shift := stage.map.crossing):
            goal.tile = Tile(goal.tile.x + shift.x, goal.tile.y + shift.y)
            walk.visit, walk.entity, walk.planned = stage.visits, None, None
        # A script that never waits is in the queue for one tick, and the player does not notice it.
        walk.waited = walk.waited + 1 if stage.activities else 0
        if walk.waited > 1 or (walk.visit, walk.prompts) != (stage.visits, stage.activities.prompts):
            self._pad.goal = None

    def step(self) -> tuple[Facing | None, bool]:
        """Called when the player is at rest. Returns the direction to press, and whether to confirm."""
        stage, walk = self._stage, self._walk
        assert walk
        goal, here = walk.goal, stage.position.tile
        around = LiveSurroundings(stage.about(), stage.neighbours)
        tiles, uses = self._target(walk)
        beside = next((way for way in STEPS if ahead(here, way) in tiles), None)
        step = take_step(stage.board, here, beside, around) if beside else None
        if not walk.plans and beside and (not uses or (step and step.pushed)):
            return self._finish(beside, False)
        if goal.tile == here and not (walk.entity and uses):
            return self._finish(None, goal.uses and not walk.plans)
        if uses and (way := stage.board.way_to_use(here, tiles)):
            stage.position.facing = way
            if not (found := around.pushable_at(ahead(here, way))):
                return self._finish(None, True)
            # The player only walks up to what they can push. A push at what will not give way says why.
            if around.gives_way(*found):
                return self._finish(None, False)
            return self._finish(None, True) if is_usable(found[0]) else self._finish(way, False)
        if walk.planned != (here, goal.tile) and not self._plan(walk, tiles, uses, around):
            return self._finish(None, False)
        if not walk.legs:
            return self._stop_short(goal, uses)
        return self._follow(walk, around), False

    @property
    def runs(self) -> bool:
        return bool(self._pad.goal and self._walk and self._walk.runs)

    def _finish(self, way: Facing | None, confirms: bool) -> tuple[Facing | None, bool]:
        self._pad.goal = None
        return way, confirms

    def _board_at(self, tile: Tile) -> tuple[Board, Tile]:
        """The map that has a tile, which may be a joined one, and the tile in that map's coordinates."""
        board = self._stage.board
        name = board.area.map_at(tile.x + board.place.left, tile.y + board.place.top)
        place = board.place_of(name)
        return self._stage.neighbours.board(name), Tile(tile.x - place.left, tile.y - place.top)

    def _target(self, walk: _Walk) -> tuple[list[Tile], bool]:
        """The goal's tiles, and whether it is to be used rather than stood on. Moves the goal with its entity."""
        stage, goal = self._stage, walk.goal
        if walk.entity and not esper.entity_exists(walk.entity):
            walk.entity = None
        if goal.uses and not walk.planned:
            walk.entity = walk.entity or entity_at(stage, goal.tile)
        if walk.entity:
            identity = esper.try_component(walk.entity, Identity)
            corner = esper.component_for_entity(walk.entity, Position).tile
            tiles = list(area(corner, identity.spec.size if identity else (1, 1)))
            goal.tile = goal.tile if goal.tile in tiles else corner
            return tiles, is_usable(walk.entity) or bool(identity and "body" in identity.components)
        board, tile = self._board_at(goal.tile)
        is_barred = board.contains(tile) and not (board.walkable(tile, stage.progress.bag) or board.terrain(tile).ledge)
        return [goal.tile], goal.uses and is_barred

    def _plan(self, walk: _Walk, tiles: list[Tile], uses: bool, around: LiveSurroundings) -> bool:
        """False if the walk has been planned too often."""
        stage, goal = self._stage, walk.goal.tile
        board, here, (there, tile) = stage.board, stage.position.tile, self._board_at(goal)
        # A click just outside a room means its door.
        warps = [goal] if there.contains(tile) else [ahead(goal, way) for way in STEPS]

        def arrived(end: Tile) -> object:
            return board.way_to_use(end, tiles) if uses else end == goal

        legs, arrives = _nearest_route(board, here, around, goal, arrived, () if uses else warps)
        if not arrives and self._is_crowded(around):
            clear = LiveSurroundings(stage.about(), stage.neighbours)
            clear.ignore_passers_by(stage.player)
            through, arrives = _nearest_route(board, here, clear, goal, arrived, () if uses else warps)
            legs = through if arrives else legs
        walk.legs, walk.planned, walk.plans = deque(legs), (here, goal), walk.plans + 1
        walk.runs |= len(legs) >= FAR
        return walk.plans <= MOST_PLANS

    def _is_crowded(self, around: LiveSurroundings) -> bool:
        here = self._stage.position.tile
        near = (each for tile, there in around.bodies.items() if distance(tile, here) <= 2 * DETOUR for each in there)
        return any(esper.component_for_entity(each, Motion).roams for each in near)

    def _follow(self, walk: _Walk, around: LiveSurroundings) -> Facing | None:
        stage, leg = self._stage, walk.legs[0]
        step = take_step(stage.board, stage.position.tile, leg.way, around)
        if step and not step.pushed:
            walk.planned, walk.leaned = (walk.legs.popleft().tiles[-1], walk.goal.tile), 0
            return leg.way
        # Something has come into the way. A new route goes round it if it can, and otherwise through a wanderer.
        walk.leaned += 1
        if walk.leaned == 1:
            walk.planned = leg.tiles[-1], walk.goal.tile
        elif walk.leaned > LEAN_TICKS:
            self._pad.goal = None
        return None if step or walk.leaned == 1 else leg.way

    def _stop_short(self, goal: Goal, uses: bool) -> tuple[Facing | None, bool]:
        """Turns to a goal that is out of reach. For one far out on the water, the shore will do."""
        position = self._stage.position
        if uses:
            position.facing = way_toward(position.tile, goal.tile)
        (near, faced), (far, tile) = self._board_at(ahead(position.tile, position.facing)), self._board_at(goal.tile)
        return self._finish(None, uses and near.solid(faced) and near.terrain_ids(faced) == far.terrain_ids(tile))
