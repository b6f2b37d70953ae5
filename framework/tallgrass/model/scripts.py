"""Compiled story scripts: flat lists of instructions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tallgrass.model.problems import Place

BATTLE_RESULTS = ("won", "lost", "fled", "caught")
"""Words that conditions read from the last battle. They are not flags."""


@dataclass(frozen=True, slots=True)
class Instruction:
    """A command, or a step of the machine's: `jump`, `unless`, `choose`, `set`, `clear`, `then`, `call`, `end`."""

    op: str
    args: Mapping[str, Any]
    place: Place

    def __getitem__(self, name: str) -> Any:
        return self.args[name]


class SpotName(NamedTuple):
    """A spot as a script wrote it, until the maps are linked."""

    name: str
    column: int


@dataclass(frozen=True, slots=True)
class Script:
    """What a `script NAME:` block compiles to."""

    instructions: tuple[Instruction, ...]
    text: str = ""


@dataclass(frozen=True)
class Parameter:
    """One argument of a story command."""

    name: str
    form: Literal["id", "ids", "flag", "spot", "number", "text", "speaker", "switch"]
    """`ids` takes all the names that follow; a `switch` is the parameter's own name, written or not."""
    kind: str = ""
    """For ids, the kind of record."""
    after: str = ""
    """A word that comes before it."""
    optional: bool = False
    default: Any = None


@dataclass(frozen=True)
class Command:
    """A line that scripts can contain: one or more words, then arguments."""

    words: str
    parameters: tuple[Parameter, ...]
    example: str
    changes: tuple[str, ...] = ()
    """The parts of the player's progress that it may change."""
