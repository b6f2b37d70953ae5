"""The one way to describe a creature: for trainers, encounters, gifts, trades, scenarios and the Python API."""

from typing import Annotated

from pydantic import Field

from tallgrass.model.creatures import (
    AbilityId,
    AttributeId,
    CreatureId,
    DormancyId,
    ItemChances,
    ItemId,
    Level,
    MoveId,
    StatId,
)
from tallgrass.model.fields import Count, Label, Record, Says
from tallgrass.model.mechanics import StatusId
from tallgrass.model.values import CreatureValues

MAX_NICKNAME = 18
DEFAULT_LEVEL = 5


class CreatureDetails(Record):
    """What a creature has besides its species and level. Whatever is left out is rolled, or is its species' own."""

    moves: list[MoveId] = []
    """Its moves; by default the last that it learned."""
    ability: AbilityId | None = None
    """Its ability; by default one of its species'."""
    item: ItemId | None = None
    """What it holds."""
    items: ItemChances = {}
    """Without an `item`: the chance that it holds each of these, in place of its species' `wild_items`."""
    form: Label | None = None
    """One of its species' forms."""
    nickname: Annotated[str, Says(), Field(max_length=MAX_NICKNAME)] = ""
    """Its own name."""
    attributes: dict[AttributeId, Label | dict[StatId, Count]] = {}
    """An option, a type, or for a `per_stat` attribute a number for every stat or for some."""
    values: CreatureValues = {}
    """Its declared values."""
    hp: Count | None = None
    """Its health; by default full. With 0 it has fainted."""
    status: StatusId | None = None
    """A status that it has."""
    dormant: DormancyId | None = None
    """What keeps it out of battle."""

    def as_spec(self, species: str, level: int) -> "CreatureSpec":
        """A spec with these details. The ids are not checked again."""
        details = {name: getattr(self, name) for name in CreatureDetails.model_fields}
        return CreatureSpec.model_construct(creature=species, level=level, **details)


class CreatureSpec(CreatureDetails):
    """A creature to make."""

    creature: CreatureId
    """Its species."""
    level: Level | None = None
    """Its level, unless the command that makes it gives one; by default 5."""
