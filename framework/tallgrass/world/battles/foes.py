"""The creatures that the player battles. Their levels only scale down."""

from typing import Literal

from tallgrass.model.places import Trainer
from tallgrass.model.specs import DEFAULT_LEVEL, CreatureSpec
from tallgrass.state.creature import Creature
from tallgrass.world.creatures.making import create
from tallgrass.world.stage import Stage


def scaled_level(stage: Stage, written: int, rank: Literal["wild", "trainer", "leader"]) -> int:
    margin, strongest = stage.content.rules.level_margins.get(rank), stage.progress.party_level
    return written if margin is None or not strongest else max(1, min(written, strongest + margin))


def wild_creature(stage: Stage, spec: CreatureSpec, level: int | None = None) -> Creature:
    return create(stage, spec, "wild", scaled_level(stage, level or spec.level or DEFAULT_LEVEL, "wild"))


def trainer_team(stage: Stage, trainer: Trainer) -> tuple[Creature, ...]:
    return tuple(
        create(stage, member, "trainer", scaled_level(stage, member.level, trainer.rank))
        for member in trainer.team.values()
    )
