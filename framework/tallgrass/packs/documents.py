"""Reads YAML and JSON into trees that remember where each value was written, and by which pack."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import yaml

from tallgrass.model.problems import Place, Problem

MAX_DEPTH = 40
MAX_ALIAS_VALUES = 200_000
Report = Callable[[Problem], None]
QUOTE_HINT = "Put text in double quotes if it contains ': ' or ' #', or starts with a symbol such as { or >."


@dataclass(frozen=True)
class Document:
    pack: str
    name: str
    """Its path inside the pack."""
    file: str
    """Its path as the user would type it."""
    text: str


@dataclass(slots=True, eq=False)
class Entry:
    """A value as written: text, None, a list of entries, or a mapping to entries. pydantic converts it later."""

    value: Any
    document: Document
    line: int
    column: int
    key: "Entry | None" = None
    """The key that it stands under."""
    replaces: "Entry | None" = None
    """What stood here before a patch."""

    @property
    def place(self) -> Place:
        return Place(self.document.file, self.line + 1, self.column + 1)

    @property
    def key_place(self) -> Place:
        return (self.key or self).place

    def plain(self) -> Any:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        return {key: item.plain() for key, item in self.value.items()} if isinstance(self.value, dict) else self.value

    def holding(self, value: Any) -> "Entry":
        return Entry(value, self.document, self.line, self.column, self.key)

    def copy(self) -> "Entry":
        """A copy of it and all under it."""
        if isinstance(self.value, dict):
            return self.holding({key: item.copy() for key, item in self.value.items()})
        return self.holding([item.copy() for item in self.value] if isinstance(self.value, list) else self.value)

    def locate(self, text: str, offset: int) -> Place:
        """Where a character of this entry's text stands, through quotes, escapes and folded lines."""
        lines = self.document.text.split("\n")
        line, column = self.line, self.column
        if lines[line][column : column + 1] in ("|", ">"):
            line, column = line + 1, 0
        found = self.place
        for character in "".join(text[: offset + 1].split()):
            while line < len(lines) and (at := lines[line].find(character, column)) < 0:
                line, column = line + 1, 0
            if line == len(lines):
                break
            column = at + 1
            found = Place(self.document.file, line + 1, column)
        return found._replace(column=found.column + 1) if offset >= len(text.rstrip()) > 0 else found


class _Refused(Exception):
    pass


class _Builder:
    """Builds from events, because the composer would follow any nesting and any alias without limit."""

    def __init__(self, document: Document, report: Report) -> None:
        self._document = document
        self._report = report
        self._events = yaml.parse(document.text, Loader=yaml.CSafeLoader)
        self._anchors: dict[str, Entry] = {}
        self._copied = 0
        self._lines = document.text.split("\n")

    def roots(self) -> list[Entry]:
        return [self._entry(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]

    def _refuse(self, code: str, entry: Entry, message: str, hint: str = "") -> _Refused:
        self._report(Problem(code, entry.place, message, hint))
        return _Refused()

    def _entry(self, event: Any, depth: int) -> Entry:
        entry = Entry(None, self._document, event.start_mark.line, event.start_mark.column)
        if depth > MAX_DEPTH:
            raise self._refuse("limit", entry, f"values may nest {MAX_DEPTH} deep at most")
        if isinstance(event, yaml.ScalarEvent):
            empty = not event.style and event.value in ("", "~", "null")
            entry.value = None if empty else unicodedata.normalize("NFC", event.value)
            if not event.style and " " in event.value:
                self._check_cut(event)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refuse("syntax", entry, f"no anchor '&{event.anchor}' comes before this", QUOTE_HINT)
            return self._copy(self._anchors[event.anchor], entry, depth)
        elif isinstance(event, yaml.SequenceStartEvent):
            entry.value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                entry.value.append(self._entry(item, depth + 1))
        else:
            entry.value = self._mapping(depth)
        if event.anchor:
            self._anchors[event.anchor] = entry
        return entry

    def _check_cut(self, event: Any) -> None:
        """A comment has a space after its #, so "the #1 angler" was meant as text."""
        line, column = event.end_mark.line, event.end_mark.column
        if re.match(r" #[^\s#]", self._lines[line][column:] if line < len(self._lines) else ""):
            place = Place(self._document.file, line + 1, column + 2)
            self._report(
                Problem("syntax", place, "' #' starts a comment, so the text is cut short here", QUOTE_HINT, "warning")
            )

    def _mapping(self, depth: int) -> dict[str, Entry]:
        own: dict[str, Entry] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._entry(event, depth + 1)
            if isinstance(event, yaml.ScalarEvent) and key.value is None:
                key.value = event.value
            if not isinstance(key.value, str):
                raise self._refuse("syntax", key, "a key must be a word or a number", QUOTE_HINT)
            value = self._entry(next(self._events), depth + 1)
            value.key = key
            if key.value in own:
                hint = f"It first stands on line {own[key.value].key_place.line}."
                self._report(Problem("duplicate", key.place, f"the key '{key.value}' is written twice", hint))
            else:
                own[key.value] = value
        if (merge := own.get("<<")) and isinstance(merge.value, dict):
            del own["<<"]
            return {**merge.value, **own}
        return own

    def _copy(self, entry: Entry, alias: Entry, depth: int) -> Entry:
        self._copied += 1
        if self._copied > MAX_ALIAS_VALUES or depth > MAX_DEPTH:
            raise self._refuse(
                "limit", alias, f"aliases may repeat {MAX_ALIAS_VALUES} values, {MAX_DEPTH} deep, at most"
            )
        if isinstance(entry.value, list):
            return entry.holding([self._copy(item, alias, depth + 1) for item in entry.value])
        if isinstance(entry.value, dict):
            return entry.holding({key: self._copy(item, alias, depth + 1) for key, item in entry.value.items()})
        return entry.holding(entry.value)


def read_document(document: Document, report: Report) -> list[Entry] | None:
    """The file's top-level values, or None if it cannot be read."""
    try:
        return [root for root in _Builder(document, report).roots() if root.value is not None]
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed far from where it opened.
        unclosed = (
            "flow" in (error.context or "")
            or "quoted" in (error.context or "")
            or "simple key" in (error.context or "")
        )
        mark = (error.context_mark if unclosed else error.problem_mark) or error.problem_mark
        place = Place(document.file, mark.line + 1, mark.column + 1) if mark else Place(document.file)
        line = document.text.split("\n")[place.line - 1 :][:1]
        hint = "Indent with spaces, not tabs." if line and "\t" in line[0] else f"Check the indentation. {QUOTE_HINT}"
        report(Problem("syntax", place, f"this is not valid YAML: {error.problem}", hint))
    except yaml.YAMLError:
        report(
            Problem("encoding", Place(document.file), "this file holds control characters", "Save it as UTF-8 text.")
        )
    except _Refused:
        pass
    return None
