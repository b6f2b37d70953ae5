"""The creatures that the player battles. Their levels only scale down."""

from typing import Literal

from tallgrass.model.ids import Id
from tallgrass.model.places import Trainer
from tallgrass.model.specs import CreatureDetails
from tallgrass.state.creature import Creature, new_creature
from tallgrass.state.specs import make_creature
from tallgrass.world.stage import Stage


def scaled_level(stage: Stage, written: int, rank: Literal["wild", "trainer", "leader"]) -> int:
    margin = stage.content.rules.level_margins.get(rank)
    if margin is None or not stage.progress.party:
        return written
    return max(1, min(written, max(creature.level for creature in stage.progress.party) + margin))


def wild_creature(stage: Stage, species: Id, level: int, details: CreatureDetails | None = None) -> Creature:
    level = scaled_level(stage, level, "wild")
    if details:
        return make_creature(stage.content, details.as_spec(species, level), stage.rng, wild=True)
    return new_creature(stage.content, species, level, stage.rng)


def trainer_team(stage: Stage, trainer: Trainer) -> tuple[Creature, ...]:
    return tuple(
        new_creature(
            stage.content, member.creature, scaled_level(stage, member.level, trainer.rank), stage.rng,
            moves=member.moves, ability=member.ability, item=member.item,
        )
        for member in trainer.team.values()
    )  # fmt: skip
