"""Entities that run a script after a while."""

from dataclasses import dataclass
from typing import Annotated

import esper
from pydantic import Field

from tallgrass.model.entities import Component
from tallgrass.model.places import ScriptId
from tallgrass.packs.link.entities import Placement
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.components import Identity
from tallgrass.world.interaction import run_for_entity
from tallgrass.world.resources import Player


class Timer(Component):
    """Runs a script after a while. It counts while the player is on the map and in control, from each arrival there."""

    seconds: Annotated[float, Field(ge=0.1, le=86_400)] = 1
    """How long it takes."""
    script: ScriptId | None = None
    """What runs; `entity` is this one."""
    repeats: bool = True
    """Whether it then starts again."""


@dataclass
class Countdown:
    ticks: int = 0
    done: bool = False


def check_timer(timer: Timer, placement: Placement) -> None:
    if not timer.script and placement.board:
        placement.fault("this timer needs a 'script'")


def run_timers(activities: ActivityQueue, player: Player) -> None:
    if activities:
        return
    due = []
    for entity, (timer, countdown, identity) in esper.get_components(Timer, Countdown, Identity):
        if not countdown.done:
            countdown.ticks += 1
            if countdown.ticks >= timer.seconds * TICKS_PER_SECOND:
                due.append((entity, timer, countdown, identity.spec.name))
    # A script that began during the player's step would make that step set nothing off.
    for entity, timer, countdown, name in () if player.moving else sorted(due, key=lambda each: each[0]):
        if activities:
            return
        countdown.ticks, countdown.done = 0, not timer.repeats
        if timer.script and esper.entity_exists(entity):
            activities.start(run_for_entity, timer.script, name)
