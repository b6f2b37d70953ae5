"""NPCs that turn, wander or patrol."""

import esper

from tallgrass.grid.paths import STEPS, ahead, distance, route
from tallgrass.model.places import Facing, Tile
from tallgrass.world.components import Motion, Person, Position, Roamer
from tallgrass.world.people import bodies
from tallgrass.world.stage import Stage

IDLE_TICKS = (60, 140)
REST_TICKS = 40
REFRESH_TICKS = 25


class StrollingSystem(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self) -> None:
        if self._stage.agenda:
            return
        if self._stage.progress.ticks % REFRESH_TICKS == 0:
            # The clock changes conditions too.
            self._stage.refresh()
        due = {}
        for entity, (position, motion, person) in esper.get_components(Position, Motion, Person):
            if person.record.moves != "stand" and not motion.origin:
                person.wait -= 1
                if person.wait <= 0:
                    due[entity] = position, motion, person
        for entity in sorted(due):
            position, motion, person = due[entity]
            person.wait = self._stage.rng.between(*IDLE_TICKS)
            if person.record.moves == "turn":
                position.facing = self._stage.rng.pick(list(STEPS))
            else:
                motion.wish = (
                    self._patrol(position.tile, person) if person.record.route else self._wander(position.tile, person)
                )

    def _is_open(self, tile: Tile, taken: set[Tile]) -> bool:
        return not (self._stage.board.solid(tile) or tile in taken or tile in self._stage.board.warps)

    def _taken(self) -> set[Tile]:
        return bodies() | {position.tile for _, (position, _) in esper.get_components(Position, Roamer)}

    def _wander(self, tile: Tile, person: Person) -> Facing | None:
        board, taken = self._stage.board, self._taken()
        # One who has been pushed out of its range may step back toward it.
        reach = max(person.record.range, distance(tile, person.post) - 1)
        ways = [
            way
            for way in STEPS
            if self._is_open(to := ahead(tile, way), taken)
            and distance(to, person.post) <= reach
            and (board.walkable(to) or not board.walkable(person.post))
        ]
        return self._stage.rng.pick(ways) if ways else None

    def _patrol(self, tile: Tile, person: Person) -> Facing | None:
        stops, taken = self._stage.board.routes[person.name], self._taken()
        ways = route(tile, stops[person.stop % len(stops)], lambda each: self._is_open(each, taken))
        if not ways or ahead(tile, ways[0]) in taken:
            person.stop, person.wait = (person.stop + 1) % len(stops), REST_TICKS
            return None
        person.wait = 1
        return ways[0]
