"""The creatures that come along with the one that is met."""

from collections.abc import Mapping

from tallgrass.features.wildlife.rules import is_forbidden
from tallgrass.model.ids import Id
from tallgrass.model.places import Encounter
from tallgrass.story.context import WildGroup
from tallgrass.world.battles.foes import wild_creature
from tallgrass.world.stage import Stage


def roll_group(stage: Stage, encounters: Mapping[Id, Encounter], species: Id, ruled: bool = True) -> WildGroup | None:
    """None if that entry's creature comes alone this time. Encounter rules keep others away if it is `ruled`."""
    entry = encounters.get(species)
    if not (entry and (group := entry.group) and stage.rng.odds(group.chance.numerator, group.chance.denominator)):
        return None
    specs = (
        encounters.get(each, Encounter.model_construct()).as_spec(each, stage.rng.between(*entry.levels))
        for each in group.others
    )
    made = (wild_creature(stage, each) for each in specs)
    others = tuple(each for each in made if not (ruled and is_forbidden(stage.about(), each)))
    return WildGroup(others, group.format) if others else None
