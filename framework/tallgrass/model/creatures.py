"""Records of creatures and what they are made of."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tallgrass.model.animations import AnimationId
from tallgrass.model.fields import Colour, Count, Key, Name, Picture, Positive, Prose, Ratio, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.sources import Formula, StoryCondition, Uses

StatId = Annotated[Id, Ref("stats")]
TypeId = Annotated[Id, Ref("types")]
MoveId = Annotated[Id, Ref("moves")]
ItemId = Annotated[Id, Ref("items")]
AbilityId = Annotated[Id, Ref("abilities")]
CreatureId = Annotated[Id, Ref("creatures")]
AttributeId = Annotated[Id, Ref("attributes")]
Level = Annotated[int, Field(ge=1, le=1000)]


def _distinct(types: list[Id]) -> list[Id]:
    if len(set(types)) < len(types):
        raise ValueError("a type is listed twice")
    return types


Types = Annotated[list[TypeId], AfterValidator(_distinct)]


class Noun(Record):
    """Something that effect text can name."""

    name: Name
    """What players see. Effect text knows it by this too."""
    words: list[Annotated[str, Field(min_length=1, max_length=200)]] = []
    """Other words that effect text knows it by."""


class Stat(Noun):
    """A number that creatures have, or that only has stages."""

    label: Name | None = None
    """Its short name, as in team text."""
    role: Literal["health", "speed", "accuracy", "evasion"] | None = None
    """What the engine uses it for. A game needs one `health` stat; the other roles are optional."""
    formula: Annotated[Formula, Uses(("base", "level", "gained"), attributes=True)] | None = None
    """Its value, rounded down. A stat with no formula only has stages."""
    gain: Annotated[Formula, Uses(("base", "level"), rolls=True)] | None = None
    """Rolled at each new level and kept by that creature; `gained` is the sum."""


class Type(Noun):
    """An element of creatures and moves."""

    colour: Colour = (200, 196, 208)
    """Tints its labels and buttons."""
    icon: Picture | None = None
    """A mark of 9×9 pixels, shown on its labels."""
    particle: Picture | None = None
    """What its moves' animations throw about: square frames, side by side."""
    sound: Annotated[Id, Ref("sounds")] | None = None
    """The sound of its attacks."""
    animations: dict[Annotated[Id, Ref("categories")], AnimationId] = {}
    """Its moves' animation in each category, in place of the category's own."""
    against: dict[TypeId, Ratio] = {}
    """Its moves' effectiveness on each defending type. Types left out are 1."""


class AttributeOption(Record):
    """One value of a `choice` attribute."""

    name: Name
    """What players see."""
    stats: dict[StatId, Ratio] = {}
    """The attribute's value in each stat's formula. Stats left out are 1."""


class Attribute(Record):
    """Something that each creature of a game carries, such as a nature."""

    name: Name
    """What players see."""
    label: Name | None = None
    """What team text calls it, if not its name."""
    kind: Literal["choice", "per_stat", "type"]
    """One of `options`, a number for each stat, or a type."""
    options: dict[Key, AttributeOption] = {}
    """The values of a `choice`."""
    most: Count = 0
    """The highest number of a `per_stat` attribute."""
    total: Count | None = None
    """The highest sum of those numbers."""


class Evolution(Record):
    """One way in which a creature becomes another."""

    into: CreatureId
    """What it becomes."""
    level: Level | None = None
    """The least level at which it does."""
    item: ItemId | None = None
    """The item that makes it evolve when used on it. Without one, it evolves on gaining a level."""
    when: StoryCondition | None = None
    """What else must hold; `creature` is the one that evolves."""


class Form(Record):
    """What a creature becomes under a transformation that changes its form."""

    name: Name
    """What players see."""
    item: ItemId
    """The item that it must hold."""
    stats: dict[StatId, Positive] = {}
    """The base stats that differ."""
    types: Types | None = None
    """Its types, if they differ."""
    ability: AbilityId | None = None
    """Its ability, if that differs."""
    sprite: Picture | None = None
    """Its front view, if that differs."""
    back: Picture | None = None
    """Its back view; by default `NAME_back` beside that."""


class Species(Record):
    """A kind of creature."""

    name: Name
    """What players see."""
    description: Prose = ""
    """Its index entry."""
    types: Types = []
    """Its types, whose effectiveness multiplies."""
    stats: dict[StatId, Positive]
    """A base value for each of the game's stats."""
    ability: AbilityId | None = None
    """Its ability."""
    catch_rate: Count = 100
    """`catch_rate` in the game's capture formula."""
    base_exp: Count = 50
    """`base_exp` in the game's experience formula."""
    learnset: dict[Level, list[MoveId]]
    """The moves that it learns at each level."""
    evolutions: dict[Key, Evolution] = {}
    """How it evolves. The first that applies is taken."""
    forms: dict[Key, Form] = {}
    """Its forms in battle."""
    sprite: Picture | None = None
    """Its front view, facing left. `NAME_back`, `NAME_icon` and `NAME_walk` beside that file are the next three."""
    back: Picture | None = None
    """Its back view. Without one, the front view is mirrored."""
    icon: Picture | None = None
    """Its small picture, for lists. Without one, the front view is shrunk."""
    walk: Picture | None = None
    """Its pictures on the map, one above another: going down, left, right and up. Without them, its icon."""
    cry: Annotated[Id, Ref("sounds")] | None = None
    """Its voice. Without one, a cry is made up from its id, its types and its size."""
