"""Splits an `.art` file into blocks, lines and words that remember where they stand."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tallgrass.model.problems import Place, Problem

CODE = "bad-art"


class ArtError(Exception):
    """A mistake that ends the block in which it is found."""

    def __init__(self, place: Place, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.problem = Problem(CODE, place, message, hint)


class Word(NamedTuple):
    text: str
    place: Place

    def after(self, count: int) -> "Word":
        """What is left without the first `count` characters."""
        return Word(self.text[count:], self.place._replace(column=self.place.column + count))


Line = list[Word]


@dataclass
class Block:
    """A line at the margin, and the indented lines below it."""

    head: Line
    body: list[Line] = field(default_factory=list)


def read_blocks(text: str, file: str) -> list[Block]:
    blocks: list[Block] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = [Word(match[0], Place(file, number, match.start() + 1)) for match in re.finditer(r"\S+", raw)]
        if not line or line[0].text.startswith("#"):
            continue
        if blocks and raw[0].isspace():
            blocks[-1].body.append(line)
        else:
            blocks.append(Block(line))
    return blocks
