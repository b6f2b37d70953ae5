"""The state of one page's conversion: its lines so far, and what is known at that point."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from textwrap import shorten
from typing import Any, NamedTuple

from tallgrass.tools.importing.draft import DraftScript
from tallgrass.tools.importing.essentials.events.blocks import Step
from tallgrass.tools.importing.essentials.events.ruby import Symbol, Unknown
from tallgrass.tools.importing.essentials.events.story import MapEvent, Story
from tallgrass.tools.importing.essentials.pbs import as_id
from tallgrass.tools.importing.notes import Loss, Note, Source

PLAYER, SELF = -1, 0


class Expression(NamedTuple):
    """Words of the story language."""

    words: str
    kind: str = "number"
    """Or `flag`, `text`, `creature`, a kind of record, or `name` for what can only be shown."""


LOST = Expression("", "lost")
"""What a variable holds after something that was not converted has set it."""


def bracketed(words: str) -> str:
    return words if re.fullmatch(r"[\w.]+", words) else f"({words})"


def negated(test: str) -> str:
    if test in ("true", "false"):
        return "false" if test == "true" else "true"
    if re.search(r" (and|or|where) ", test):
        return f"not ({test})"
    return test.removeprefix("not ") if test.startswith("not ") else f"not {test}"


def all_of(tests: Iterable[str]) -> str:
    parts = [each for each in dict.fromkeys(tests) if each != "true"]
    if "false" in parts:
        return "false"
    return (
        " and ".join(f"({each})" if parts[1:] and re.search(" (or|where) ", each) else each for each in parts) or "true"
    )


def any_of(tests: Iterable[str]) -> str:
    parts = [each for each in dict.fromkeys(tests) if each != "false"]
    if "true" in parts:
        return "true"
    return " or ".join(f"({each})" if parts[1:] and " where " in each else each for each in parts) or "false"


def has_commands(lines: Iterable[str]) -> bool:
    return any(not each.lstrip().startswith("#") for each in lines)


@dataclass
class Writer:
    story: Story
    source: Source
    name: str
    """Of the script."""
    file: str
    event: MapEvent | None
    steps: list[Step]
    map: int | None = None
    """Where the player is by now, if that is known."""
    lines: list[str] = field(default_factory=list)
    step: Step | None = None
    notes: list[Note] = field(default_factory=list)
    scripts: list[DraftScript] = field(default_factory=list)
    depth: int = 0
    """How many common events have led here."""
    guesses: int = 0
    """How many conditions were not understood."""
    held: dict[int, Expression] = field(default_factory=dict)
    """What this page has put in variables, where that is not a number."""
    locals: dict[str, Any] = field(default_factory=dict)
    """Ruby's."""
    pending: dict[Any, Any] = field(default_factory=dict)
    """What one command leaves for a later one, such as a battle's rules."""

    def add(self, *lines: str) -> None:
        self.lines += lines

    @contextmanager
    def apart(self) -> Iterator[list[str]]:
        """Collects the lines that are added meanwhile."""
        outer, self.lines = self.lines, []
        try:
            yield self.lines
        finally:
            self.lines = outer

    def block(self, heading: str, lines: Iterable[str]) -> None:
        self.add(f"{heading}:", *(f"    {each}" for each in lines))

    def note(self, loss: Loss, cause: str, detail: str = "") -> None:
        note = Note(loss, self.source, cause, shorten(detail, 200, placeholder="…"))
        self.story.lose(loss, self.step, self.event)
        self.story.draft.notes.append(note)
        self.notes.append(note)
        self.add(note.mark)

    def approximate(self, cause: str, detail: str = "") -> None:
        """Each is noted once a page."""
        if any(each.cause == cause and each.detail == detail for each in self.notes):
            self.story.lose(Loss.APPROXIMATED, self.step)
        else:
            self.note(Loss.APPROXIMATED, cause, detail)

    def test(self, flag: str) -> str:
        self.story.flags_read[flag] = None
        return flag

    def set_flag(self, flag: str, is_on: bool = True) -> None:
        self.add(f"{'set' if is_on else 'clear'} {flag}")

    def event_meant(self, number: int, on_map: int | None = None) -> MapEvent:
        """Raises `Unknown`."""
        if found := self.event if number == SELF else self.story.events.get(on_map or self.map or 0, {}).get(number):
            return found
        raise Unknown(f"which event {number} is cannot be told")

    def who(self, number: int) -> str:
        """The name by which a script moves the player or an event. Raises `Unknown`."""
        if number == PLAYER:
            return "player"
        if not self.event or (event := self.event_meant(number)).map != self.map or self.map != self.event.map:
            raise Unknown("a script can only move those on its own map")
        self.story.moved[event] = None
        return event.name

    def record(self, kind: str, value: object) -> str:
        """The id that a Ruby value names. Raises `Unknown`."""
        match value:
            case Expression(words, holds) if holds == kind:
                return str(words)
            case Symbol(name) | str(name):
                if as_id(name) in self.story.draft.records[kind]:
                    return as_id(name)
                raise Unknown(f"{name} is not among the {kind}")
        raise Unknown
