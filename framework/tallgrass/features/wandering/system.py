"""Chooses each wanderer's next turn or step."""

from typing import Any

import esper

from tallgrass.features.wandering.patrols import PatrolPaths
from tallgrass.features.wandering.records import Stroll, Wander
from tallgrass.grid.paths import STEPS, ahead, distance, way_between
from tallgrass.model.entities import Body, area
from tallgrass.model.places import Facing, Tile
from tallgrass.model.rng import Rng
from tallgrass.packs.content import Content
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.components import Identity, Motion, Position
from tallgrass.world.population import bodies
from tallgrass.world.resources import CurrentMap, Player

IDLE_TICKS = (60, 140)
REST_TICKS = 40


class Wanderers:
    def __init__(self, content: Content, here: CurrentMap, player: Player, activities: ActivityQueue, rng: Rng) -> None:
        self._content, self._here, self._player, self._activities, self._rng = content, here, player, activities, rng
        self._paths = PatrolPaths(here.board)
        self._visit = here.visits
        self._courses: dict[int, list[Tile]] = {}
        """Each patrol's path in reverse: from its next stop back to where it stands."""

    def tick(self) -> None:
        if self._activities.waiting:
            return
        due = []
        for entity, (motion, stroll) in esper.get_components(Motion, Stroll):
            if not motion.origin:
                stroll.wait -= 1
                if stroll.wait <= 0 and entity != self._player.entity:
                    due.append(entity)
        if due:
            self._stroll(sorted(due))

    def _begin_patrols(self) -> None:
        here = self._here
        if self._paths.board is not here.board:
            self._paths, self._courses = PatrolPaths(here.board), {}
        if self._visit != here.visits:
            self._visit, self._courses = here.visits, {}
        present = esper.get_components(Position, Motion, Body)
        standing = (
            tile
            for each, (at, motion, body) in present
            if not motion.roams and each != self._player.entity
            for tile in area(at.tile, body.size)
        )
        self._paths.begin_tick(frozenset(standing))

    def _stroll(self, due: list[int]) -> None:
        taken = bodies() | {at.tile for _, (at, motion) in esper.get_components(Position, Motion) if motion.roams}
        wanderers: list[Any] = [(each, *esper.try_components(each, Position, Motion, Wander, Stroll)) for each in due]  # type: ignore[misc]
        if any(wander.route for _, _, _, wander, _ in wanderers):
            self._begin_patrols()
        for entity, position, motion, wander, stroll in wanderers:
            stroll.wait = self._rng.between(*IDLE_TICKS)
            if not wander.roams:
                position.facing = self._rng.pick(list(STEPS))
            elif not wander.route:
                post = esper.component_for_entity(entity, Identity).post
                motion.wish = self._wander(position.tile, post, wander.range, taken)
            elif way := self._patrol(entity, position.tile, wander, stroll, taken):
                # Reserve the step, so that two patrols that meet do not both keep stepping aside.
                motion.wish = way
                taken ^= {position.tile, ahead(position.tile, way)}

    def _wander(self, tile: Tile, post: Tile, steps: int, taken: set[Tile]) -> Facing | None:
        board = self._here.board
        # One who has been pushed out of its range may step back toward it.
        reach = max(steps, distance(tile, post) - 1)
        ways = [
            way
            for way in STEPS
            if not (board.solid(to := ahead(tile, way)) or to in taken or to in board.warps)
            and not board.is_walled(tile, way)
            and distance(to, post) <= reach
            and (board.walkable(to) or not board.walkable(post))
        ]
        return self._rng.pick(ways) if ways else None

    def _patrol(self, entity: int, tile: Tile, wander: Wander, stroll: Stroll, taken: set[Tile]) -> Facing | None:
        board, path = self._here.board, self._courses.get(entity, [])
        stroll.wait = 1
        if path[-2:-1] == [tile]:
            path.pop()
        if path[-1:] != [tile]:
            stops = wander.stops(self._content, board) or [tile]
            if (found := self._paths.path(tile, stops[stroll.stop % len(stops)])) is None:
                return None
            path = found
        if path[1:] and path[-2] in taken:
            path = self._paths.sidestep(path, taken)
        if not path[1:] or board.solid(path[-2]):
            stroll.stop, stroll.wait, self._courses[entity] = (stroll.stop + 1) % len(wander.route), REST_TICKS, []
            return None
        self._courses[entity] = path
        return way_between(tile, path[-2])
