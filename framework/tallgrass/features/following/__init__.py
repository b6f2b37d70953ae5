"""Entities that walk in the footsteps of another."""

from collections import deque
from dataclasses import dataclass, field
from typing import Annotated

import esper
from pydantic import Field

from tallgrass.grid.paths import STEPS, ahead, distance, route
from tallgrass.model.entities import Body, Component
from tallgrass.model.fields import Key
from tallgrass.model.ids import bare
from tallgrass.model.places import Tile
from tallgrass.model.problems import suggest
from tallgrass.model.scripts import PLAYER
from tallgrass.packs.link.entities import Placement
from tallgrass.plugins.plugin import Plugin
from tallgrass.state.progress import Progress
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.components import Appearance, Identity, Motion, Position
from tallgrass.world.population import Population, bodies
from tallgrass.world.resources import CurrentMap, Player, PlayerInput

TURN_TICKS = 7
"""How long the player stands after turning to face a follower, so that a short press only turns."""
LONGEST_CHASE = 40
"""A follower that is farther behind than this appears at its leader's side."""


class Follow(Component):
    """It walks in another's footsteps, wherever those lead. With no `body`, it gives way to anyone."""

    __shorthand__ = "who"

    who: Key = PLAYER
    """`player`, or an entity of the same map."""
    gap: Annotated[int, Field(ge=1, le=16)] = 1
    """How many steps behind it keeps."""


@dataclass(slots=True)
class _Trail:
    steps: int
    """The leader's count of steps when the trail was last extended."""
    tiles: deque[Tile] = field(default_factory=deque)


class Followers:
    def __init__(self, here: CurrentMap, player: Player, population: Population, progress: Progress) -> None:
        self._here, self._player, self._population, self._progress = here, player, population, progress
        self._trails: dict[int, _Trail] = {}

    def _leader(self, follow: Follow) -> int | None:
        if bare(follow.who) == PLAYER:
            return self._player.entity
        return self._population.present.get(self._population.named(follow.who) or "")

    def shift_trails(self) -> None:
        """Keeps the footsteps where they are when a join changes the coordinates."""
        dx, dy = self._here.crossing or (0, 0)
        for trail in self._trails.values():
            trail.tiles = deque(Tile(x + dx, y + dy) for x, y in trail.tiles)

    def _is_wall(self, tile: Tile) -> bool:
        """Whether the ground has closed over a footstep."""
        board = self._here.board
        return (
            bool(board.changes)
            and board.contains(tile)
            and board.solid(tile)
            and not board.walkable(tile, self._progress.bag)
        )

    def tick(self) -> None:
        followers = esper.get_components(Follow, Position, Motion, Appearance)
        if len(self._trails) > len(followers):
            self._trails = {each: self._trails[each] for each, _ in followers if each in self._trails}
        for entity, (follow, position, motion, appearance) in sorted(followers, key=lambda each: each[0]):
            if not (leader := self._leader(follow)) or leader == entity or entity == self._player.entity:
                continue
            front, lead = esper.component_for_entity(leader, Position), esper.component_for_entity(leader, Motion)
            trail = self._trails.setdefault(entity, _Trail(lead.steps - bool(lead.origin)))
            if lead.origin and lead.steps != trail.steps:
                trail.steps = lead.steps
                trail.tiles.append(lead.origin)
            if self._is_wall(position.tile) and not esper.has_component(entity, Body):
                position.tile = front.tile
                motion.stop()
                trail.tiles.clear()
            if not (motion.origin or motion.wish) and len(trail.tiles) >= follow.gap:
                self._step(entity, position, motion, lead, trail.tiles, follow.gap)
            motion.roams = True
            is_under_leader = position.tile == front.tile and not (motion.origin or lead.origin)
            appearance.hidden = is_under_leader or self._is_stood_on(entity, position.tile, leader)

    def _is_stood_on(self, entity: int, tile: Tile, leader: int) -> bool:
        """Whether somebody has taken the follower's tile, as one who walks up to the player in a scene does."""
        everyone = esper.get_components(Position, Body, Motion)
        return any(at.tile == tile and each not in (entity, leader) for each, (at, _, _) in everyone)

    def _step(
        self, entity: int, position: Position, motion: Motion, lead: Motion, trail: deque[Tile], gap: int
    ) -> None:
        goal, board = trail.popleft(), self._here.board
        if goal == position.tile or self._is_wall(goal):
            return
        jumps = [way for way in STEPS if goal in (beside := ahead(position.tile, way), ahead(beside, way))]
        over = ahead(position.tile, jumps[0]) if jumps else goal
        if not jumps or (over != goal and board.contains(over) and not board.terrain(over).ledge):
            if not (jumps := route(position.tile, goal, lambda tile: not board.solid(tile), LONGEST_CHASE) or []):
                position.tile = goal
                return
            trail.appendleft(goal)
            goal = ahead(position.tile, jumps[0])
        if "body" in self._population.identity(entity).components and goal in bodies(but=entity):
            trail.appendleft(goal)
            return
        # One that lags hurries, and one that does not ends its step together with its leader.
        pace = max(1, round(lead.pace / lead.speed))
        length, lags = pace * distance(position.tile, goal), len(trail) >= gap
        position.facing = jumps[0]
        motion.set_off(position, goal)
        motion.length = max(1, length // 2) if lags else length
        motion.elapsed = min(lead.elapsed, 1, length - 1) if lead.origin and not lags else 0
        self._population.identity(entity).walked = True


def follow(followers: Followers) -> None:
    followers.tick()


def shift_trails(followers: Followers) -> None:
    followers.shift_trails()


def turn_to_followers(pad: PlayerInput, player: Player, activities: ActivityQueue) -> None:
    """A press toward a follower that can be talked to turns the player, who would otherwise walk through it."""
    way, position = pad.tapped, player.position
    if not way or way == position.facing or activities or player.moving:
        return
    for _, (_, at, identity, appearance) in esper.get_components(Follow, Position, Identity, Appearance):
        is_seen = appearance.look or appearance.creature or appearance.prop
        if at.tile == ahead(position.tile, way) and identity.spec.script and is_seen:
            position.facing, pad.tapped, pad.pause = way, None, TURN_TICKS


def check_leader(record: Follow, placement: Placement) -> None:
    known = placement.names_on_map()
    if placement.board and bare(record.who) != PLAYER and not placement.content.scope.candidates(record.who, known):
        hint = suggest(bare(record.who), [PLAYER, *map(bare, known)])
        placement.fault(f"there is nobody called '{bare(record.who)}' on this map to follow", hint, "who")


def build(plugin: Plugin) -> None:
    plugin.component("follow", Follow, check=check_leader, story="modelled")
    plugin.resource(Followers)
    plugin.on("map_built", shift_trails)
    plugin.system(turn_to_followers, "input", needed="follow")
    plugin.system(follow, "arrive", needed="follow")
