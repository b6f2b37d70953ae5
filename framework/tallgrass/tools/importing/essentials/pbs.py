"""Reads PBS files into sections whose lines know where they stand."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tallgrass.tools.importing.notes import Broken, Loss, Note, Source

_HEADING = re.compile(r"\[(.*)\]")
_DAMAGED_HEADING = re.compile(r"(?=\[|\w+\]$)\[?([^]]*).*")
_PAIR = re.compile(r"(\w+)\s*=(.*)")


def as_id(name: str) -> str:
    """The id that a name of the project's has in the pack. A number stays as it is."""
    word = re.sub(r"\W", "_", unicodedata.normalize("NFC", name).lower())
    return f"_{word}" if word[:1].isdecimal() and not word.isdecimal() else word


def without_placeholders(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


class Line(NamedTuple):
    key: str
    """Empty for a line with no `=`, as in a table of encounters."""
    value: str
    source: Source

    def parts(self) -> list[str]:
        """The value, split at commas outside quotes. Raises `Broken`."""
        escape = "\\" if '\\"' in self.value else None
        try:
            row = next(csv.reader([self.value], skipinitialspace=True, escapechar=escape))
        except csv.Error as error:
            raise Broken(self.source, "a line cannot be split at its commas", str(error)) from None
        return [each.strip() for each in row]

    def text(self) -> str:
        """The value as text, without any quotes around the whole of it."""
        is_quoted = re.fullmatch(r'"((?:[^"\\]|\\.)*)"', self.value)
        return is_quoted[1].replace('\\"', '"') if is_quoted else self.value

    def ids(self) -> list[str]:
        return [as_id(each) for each in self.parts() if each]

    def whole(self, text: str | None = None) -> int:
        """The value, or that part of it, as a whole number. Raises `Broken`."""
        if not re.fullmatch(r"[-+]?[0-9]{1,12}", text := self.value if text is None else text):
            raise Broken(self.source, "expected a whole number", f"{self.key} has '{text}'".strip())
        return int(text)

    def truth(self) -> bool:
        """Raises `Broken`."""
        if (word := self.value.lower()) not in ("1", "true", "yes", "y", "t", "0", "false", "no", "n", "f"):
            raise Broken(self.source, "expected true or false", f"{self.key} has '{self.value}'")
        return word in ("1", "true", "yes", "y", "t")


@dataclass
class Section:
    """Keys match in any letter case. It remembers which lines were asked for, so that the others can be reported."""

    name: str
    source: Source
    lines: list[Line] = field(default_factory=list)
    _asked: set[str] = field(default_factory=set)

    @property
    def id(self) -> str:
        return self.name.lower()

    def all(self, key: str) -> list[Line]:
        self._asked.add(key.lower())
        return [each for each in self.lines if each.key.lower() == key.lower()]

    def get(self, key: str) -> Line | None:
        """The last line with this key, unless its value is empty."""
        return next((each for each in self.all(key)[-1:] if each.value), None)

    def need(self, key: str) -> Line:
        """Raises `Broken`."""
        if not (line := self.get(key)):
            raise Broken(self.source, f"a section has no {key}")
        return line

    def text(self, key: str, default: str = "") -> str:
        return line.text() if (line := self.get(key)) else default

    def words(self, key: str, default: str = "") -> str:
        """Text for players, in which a brace stays a brace."""
        return without_placeholders(self.text(key, default))

    def ids(self, key: str) -> list[str]:
        return line.ids() if (line := self.get(key)) else []

    def whole(self, key: str, default: int) -> int:
        """Raises `Broken`."""
        return line.whole() if (line := self.get(key)) else default

    def unasked(self) -> list[Line]:
        return [each for each in self.lines if each.key.lower() not in self._asked]


def decoded(name: str, data: bytes) -> tuple[str, list[Note]]:
    """A file's text, and a note on each line that is not UTF-8."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    lines, notes = [], []
    for number, line in enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace"))
            cause = "a line is not UTF-8, and was read as Windows-1252"
            notes.append(Note(Loss.APPROXIMATED, Source(name, number), cause, lines[-1].strip()[:60]))
    return "\n".join(lines), notes


def lines_of(name: str, whole: str) -> Iterator[tuple[Source, str]]:
    """The lines that are not blank, without comments. Essentials ends a line at any `#`, even inside quotes."""
    for number, line in enumerate(whole.split("\n"), 1):
        if text := line.partition("#")[0].strip():
            yield Source(name, number), text


def sections_of(name: str, whole: str) -> Iterator[Section]:
    """Lines before the first heading come as a section with no name."""
    section = Section("", Source(name, 1))
    for source, text in lines_of(name, whole):
        if heading := _HEADING.fullmatch(text) or _DAMAGED_HEADING.fullmatch(text):
            yield from [section] * bool(section.name or section.lines)
            section = Section(heading[1].strip(), source)
            # The mistake is this section's. Left as a line of the one before, it would cost that one too.
            section.lines += [Line("", text, source)] * (heading.re is _DAMAGED_HEADING or not section.name)
        elif pair := _PAIR.fullmatch(text):
            section.lines.append(Line(pair[1], pair[2].strip(), source))
        else:
            section.lines.append(Line("", text, source))
    yield from [section] * bool(section.name or section.lines)
