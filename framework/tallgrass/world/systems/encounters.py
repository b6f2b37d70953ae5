"""Contact with a roamer, whoever moved, starts a wild battle."""

import esper

from tallgrass.world.battling import wild_battle
from tallgrass.world.components import Motion, Position, Roamer
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


def _meet(stage: Stage, entity: int, motion: Motion, roamer: Roamer) -> Activity:
    yield lambda: not (motion.origin or motion.wish)
    esper.delete_entity(entity, immediate=True)
    yield from wild_battle(stage, roamer.species, roamer.level)
    stage.wildlife.replenish(stage.position.tile)


class EncounterSystem(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self) -> None:
        stage = self._stage
        if stage.agenda or stage.motion.origin:
            return
        for entity, (position, motion, roamer) in esper.get_components(Position, Motion, Roamer):
            if position.tile == stage.position.tile and stage.progress.can_battle():
                stage.agenda.waiting.append(_meet(stage, entity, motion, roamer))
                return
