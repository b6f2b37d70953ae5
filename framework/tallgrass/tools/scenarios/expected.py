"""What a scenario's step can expect. A field that is left out may be anything, and `null` or `[]` expects none."""

import re
from typing import Annotated

from pydantic import AfterValidator

from tallgrass.model.creatures import AbilityId, AttributeId, CreatureId, DormancyId, ItemId, MoveId, StatId, TypeId
from tallgrass.model.fields import Facing, Key, Label, Record
from tallgrass.model.mechanics import StatusId
from tallgrass.model.places import At, MapId, TerrainId
from tallgrass.model.values import CreatureValues, EntityValues, Scoped, ValueId, ValueLiteral
from tallgrass.story.expressions import SIGNS

_AMOUNT = re.compile(r"(?:(?P<least>[-+]?[0-9]{1,10}) *\.\.|(?P<sign>[<>]=?|[!=]=))? *(?P<number>[-+]?[0-9]{1,10})")


def _amount(text: str) -> str:
    if not _AMOUNT.fullmatch(text):
        raise ValueError('expected a number, a range such as 5..9, or a comparison such as "< 20"')
    return text


Amount = Annotated[Label, AfterValidator(_amount)]


def is_amount(wanted: Amount, number: int) -> bool:
    parts = _AMOUNT.fullmatch(wanted)
    assert parts
    if parts["least"]:
        return int(parts["least"]) <= number <= int(parts["number"])
    return bool(SIGNS[parts["sign"] or "=="](number, int(parts["number"])))


class ExpectedCreature(Record):
    """A creature, by the fields of a spec and a few more."""

    creature: CreatureId | None = None
    """Its species."""
    level: Amount | None = None
    """Its level."""
    moves: list[MoveId] = []
    """All its moves, in any order."""
    knows: list[MoveId] = []
    """Some of its moves."""
    types: list[TypeId] = []
    """All its types."""
    ability: AbilityId | None = None
    """Its ability."""
    item: ItemId | None = None
    """What it holds."""
    form: Label | None = None
    """Its lasting form."""
    nickname: Label | None = None
    """Its own name."""
    attributes: dict[AttributeId, Label | dict[StatId, Amount]] = {}
    """An option, a type, or for a `per_stat` attribute a number for every stat or for some."""
    values: CreatureValues = {}
    """Its declared values."""
    hp: Amount | None = None
    """Its health."""
    stats: dict[StatId, Amount] = {}
    """Its stats, before any stage."""
    experience: Amount | None = None
    """What it has earned toward its next level."""
    status: StatusId | None = None
    """Its lasting status."""
    dormant: DormancyId | None = None
    """What keeps it out of battle."""


class ExpectedFighter(ExpectedCreature):
    """A creature on the field of a battle."""

    values: dict[ValueId, Annotated[ValueLiteral, Scoped(("fighter", "side", "creature"))]] = {}
    """Its declared values, and its side's."""
    stages: dict[StatId, Amount] = {}
    """Its stat stages."""
    volatile: list[StatusId] = []
    """All its volatile statuses."""
    last_move: MoveId | None = None
    """The move that it made last."""


class ExpectedPlayer(Record):
    """Where the player is."""

    map: MapId | None = None
    """The map."""
    at: At | None = None
    """A tile or a spot."""
    facing: Facing | None = None
    """The way that they face."""


class ExpectedEntity(Record):
    """An entity of the current map."""

    present: bool = True
    """Whether it is on the map."""
    at: At | None = None
    """A tile or a spot."""
    facing: Facing | None = None
    """The way that it faces."""
    values: EntityValues = {}
    """Its declared values."""


class ExpectedTile(Record):
    """A tile of the current map."""

    at: At
    """A tile or a spot."""
    terrain: TerrainId | None = None
    """Its ground, or a prop on it."""
    entity: Key | None = None
    """The name or the prefab of an entity on it."""
    blocked: bool | None = None
    """Whether its terrain or a body on it keeps the player off."""
