"""Reads the values on one line of an `.art` file."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from tallgrass.model.ids import respelled
from tallgrass.model.problems import suggest
from tallgrass.tools.art.budget import Budget
from tallgrass.tools.art.canvas import Pixels
from tallgrass.tools.art.colours import Palette, Rgba
from tallgrass.tools.art.source import ArtError, Line, Word

MAX_SIDE = 1024
_NUMBER = r"-?[0-9]{1,4}(?:\.[0-9]{1,4})?"
Point = tuple[float, float]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class AlreadyReported(Exception):
    """A block needs a picture that had a mistake of its own."""


@dataclass
class Workspace:
    """What the blocks so far have made. A picture with a mistake is None."""

    palette: Palette = field(default_factory=Palette)
    pictures: dict[str, Pixels | None] = field(default_factory=dict)
    budget: Budget = field(default_factory=Budget)


class Arguments:
    """Takes a line's words in order, and its `key=value` options and flags by name. Raises `ArtError`."""

    def __init__(self, line: Line, workspace: Workspace) -> None:
        self.workspace = workspace
        self.place = line[0].place
        self._end = line[-1].after(len(line[-1].text)).place
        self._words = list(line)
        self._options: list[str] = []

    def word(self, expected: str) -> Word:
        if not self._words:
            raise ArtError(self._end, f"expected {expected} here")
        return self._words.pop(0)

    def choice(self, kind: str, known: Collection[str]) -> str:
        word = self.word(f"a {kind}")
        if (chosen := respelled(word.text, known)) not in known:
            raise ArtError(word.place, f"there is no {kind} '{word.text}'", suggest(word.text, known))
        return chosen

    def colour(self) -> Rgba:
        return self.workspace.palette.colour(self.word("a colour"))

    def picture(self) -> Pixels:
        picture = self.workspace.pictures[self.choice("picture", self.workspace.pictures)]
        if picture is None:
            raise AlreadyReported
        return picture

    def number(self, least: int = -MAX_SIDE, most: int = MAX_SIDE) -> int:
        word = self.word("a number")
        if not (re.fullmatch(r"-?[0-9]{1,6}", word.text) and least <= int(word.text) <= most):
            raise ArtError(word.place, f"expected a whole number from {least} to {most}, not '{word.text}'")
        return int(word.text)

    def point(self) -> Point:
        word = self.word("a point such as 4,12")
        if not (match := re.fullmatch(f"({_NUMBER}),({_NUMBER})", word.text)):
            raise ArtError(word.place, f"expected two numbers such as 4,12, not '{word.text}'")
        return float(match[1]), float(match[2])

    def points(self, least: int) -> list[Point]:
        points = [self.point() for _ in range(least)]
        while self._words and re.match(_NUMBER, self._words[0].text):
            points.append(self.point())
        return points

    def size(self, most: int = MAX_SIDE) -> tuple[int, int]:
        word = self.word("a size such as 16x16")
        match = re.fullmatch(r"([1-9][0-9]{0,3})x([1-9][0-9]{0,3})", word.text.lower())
        if not match or max(int(match[1]), int(match[2])) > most:
            raise ArtError(word.place, f"expected a size from 1x1 to {most}x{most}, not '{word.text}'")
        return int(match[1]), int(match[2])

    def box(self) -> Box:
        x, y = self.point()
        return Box(round(x), round(y), *self.size())

    def option(self, key: str) -> "Arguments | None":
        """The value of `key=value`, to be read like a line of one word."""
        self._options.append(f"{key}=")
        for word in self._words:
            if word.text.lower().startswith(f"{key}="):
                self._words.remove(word)
                return Arguments([word.after(len(key) + 1)], self.workspace)
        return None

    def setting(self, key: str, default: int, least: int = 0, most: int = MAX_SIDE) -> int:
        value = self.option(key)
        return value.number(least, most) if value else default

    def flag(self, name: str) -> bool:
        self._options.append(name)
        count = len(self._words)
        self._words = [word for word in self._words if word.text.lower() != name]
        return len(self._words) < count

    def spend(self, pixels: float, times: int = 1) -> None:
        """This line is about to go over so many pixels, so many times."""
        self.workspace.budget.spend(self.place, pixels, times)

    def finish(self) -> None:
        """Refuses whatever has not been read."""
        if self._words:
            word = self._words[0]
            raise ArtError(word.place, f"'{word.text}' does not belong on this line", suggest(word.text, self._options))
