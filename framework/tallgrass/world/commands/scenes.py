"""Commands that talk, travel and battle."""

from collections.abc import Callable
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Command, Parameter
from tallgrass.world.battling import trainer_battle
from tallgrass.world.prompts import Activity, Say
from tallgrass.world.stage import Stage
from tallgrass.world.travel import fade, warp_to


def say(stage: Stage, speaker: str, text: str) -> Activity:
    yield Say(stage.words(text), stage.words(speaker))


def warp(stage: Stage, map: Id, spot: Id) -> Activity:
    yield from warp_to(stage, map, stage.content.boards[map].spots[spot])


def heal(stage: Stage) -> Activity:
    yield from fade(stage, 1)
    stage.progress.rest()
    stage.progress.haven = stage.here
    stage.sounds.append("heal")
    yield 25
    yield from fade(stage, 0)


COMMANDS: tuple[tuple[Command, Callable[..., Any]], ...] = (
    (
        Command(
            "say",
            (Parameter("speaker", "speaker", optional=True, default=""), Parameter("text", "text")),
            'say Isla "Hello!"',
        ),
        say,
    ),
    (
        Command(
            "warp",
            (Parameter("map", "id", "maps"), Parameter("spot", "spot", after="at")),
            "warp pond at landing",
            ("location",),
        ),
        warp,
    ),
    (
        Command(
            "battle",
            (Parameter("trainer", "id", "trainers"), Parameter("can_lose", "switch", optional=True, default=False)),
            "battle warden can_lose",
            ("party", "bag", "money", "beaten", "last_battle", "location"),
        ),
        trainer_battle,
    ),
    (Command("heal", (), "heal", ("party", "haven")), heal),
)
