"""Steps from tile to tile, and the triggers and warps that the player steps on."""

import esper

from tallgrass.grid.paths import OPPOSITE, ahead, distance
from tallgrass.model.places import Tile
from tallgrass.model.sound import PlaySound
from tallgrass.story.conditions import allows
from tallgrass.world.components import Body, Motion, Person, Position, Roamer
from tallgrass.world.npcs import own_place, strolls
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import run_triggers
from tallgrass.world.stage import Stage
from tallgrass.world.travel import warp_to

BUMP_TICKS = 20
"""The time between two bump sounds; and how long the player pushes against a moving NPC before they swap tiles."""


def _stepped_on(stage: Stage, tile: Tile, visit: int) -> Activity:
    yield from run_triggers(stage, stage.board.triggers_at(tile), visit)
    if stage.visits == visit and stage.position.tile == tile and (warp := stage.board.warps.get(tile)):
        yield from warp_to(stage, warp.map, warp.tile)


class MovementSystem(esper.Processor):
    def __init__(self, stage: Stage, arrivals: list[Tile]) -> None:
        """`arrivals` gets the tile that the player has reached of their own will in this tick."""
        self._stage = stage
        self._arrivals = arrivals
        self._quiet = 0
        self._leaning: tuple[int, int, int] | None = None

    def process(self) -> None:
        self._quiet -= 1
        self._arrivals.clear()
        active = {
            entity: parts
            for entity, parts in esper.get_components(Position, Motion)
            if parts[1].wish or parts[1].origin
        }
        stage, arrived = self._stage, False
        for entity in sorted(active):
            position, motion = active[entity]
            if motion.wish and not motion.origin:
                self._try_step(entity, position, motion)
            if motion.origin:
                motion.elapsed += 1
                if motion.elapsed >= motion.length:
                    motion.origin = None
                    arrived |= entity == stage.player
        if arrived and not stage.activities:
            self._arrive(stage.position.tile)
        if arrived and stage.someone_waits:
            stage.refresh()

    def _try_step(self, entity: int, position: Position, motion: Motion) -> None:
        assert motion.wish
        stage, turning, is_player = self._stage, position.facing != motion.wish, entity == self._stage.player
        position.facing, motion.wish = motion.wish, None
        beside = ahead(position.tile, position.facing)
        goal = self._goal(entity, position)
        others = esper.get_components(Position, Body) if goal and esper.has_component(entity, Body) else ()
        blockers = [other for other, (at, _) in others if at.tile == goal]
        # Two bodies on one tile may be a wandering NPC and a gate that closed on it, which must still block.
        if goal and (
            not blockers or (is_player and goal == beside and len(blockers) == 1 and self._squeezes_past(blockers[0]))
        ):
            set_off(position, motion, goal)
            if is_player:
                own = stage.board.terrain(goal).step
                stage.sounds.append("jump" if goal != beside else PlaySound(own) if own else "step")
        elif is_player and self._quiet <= 0 and not stage.activities:
            self._quiet = BUMP_TICKS
            stage.sounds.extend(() if turning else ("bump",))

    def _goal(self, entity: int, position: Position) -> Tile | None:
        """Only the player keeps to the roads and jumps ledges. NPCs do not cross water."""
        stage, beside = self._stage, ahead(position.tile, position.facing)
        if entity == stage.player:
            return stage.board.step(position.tile, position.facing, stage.progress.bag)
        if roamer := esper.try_component(entity, Roamer):
            return beside if beside in roamer.range else None
        return None if stage.board.solid(beside) else beside

    def _squeezes_past(self, blocker: int) -> bool:
        """Swaps with an NPC that the player keeps pushing against, so that it never blocks a corridor for good."""
        stage, person = self._stage, esper.component_for_entity(blocker, Person)
        position, motion = (esper.component_for_entity(blocker, Position), esper.component_for_entity(blocker, Motion))
        displaced = own_place(position, person) != position.tile
        if not (displaced or strolls(person.record)) or motion.origin:
            return False
        if not self._leaning or self._leaning[:2] != (blocker, stage.motion.steps):
            self._leaning = blocker, stage.motion.steps, stage.progress.ticks
        # A scripted walk tries each step once, so it swaps at once with an NPC that had stepped aside.
        if stage.progress.ticks - self._leaning[2] < BUMP_TICKS and not (displaced and stage.activities):
            return False
        position.facing, motion.wish = position.facing if displaced else OPPOSITE[stage.position.facing], None
        set_off(position, motion, stage.position.tile)
        return True

    def _arrive(self, tile: Tile) -> None:
        stage = self._stage
        self._arrivals.append(tile)
        triggers = (stage.record.triggers[name] for name in stage.board.triggers_at(tile))
        if tile in stage.board.warps or any(allows(each.when, stage.context) for each in triggers):
            stage.activities.waiting.append(_stepped_on(stage, tile, stage.visits))


def set_off(position: Position, motion: Motion, goal: Tile) -> None:
    motion.origin, position.tile = position.tile, goal
    motion.elapsed, motion.length = 0, motion.pace * distance(motion.origin, goal)
    motion.steps += 1
