"""A pack that is being made. Records stay in memory until they are known to load; other files go straight to disk."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.notes import Broken, Loss, Note, Source


@dataclass(eq=False)
class DraftRecord:
    kind: str
    id: str
    """`ONLY` for the rules and the game."""
    file: str
    source: Source
    fields: dict[Any, Any]
    """Plain data, in the order in which it is written."""
    is_patch: bool = False
    notes: list[Note] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.kind if self.id == ONLY else f"{self.kind}.{self.id}"


@dataclass(eq=False)
class DraftScript:
    name: str
    file: str
    source: Source
    lines: list[str]
    """Its body, indented from the left margin."""
    parameters: str = ""
    notes: list[Note] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"script {self.name}"


class Draft:
    def __init__(self, folder: Path, manifest: dict[str, Any]) -> None:
        self.folder, self.manifest = folder, manifest
        self.records: dict[str, dict[str, DraftRecord]] = defaultdict(dict)
        self.patches: dict[str, dict[str, DraftRecord]] = defaultdict(dict)
        self.scripts: dict[str, DraftScript] = {}
        self.notes: list[Note] = []
        self.left_out: dict[str, list[Note]] = defaultdict(list)
        """By file, the notes on whole records that it would have had."""
        self.figures: dict[str, str] = {}
        """For the head of the report, such as the share of moves that are exact."""

    def add(self, kind: str, name: str, file: str, source: Source, fields: dict[Any, Any]) -> DraftRecord:
        """Raises `Broken` if the id is taken."""
        if first := self.records[kind].get(name):
            raise Broken(source, "an id is used twice", f"{name}, first at {first.source}")
        record = self.records[kind][name] = DraftRecord(kind, name, file, source, fields)
        return record

    def patch(self, kind: str, name: str, file: str, source: Source) -> DraftRecord:
        """The one patch on a required pack's record, which starts empty."""
        return self.patches[kind].setdefault(name, DraftRecord(kind, name, file, source, {}, is_patch=True))

    def add_script(self, script: DraftScript) -> DraftScript:
        """Raises `Broken` if the name is taken."""
        if (first := self.scripts.setdefault(script.name, script)) is not script:
            raise Broken(script.source, "a script's name is used twice", f"{script.name}, first at {first.source}")
        return script

    def require(self, pack: str) -> None:
        self.manifest.setdefault("requires", {})[pack] = "*"

    def write_file(self, name: str, data: bytes) -> str:
        """Returns `name`, for a record to use. It must be the importer's own, never a path from the project."""
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(data)
        return name

    def note(
        self, loss: Loss, source: Source, cause: str, detail: str = "", on: DraftRecord | DraftScript | None = None
    ) -> Note:
        """Adds a line to the report, and a comment above `on`."""
        self.notes.append(note := Note(loss, source, cause, detail, on.label if on else ""))
        if on:
            on.notes.append(note)
        return note

    def leave_out(self, record: DraftRecord, note: Note) -> None:
        """Takes a record back. Its file keeps a comment."""
        table = (self.patches if record.is_patch else self.records)[record.kind]
        if table.get(record.id) is record:
            del table[record.id]
        self.notes.append(note := note._replace(subject=record.label))
        self.left_out[record.file].append(note)

    @contextmanager
    def attempt(self, kind: str, name: str, file: str) -> Iterator[None]:
        """Within this, a `Broken` costs the record of that name, whether or not it was added yet, and nothing else."""
        earlier = self.records[kind].get(name)
        try:
            yield
        except Broken as error:
            if not earlier:
                self.records[kind].pop(name, None)
            self.leave_out(DraftRecord(kind, name, file, error.note.source, {}), error.note)
