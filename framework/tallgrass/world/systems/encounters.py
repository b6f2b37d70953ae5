"""Wild battles: on contact with a roamer, whoever moved, or unseen in the grass."""

import esper

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.places import Tile
from tallgrass.world.battling import wild_battle
from tallgrass.world.components import Motion, Position, Roamer
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage

REPLENISH_TICKS = 100


def _meet(stage: Stage, entity: int, motion: Motion, roamer: Roamer) -> Activity:
    yield lambda: not (motion.origin or motion.wish)
    esper.delete_entity(entity, immediate=True)
    yield from wild_battle(stage, roamer.species, roamer.level)
    stage.wildlife.replenish(stage.position.tile)


class EncounterSystem(esper.Processor):
    def __init__(self, stage: Stage, arrivals: list[Tile]) -> None:
        self._stage = stage
        self._arrivals = arrivals

    def process(self) -> None:
        stage = self._stage
        if not stage.activities and stage.progress.ticks % REPLENISH_TICKS == 0:
            stage.wildlife.replenish(stage.position.tile)
        if stage.activities or stage.motion.origin or not stage.progress.can_battle():
            return
        for entity, (position, motion, roamer) in esper.get_components(Position, Motion, Roamer):
            if position.tile == stage.position.tile:
                stage.activities.waiting.append(_meet(stage, entity, motion, roamer))
                return
        formula = stage.content.rules.step_encounters
        if formula and self._arrivals and stage.record.encounters and stage.board.is_grass(self._arrivals[0]):
            stage.progress.grass_steps = min(stage.progress.grass_steps + 1, MOST_COUNT)
            chance = formula.exact(steps=stage.progress.grass_steps)
            if stage.rng.odds(chance.numerator, chance.denominator) and (found := stage.wildlife.draw_encounter()):
                stage.progress.grass_steps = 0
                stage.activities.waiting.append(wild_battle(stage, *found))
