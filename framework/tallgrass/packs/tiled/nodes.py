"""The node tree that both of Tiled's formats are read into. It has the structure of the XML."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Any

from tallgrass.model.problems import Place, Problem
from tallgrass.packs.read.documents import Document, Entry

MAX_NODES = 300_000
MAX_NUMBER = 10_000_000
RESAVE_HINT = "Open the file in Tiled and save it again."
Rgba = tuple[int, int, int, int]


class Refused(Exception):
    """Abandons the part of the map that is being read."""

    def __init__(self, code: str, place: Place, message: str, hint: str = RESAVE_HINT) -> None:
        super().__init__(message)
        self.problem = Problem(code, place, message, hint)


class Lines:
    """Turns offsets in a document into lines and columns."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.starts = [0, *(match.end() for match in re.finditer("\n", document.text))]

    def entry(self, value: Any, offset: int) -> Entry:
        line = bisect_right(self.starts, offset) - 1
        return Entry(value, self.document, line, offset - self.starts[line])

    def place(self, offset: int) -> Place:
        return self.entry(None, offset).place


@dataclass(slots=True, eq=False)
class Node:
    tag: str
    lines: Lines
    offset: int
    attributes: dict[str, str] = field(default_factory=dict)
    offsets: dict[str, int] = field(default_factory=dict)
    """Where each attribute's value starts."""
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def all(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Node | None":
        return next((child for child in self.children if child.tag == tag), None)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def entry(self, value: Any, attribute: str = "") -> Entry:
        return self.lines.entry(value, self.offsets.get(attribute, self.offset))

    def place(self, attribute: str = "") -> Place:
        return self.entry(None, attribute).place

    def number(
        self, name: str, default: float | None = None, least: int = -MAX_NUMBER, most: int = MAX_NUMBER
    ) -> float:
        if name not in self.attributes:
            if default is None:
                raise Refused("bad-map", self.place(), f"this {self.tag} has no '{name}'")
            return default
        try:
            if least <= (number := float(self.attributes[name])) <= most:
                return number
        except ValueError:
            pass
        raise Refused("bad-map", self.place(name), f"'{name}' must be a number from {least} to {most}")

    def whole(self, name: str, default: int | None = None, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int:
        return int(self.number(name, default, least, most))

    def flag(self, name: str, default: bool = False) -> bool:
        return self.attributes[name] not in ("0", "false") if name in self.attributes else default

    def colour(self, name: str) -> Rgba | None:
        if not (digits := self.get(name).removeprefix("#")):
            return None
        try:
            alpha, red, green, blue = bytes.fromhex(f"ff{digits}" if len(digits) == 6 else digits)
        except ValueError:
            raise Refused("bad-map", self.place(name), f"'{name}' must be a colour, such as #7cc864") from None
        return red, green, blue, alpha
