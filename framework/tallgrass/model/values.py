"""Declared values: what a pack may store about the game, a map, an entity or a creature, or state about a record."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tallgrass.model.fields import MOST_COUNT, Colour, Label, Listed, Name, Picture, Prose, Record, Ref
from tallgrass.model.ids import NAME, Id
from tallgrass.model.sources import SourceText, StoryCondition

Stored = int | str
"""A number, an option's name, a record's full id, or text. The empty string is no record."""
MAX_TEXT = 200
Whole = Annotated[int, Field(ge=-MOST_COUNT, le=MOST_COUNT)]
StoredValue = Whole | Annotated[str, Field(max_length=1000)]
"""`Stored`, with the limits that a save is checked against."""
ValueScope = Literal[
    "game", "setting", "map", "entity", "creature", "species", "item", "move", "terrain", "trainer", "format",
    "fighter", "side",
]  # fmt: skip
RECORD_SCOPES = ("species", "item", "move", "terrain", "trainer", "format")
"""The scopes whose values play cannot change."""
BATTLE_SCOPES = ("fighter", "side")
"""The scopes whose values last for one battle."""
BASIC_TYPES = ("number", "flag", "text", "creature")
"""What a value may hold besides a record. A `creature` is the `number` of one of the player's, or 0 for none."""


@dataclass(frozen=True, slots=True)
class ValueType:
    """What an expression, a reading or a value holds."""

    holds: str = "number"
    """One of `BASIC_TYPES`, `option`, or a kind of record."""
    options: tuple[tuple[str, int], ...] = ()
    """Each option as it is stored, with its number."""
    source: str = ""
    """The id of the value, or the name of the reading, that declares the options."""

    @property
    def is_numeric(self) -> bool:
        return self.holds in ("number", "flag")

    @property
    def is_record(self) -> bool:
        return self.holds not in (*BASIC_TYPES, "option")

    @property
    def blank(self) -> Stored:
        return 0 if self.holds in ("number", "flag", "creature") else ""


NUMBER, FLAG, TEXT, CREATURE = map(ValueType, BASIC_TYPES)
TRUTHS = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}


@dataclass(eq=False)
class ValueLiteral(SourceText):
    """A value as a record writes it. The link stage checks it against the declaration, and fills in `stored`."""

    value: Id = ""
    """The declaration. It is the literal's key in a `ValueTable`."""
    form: Literal["list", "table"] | None = None
    """How it is written, if not as one thing."""
    written: tuple[tuple[Id, str], ...] = ()
    """Each id of a list or a table, with its number as text. Either is empty if it is no plain word."""
    stored: Stored = field(default=0, init=False)
    members: dict[Id, int] = field(default_factory=dict, init=False)
    """`written`, once it is checked. Each member of a list counts 1."""

    def as_data(self) -> object:
        return {"list": list(self.members), "table": self.members, None: self.text}[self.form]


@dataclass(frozen=True)
class Scoped:
    """Marks the literals of a `ValueTable`, and names the scopes whose values it may give."""

    scopes: tuple[ValueScope, ...]


ValueId = Annotated[Id, Ref("values")]
ValueTable = dict[ValueId, ValueLiteral]
"""A record's `values:` field, for any scope. The aliases below each allow one."""
GameValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("game", "setting"))]]
MapValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("map",))]]
EntityValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("entity",))]]
CreatureValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("creature",))]]
SpeciesValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("species",))]]
ItemValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("item",))]]
MoveValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("move",))]]
TerrainValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("terrain",))]]
TrainerValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("trainer",))]]
FormatValues = dict[ValueId, Annotated[ValueLiteral, Scoped(("format",))]]


def stored_table(table: Mapping[Id, ValueLiteral]) -> dict[Id, Stored]:
    return {full: literal.stored for full, literal in table.items()}


def _option_name(name: str) -> str:
    if not NAME.fullmatch(name):
        raise ValueError("an option's name has only letters, digits and underscores, and starts with a letter")
    return name.lower()


class ValueOption(Record):
    """One of the things that a value may be."""

    name: Name
    """What players see."""
    description: Prose = ""
    """What players are told about it, for a setting."""
    number: Whole | None = None
    """What it counts as in arithmetic and comparisons; by default its place in the list, from 0."""
    icon: Picture | None = None
    """On the plate over the map, it stands at the left and the option's name is the heading."""
    colour: Colour | None = None
    """With an `icon`, the colour of that plate's bars."""


class Value(Record):
    """Something that a game keeps track of, or states about its records."""

    of: ValueScope = "game"
    """What has one. Play cannot change those of species, items, moves, terrains, trainers and formats."""
    name: Name | None = None
    """What players see; by default its id."""
    description: Prose = ""
    """What players are told about it."""
    holds: Annotated[Label, AfterValidator(str.lower)] = "number"
    """`number`, `flag`, `text`, `creature` (one of the player's), or a kind of record, such as `items`."""
    form: Literal["list", "table"] | None = None
    """For several records of that kind: a list of ids, or a table from ids to whole numbers. Play cannot change it."""
    options: Annotated[dict[Annotated[Label, AfterValidator(_option_name)], ValueOption], Listed()] = {}
    """What it may be, in place of `holds`. A plain list of names will do."""
    start: ValueLiteral | None = None
    """What it is until it is changed; by default the first option, the number nearest 0, or nothing."""
    least: Whole = 0
    """The lowest number. It may be negative."""
    most: Whole = MOST_COUNT
    """The highest number."""
    show: Literal["number", "bar"] | None = None
    """How screens show it; by default not at all. With `number`, an option or a record is shown by its name."""
    show_on: Literal["menu", "map"] = "menu"
    """With `map`, a value of the game or of a map is also on a plate over the map, by default as a number."""
    show_when: StoryCondition | None = None
    """It is shown only while this holds."""
    hide_at_start: bool = False
    """Whether it is left off screens while it is at its `start`, as for a value that applies to few fighters."""
    announce: bool = True
    """Whether a battle says so when it changes, if it is shown. Its bar moves either way."""
    step: Annotated[int, Field(ge=1, le=MOST_COUNT)] = 1
    """For a setting that is a number: how far one press changes it."""
    fixed: bool = False
    """For a setting: whether the player can choose it only before a new game."""
    carries_over: bool = False
    """For a value of the game: whether the game that a script's `new game` begins has it too."""

    @property
    def numbers(self) -> dict[str, int]:
        """Each option's number."""
        return {
            name: place if option.number is None else option.number
            for place, (name, option) in enumerate(self.options.items())
        }

    @property
    def initial(self) -> Stored:
        """`start`, or its default."""
        if self.start:
            return self.start.stored
        if self.options:
            return next(iter(self.options))
        return max(self.least, min(0, self.most)) if self.holds == "number" else ValueType(self.holds).blank

    def type(self, full: Id) -> ValueType:
        return ValueType("option", tuple(self.numbers.items()), full) if self.options else ValueType(self.holds)
