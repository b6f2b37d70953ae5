"""A battle's format: how many fight, with what, under which rules, and how it is won."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tallgrass.model.creatures import AbilityId, CreatureId, ItemId, Level, MoveId
from tallgrass.model.cues import Cue, ScriptId
from tallgrass.model.fields import Key, Name, Prose, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.rules import AiLevel
from tallgrass.model.sources import EffectOf, EffectText
from tallgrass.model.values import FormatValues

MOST_SLOTS = 3
Slots = Annotated[int, Field(ge=1, le=MOST_SLOTS)]
TeamSize = Annotated[int, Field(ge=1, le=24)]
FormatId = Annotated[Id, Ref("formats")]
FieldId = Annotated[Id, Ref("fields")]
RuleText = Annotated[EffectText, EffectOf("field")]
AtLimit = Literal["draw", "first_side", "second_side", "most_standing", "most_health"]


class FormatSide(Record):
    """What a format says of one side alone."""

    slots: Slots | None = None
    """How many of its creatures are out at once; by default the format's."""
    level: Level | None = None
    """The level that its creatures battle at; by default the format's."""
    bring: TeamSize | None = None
    """How many creatures each of its commanders may bring; by default the format's."""
    commanders: Slots | None = None
    """How many commanders share its slots in a match; by default the format's."""
    fields: list[FieldId] = []
    """Screens, auras and hazards that cover it from the start, with no time limit."""
    rule: RuleText | None = None
    """Works like an ability on each of its creatures."""
    cues: dict[Key, Cue] = {}
    """[Scripts](bosses.md) that its creatures set off."""
    commander: ScriptId | None = None
    """A script that gives its orders."""
    ai: AiLevel | None = None
    """In a story, who chooses for it, in place of the player or of its trainers' own AI."""


class Clauses(Record):
    """The teams that a format allows."""

    species: bool = False
    """Whether the members must be of different species."""
    item: bool = False
    """Whether they must hold different items."""
    max_level: Level | None = None
    """The highest level that may enter."""
    banned_creatures: list[CreatureId] = []
    """Species that may not enter."""
    banned_moves: list[MoveId] = []
    """Moves that no member may know."""
    banned_abilities: list[AbilityId] = []
    """Abilities that no member may have."""
    banned_items: list[ItemId] = []
    """Items that no member may hold."""


class BattleFormat(Record):
    """A kind of battle. In a story, the player is the first side."""

    name: Name
    """What players see."""
    description: Prose = ""
    """What players are told about it."""
    slots: Slots = 1
    """How many creatures each side has out at once. A story's default is as many as take part."""
    level: Level | None = None
    """The level that all creatures battle at; by default their own."""
    bring: TeamSize | None = None
    """How many creatures each commander may bring; by default all."""
    commanders: Slots = 1
    """How many commanders share each side's slots in a match, each with a team. A story names its own."""
    fields: list[FieldId] = []
    """Fields that cover both sides from the start, with no time limit."""
    rule: RuleText | None = None
    """Works like an ability on every creature."""
    cues: dict[Key, Cue] = {}
    """[Scripts](bosses.md) that any creature sets off."""
    first_side: FormatSide = FormatSide()
    """What differs for the first side."""
    second_side: FormatSide = FormatSide()
    """What differs for the second side."""
    clauses: Clauses = Clauses()
    """The teams that may enter."""
    turn_limit: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """The battle ends after this many turns; by default the rules' own."""
    at_limit: AtLimit = "draw"
    """Who wins then. `most_standing` counts creatures, and `most_health` the share of its health that a side has."""
    experience: bool = True
    """Whether the player's party earns experience. Creatures that are borrowed, or whose level is set, never do."""
    bag: bool = True
    """Whether anyone may use their bag."""
    prize: bool = True
    """Whether beaten trainers pay their prize."""
    lasting: bool = True
    """With `false`, every creature and the bag are afterwards as they were before, and nothing can be caught."""
    values: FormatValues = {}
    """The [values](values.md) that it gives."""

    @model_validator(mode="after")
    def _has_slots_for_commanders(self) -> Self:
        if any(self.shares_of(side)[0] < 1 for side in (0, 1)):
            raise ValueError("a side needs at least as many 'slots' as it has 'commanders'")
        return self

    def side(self, side: int) -> FormatSide:
        return self.second_side if side else self.first_side

    def slots_of(self, side: int) -> int:
        return self.side(side).slots or self.slots

    def stated_slots(self, side: int) -> int | None:
        """None if the format leaves them to a story, which counts who takes part."""
        return self.side(side).slots or (self.slots if "slots" in self.model_fields_set else None)

    def shares_of(self, side: int) -> list[int]:
        """The slots of each of the side's commanders in a match. The leader has any that are left over."""
        count = self.side(side).commanders or self.commanders
        return [self.slots_of(side) - count + 1, *[1] * (count - 1)]

    def level_of(self, side: int) -> int | None:
        return self.side(side).level or self.level

    def bring_of(self, side: int) -> int | None:
        return self.side(side).bring or self.bring
