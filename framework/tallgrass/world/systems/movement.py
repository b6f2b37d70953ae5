"""Steps from tile to tile, and the warps that the player steps on."""

import esper

from tallgrass.grid.paths import ahead
from tallgrass.world.components import Body, Motion, Position
from tallgrass.world.stage import Stage
from tallgrass.world.travel import warp_to

BUMP_TICKS = 20


class MovementSystem(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._quiet = 0

    def process(self) -> None:
        self._quiet -= 1
        active = {
            entity: parts
            for entity, parts in esper.get_components(Position, Motion)
            if parts[1].wish or parts[1].origin
        }
        for entity in sorted(active):
            position, motion = active[entity]
            if not motion.origin:
                self._start(entity, position, motion)
            if motion.origin:
                motion.elapsed += 1
                if motion.elapsed >= motion.length:
                    motion.origin = None
                    self._arrive(entity, position)

    def _start(self, entity: int, position: Position, motion: Motion) -> None:
        assert motion.wish
        stage, turning = self._stage, position.facing != motion.wish
        position.facing, motion.wish = motion.wish, None
        goal, board = ahead(position.tile, position.facing), stage.board
        # Only the player keeps to the roads.
        free = board.walkable(goal) if entity == stage.player else not board.solid(goal)
        if free and esper.has_component(entity, Body):
            free = all(other.tile != goal for _, (other, _) in esper.get_components(Position, Body))
        if free:
            motion.origin, position.tile = position.tile, goal
            motion.elapsed, motion.length = 0, motion.pace
            motion.steps += 1
        elif entity == stage.player and self._quiet <= 0:
            self._quiet = BUMP_TICKS
            stage.sounds.extend(() if turning else ("bump",))

    def _arrive(self, entity: int, position: Position) -> None:
        stage = self._stage
        if entity == stage.player and not stage.agenda and (warp := stage.board.warps.get(position.tile)):
            stage.agenda.waiting.append(warp_to(stage, warp.map, warp.tile))
