"""The open tables that story conditions draw on. Their functions take a `ScriptContext` first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from tallgrass.model.scripts import Parameter
from tallgrass.model.values import Stored, ValueType


@dataclass(frozen=True)
class Reading:
    """Something that the game itself knows, such as `money` or `creature.level`.

    A new one has a dot in its name, and yields to a flag of that name that the pack sets.
    """

    name: str
    about: str
    read: Callable[[Any], Stored]
    holds: str = "number"
    """`number`, `flag`, `text`, `creature` or a kind of record."""
    options: tuple[str, ...] = ()
    """What it may be, in place of `holds`. An option may be a full id, which scripts write without its pack."""
    write: Callable[[Any, Any], object] | None = None
    """Carries out `change NAME to VALUE`. It keeps a number in range itself."""
    show: Callable[[Any, str], str] | None = None
    """The name that a placeholder shows for an option; by default the option as written."""
    changes: tuple[str, ...] | None = None
    """What `write` may change, as for `Command.changes`."""

    @property
    def type(self) -> ValueType:
        if self.options:
            return ValueType("option", tuple((option, place) for place, option in enumerate(self.options)), self.name)
        return ValueType(self.holds)


@dataclass(frozen=True)
class StoryTest:
    """A condition written as words and arguments, such as `creature knows MOVE`."""

    words: str
    """Two or more words, or one if a parameter must follow, so that it cannot be mistaken for a flag."""
    parameters: tuple[Parameter, ...]
    example: str
    holds: Callable[..., bool]
    """Called with the context, and the evaluated arguments by name."""


@dataclass(frozen=True)
class Listing:
    """A list that `for`, `draw` and `choose` go through, such as `party` or `stash NAME`."""

    words: str
    parameters: tuple[Parameter, ...]
    example: str
    holds: str
    """What its members are: `creature` for the numbers of the player's creatures, or a kind of record."""
    members: Callable[..., Iterable[Stored]]
    """Called with the context, and the evaluated arguments by name."""
