"""Compiled story scripts: flat lists of instructions."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tallgrass.model.nodes import Node
from tallgrass.model.problems import Place

BATTLE_RESULTS = ("won", "lost", "fled", "caught", "foe_fled", "drawn", "refused")
READINGS = (
    *BATTLE_RESULTS, "money", "badges", "hour", "day", "night", "party.size", "party.able", "party.level",
    "index.seen", "index.caught", "battle.wild", "creature.picked", "creature.gone", "creature.level", "trade.done",
)  # fmt: skip
"""The readings that the story checker follows. `registry.readings` lists all of them."""
RESERVED_READINGS = frozenset(READINGS) - {"foe_fled", "drawn", "refused"}
"""The readings that no flag can be named after. All others yield to a pack's flag."""
CREATURE_READINGS = ("hp", "max_hp")
"""What `creature.NAME` reads from the game, unless a script of the pack sets a counter of that name."""
PLAYER = "player"
CHANGES = {
    "money": "the player's money",
    "level": "a creature's level",
    "species": "a creature's species",
    "places": "which creatures are in the party, and which can battle",
    "party": "anything about the player's creatures, adding new ones too",
    "creature": "which creature the script has",
}
"""What a command, or a change to a reading, may state that it changes."""
MAX_SECONDS = 60
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
"""Matches `{name}`, and the doubled braces that stand for plain ones."""


def counts_as(result: str, reading: str) -> bool:
    """Whether a reading of `BATTLE_RESULTS` holds after a battle that ended so. A draw also counts as `fled`."""
    return result == reading or (result, reading) == ("drawn", "fled")


class Variable(NamedTuple):
    """A declared value, or an undeclared flag or counter. A flag is set while it is not 0."""

    scope: str
    """`map`, `entity`, `creature`, `item`, `setting`, or nothing for the whole game."""
    name: str

    @classmethod
    def parse(cls, text: str) -> "Variable":
        scope, _, name = text.rpartition(".")
        return cls(scope, name)


@dataclass(frozen=True, slots=True)
class Constant:
    """An option, a record's id or text in an expression, where a plain string is the name of a reading."""

    value: str


@dataclass(frozen=True, slots=True)
class Local:
    """A script's parameter, or a name made by `let`, `for`, `draw` or `choose`. It lasts until the script ends."""

    name: str
    blank: int | str = 0
    """Its value until it is given one."""


Expression = int | str | Variable | Constant | Local | Node
"""A whole number, a reading's name, a value, or an operation on those."""


@dataclass(frozen=True, slots=True)
class Computed:
    """An argument that the machine evaluates before it returns the command."""

    expression: Expression
    parameter: "Parameter"


@dataclass(frozen=True, slots=True)
class Instruction:
    """A command, or a step of the machine's: a jump, a choice, a change of a value or a call."""

    op: str
    args: Mapping[str, Any]
    place: Place
    registered: bool = False
    """Set by the compiler when `op` names a registered command, since a plugin's may share a name with a step."""
    together: bool = False
    """Whether it is a line of a `together` block. A `wait` follows the last of those."""

    def __getitem__(self, name: str) -> Any:
        return self.args[name]

    def own(self, name: str, default: Any = None) -> Any:
        """An argument of one of the machine's steps. A command has none, whatever its parameters are called."""
        return default if self.registered else self.args.get(name, default)


class MapName(NamedTuple):
    """A spot or an NPC as a script wrote it, until the maps are linked."""

    noun: Literal["spot", "NPC"]
    name: str
    column: int


@dataclass(frozen=True, slots=True)
class Script:
    """What a `script NAME:` block compiles to."""

    instructions: tuple[Instruction, ...]
    text: str = ""
    parameters: tuple[tuple[str, str], ...] = ()
    """Each one's name, and what it holds."""
    place: Place | None = None
    """Its header, if a pack wrote it."""

    def walk(self) -> Iterator[Instruction]:
        """Yields the instructions, including those of any script nested here because a patch hooked it."""
        for step in self.instructions:
            yield step
            if isinstance(inner := step.args.get("script"), Script):
                yield from inner.walk()


@dataclass(frozen=True)
class Parameter:
    """One argument of a story command."""

    name: str
    form: Literal[
        "id", "ids", "flag", "spot", "person", "way", "number", "whole", "seconds", "text", "speaker", "switch",
        "condition", "answer", "creature", "effect", "mood",
    ]  # fmt: skip
    """`ids` takes all the names that follow. A `number` is 1 or more, and a `whole` may be 0. A `switch` is the
    parameter's own name, written or not. A `condition` takes the rest of the line, and arrives as a tree for
    `holds`. An `answer` is a local or a value for the command to `store` text in, or a record of its
    `kind`. A `creature` is one of the player's, and arrives as its number. An `effect` is effect text in double quotes,
    and arrives as a key of `Content.script_effects`. A `mood` follows a `speaker`, and brings a `look` with it."""
    kind: str = ""
    """For ids, the kind of record."""
    after: str = ""
    """A keyword that precedes the argument."""
    optional: bool = False
    default: Any = None
    most: int | None = None


@dataclass(frozen=True)
class Command:
    """A line that scripts can contain: one or more words, then arguments."""

    words: str
    parameters: tuple[Parameter, ...]
    example: str
    one_of: tuple[str, ...] = ()
    """Optional parameters of which exactly one must be given."""
    waits: bool = False
    """Whether it may wait for the player or for time to pass, which a script that must run at once cannot."""
    yields: bool = False
    """Whether a plugin's command of the same words takes its place, as one written before this existed must."""
    overlaps: bool = False
    """Whether it may be a line of a `together` block."""
    changes: tuple[str, ...] | None = ()
    """What the story checker must allow it to change, beyond what the checker knows of it and the values and items that
    it is given: any of `CHANGES`, or a value as `pack:name` or `map.pack:name`. With None, the checker says so."""
