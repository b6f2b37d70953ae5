"""What an import could not bring across as it was, and the report that lists it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

REPORT = "import_report.txt"


class Source(NamedTuple):
    """A place in the project that is imported."""

    file: str
    line: int = 0
    within: str = ""
    """For a file with no lines, such as `event 3, page 2`."""

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}{f', {self.within}' if self.within else ''}"


class Loss(StrEnum):
    BROKEN = "broken"
    """The project has a mistake here."""
    DROPPED = "not imported"
    APPROXIMATED = "approximated"


class Note(NamedTuple):
    loss: Loss
    source: Source
    cause: str
    """The report lists notes of one cause together, so what differs between them belongs in `detail`."""
    detail: str = ""
    subject: str = ""
    """The record or script that has the mark."""

    @property
    def mark(self) -> str:
        """The comment that stands in the pack."""
        detail = f": {self.detail}" if self.detail else ""
        return one_line(f"# IMPORT {self.loss}: {self.cause}{detail} ({self.source})")


class Broken(Exception):
    """A mistake in the project, which costs the record that is being made."""

    def __init__(self, source: Source, cause: str, detail: str = "") -> None:
        super().__init__(f"{source}: {cause}")
        self.note = Note(Loss.BROKEN, source, cause, detail)


def one_line(text: str) -> str:
    """The project's text without anything that would end a comment, or that a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text)


def summary(notes: Iterable[Note]) -> str:
    counts = Counter(each.loss for each in notes)
    return ", ".join(f"{counts[loss]:,} {loss}" for loss in Loss)


def report_text(title: str, figures: Mapping[str, str], notes: Iterable[Note]) -> str:
    groups: dict[Loss, dict[str, list[Note]]] = {loss: defaultdict(list) for loss in Loss}
    for note in (notes := list(dict.fromkeys(notes))):
        groups[note.loss][note.cause].append(note)
    lines = [title, "", *(f"{name}: {figure}" for name, figure in figures.items()), ""]
    lines += [f"Notes: {summary(notes)}. To find their places in the pack, search it for '# IMPORT'."]
    for loss, causes in groups.items():
        lines += ["", "", loss.upper()] * bool(causes)
        for cause, alike in causes.items():
            lines += ["", f"{cause} ({len(alike):,})"]
            lines += ["  " + "  ".join(filter(None, (str(each.source), each.subject, each.detail))) for each in alike]
    return "".join(f"{one_line(line)}\n" for line in lines)
