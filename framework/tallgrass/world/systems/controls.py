"""Turns `PlayerInput` into the player's next step or conversation."""

import esper

from tallgrass.world.npc_interaction import faced_person, talk
from tallgrass.world.resources import PlayerInput
from tallgrass.world.stage import Stage

WALK_TICKS = 10
RUN_TICKS = 6


class InputSystem(esper.Processor):
    def __init__(self, pad: PlayerInput, stage: Stage) -> None:
        self._pad = pad
        self._stage = stage

    def process(self) -> None:
        pad, stage = self._pad, self._stage
        if stage.motion.origin and not stage.activities:
            return
        way, talking = pad.tapped or pad.held, pad.talking
        pad.tapped, pad.talking = None, False
        if stage.activities:
            return
        if talking and (person := faced_person(stage)) is not None:
            stage.activities.waiting.append(talk(stage, person))
        elif way:
            stage.motion.wish, stage.motion.pace = way, RUN_TICKS if pad.running else WALK_TICKS
