"""NPCs that turn, wander, patrol, or go back to a place that the player has left."""

import esper

from tallgrass.grid.paths import STEPS, ahead, distance, way_between
from tallgrass.model.places import Facing, Tile
from tallgrass.world.components import Body, Motion, Person, Position, Roamer
from tallgrass.world.npcs import bodies, own_place, strolls
from tallgrass.world.patrols import PatrolPaths
from tallgrass.world.stage import Stage
from tallgrass.world.systems.movement import set_off

IDLE_TICKS = (60, 140)
REST_TICKS = 40
REFRESH_TICKS = 25


class StrollingSystem(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._paths = PatrolPaths(stage.board)

    def process(self) -> None:
        if self._stage.activities:
            return
        if self._stage.progress.ticks % REFRESH_TICKS == 0:
            # The clock changes conditions too.
            self._stage.refresh()
        due = {}
        for entity, (position, motion, person) in esper.get_components(Position, Motion, Person):
            if person.displaced:
                self._go_back(position, motion, person)
            if person.record.moves != "stand" and not motion.origin:
                person.wait -= 1
                if person.wait <= 0:
                    due[entity] = position, motion, person
        if due:
            self._stroll([due[entity] for entity in sorted(due)])

    def _go_back(self, position: Position, motion: Motion, person: Person) -> None:
        """Returns a displaced NPC to its tile. It keeps its facing, which may be its line of sight."""
        if (place := own_place(position, person)) == position.tile:
            person.displaced = None
        elif not motion.origin and place not in bodies():
            set_off(position, motion, place)

    def _stroll(self, due: list[tuple[Position, Motion, Person]]) -> None:
        stage = self._stage
        taken = bodies() | {position.tile for _, (position, _) in esper.get_components(Position, Roamer)}
        if any(person.record.route for _, _, person in due):
            if self._paths.board is not stage.board:
                self._paths = PatrolPaths(stage.board)
            present = esper.get_components(Position, Person, Body)
            self._paths.begin_tick(frozenset(at.tile for _, (at, each, _) in present if not strolls(each.record)))
        for position, motion, person in due:
            person.wait = stage.rng.between(*IDLE_TICKS)
            if person.record.moves == "turn":
                position.facing = stage.rng.pick(list(STEPS))
                continue
            motion.wish = (self._patrol if person.record.route else self._wander)(position.tile, person, taken)
            if motion.wish and person.record.route:
                # Reserve the step, so that two patrols that meet do not both keep stepping aside.
                taken ^= {position.tile, ahead(position.tile, motion.wish)}

    def _wander(self, tile: Tile, person: Person, taken: set[Tile]) -> Facing | None:
        board = self._stage.board
        # One who has been pushed out of its range may step back toward it.
        reach = max(person.record.range, distance(tile, person.post) - 1)
        ways = [
            way
            for way in STEPS
            if not (board.solid(to := ahead(tile, way)) or to in taken or to in board.warps)
            and distance(to, person.post) <= reach
            and (board.walkable(to) or not board.walkable(person.post))
        ]
        return self._stage.rng.pick(ways) if ways else None

    def _patrol(self, tile: Tile, person: Person, taken: set[Tile]) -> Facing | None:
        board = self._stage.board
        stops, path = board.routes[person.name], person.path
        person.wait = 1
        if path[-2:-1] == [tile]:
            path.pop()
        if path[-1:] != [tile]:
            if (found := self._paths.path(tile, stops[person.stop % len(stops)])) is None:
                return None
            path = found
        if path[1:] and path[-2] in taken:
            path = self._paths.sidestep(path, taken)
        if not path[1:] or board.solid(path[-2]):
            person.stop, person.wait, person.path = (person.stop + 1) % len(stops), REST_TICKS, []
            return None
        person.path = path
        return way_between(tile, path[-2])
