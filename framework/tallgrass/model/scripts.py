"""Compiled story scripts: flat lists of instructions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tallgrass.model.problems import Place

BATTLE_RESULTS = ("won", "lost", "fled", "caught")
READINGS = (
    *BATTLE_RESULTS, "money", "badges", "hour", "day", "night", "party.size", "party.able", "party.level",
    "index.seen", "index.caught", "battle.wild", "creature.picked", "creature.gone", "creature.level", "trade.done",
)  # fmt: skip
"""Words that conditions read from the game. They are not flags, so a new one must have a dot in it."""
CREATURE_READINGS = ("hp", "max_hp")
"""What `creature.NAME` reads from the game, unless a script of the pack sets a counter of that name."""
PLAYER = "player"


class Variable(NamedTuple):
    """A flag or a counter, which is the same thing: a flag is set while it is not 0."""

    scope: str
    """`map`, `creature`, or nothing for the whole game."""
    name: str

    @classmethod
    def parse(cls, text: str) -> "Variable":
        scope, _, name = text.rpartition(".")
        return cls(scope, name)


@dataclass(frozen=True, slots=True)
class Instruction:
    """A command, or a step of the machine's: `jump`, `unless`, `choose`, `set`, `clear`, `then`, `call`, `end`."""

    op: str
    args: Mapping[str, Any]
    place: Place

    def __getitem__(self, name: str) -> Any:
        return self.args[name]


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
        "id", "ids", "flag", "spot", "person", "way", "number", "whole", "seconds", "text", "speaker", "switch"
    ]
    """`ids` takes all the names that follow. A `number` is 1 or more, and a `whole` may be 0. A `switch` is the
    parameter's own name, written or not."""
    kind: str = ""
    """For ids, the kind of record."""
    after: str = ""
    """A keyword that precedes the argument."""
    optional: bool = False
    default: Any = None
    most: int | None = None


@dataclass(frozen=True)
class Command:
    """A line that scripts can contain: one or more words, then arguments.

    A command that the story checker does not know may read and change the flags and items that it names, and no others.
    """

    words: str
    parameters: tuple[Parameter, ...]
    example: str
    one_of: tuple[str, ...] = ()
    """Optional parameters of which exactly one must be given."""
