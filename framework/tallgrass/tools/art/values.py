"""Reads the value types of `.art` files: colours, pictures, points, sizes and boxes."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tallgrass.tools.art.arguments import Arguments
from tallgrass.tools.art.budget import Budget
from tallgrass.tools.art.canvas import Pixels
from tallgrass.tools.art.colours import Palette, Rgba
from tallgrass.tools.art.source import Line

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
    """The colours, pictures and cost of the blocks read so far. A picture with a mistake is None."""

    palette: Palette = field(default_factory=Palette)
    pictures: dict[str, Pixels | None] = field(default_factory=dict)
    budget: Budget = field(default_factory=Budget)


class ArtArguments(Arguments):
    """One line, whose values are positional."""

    def __init__(self, line: Line, workspace: Workspace) -> None:
        super().__init__(line[0], line[1:])
        self.workspace = workspace

    def colour(self, key: str = "") -> Rgba:
        """The next word, or the value of the option `key`."""
        return self.workspace.palette.colour(self.value(key) if key else self.take("a colour"))

    def colours(self, least: int) -> list[Rgba]:
        """The words up to the first option."""
        colours = [self.colour() for _ in range(least)]
        while self._words and "=" not in self._words[0].text:
            colours.append(self.colour())
        return colours

    def picture(self) -> Pixels:
        picture = self.workspace.pictures[self.take("a picture").one_of("picture", self.workspace.pictures)]
        if picture is None:
            raise AlreadyReported
        return picture

    def coordinate(self) -> int:
        return self.take("a number").integer(-MAX_SIDE, MAX_SIDE)

    def point(self) -> Point:
        word = self.take("a point such as 4,12")
        if not (match := re.fullmatch(f"({_NUMBER}),({_NUMBER})", word.text)):
            raise word.error(f"expected two numbers such as 4,12, not {word}")
        return float(match[1]), float(match[2])

    def points(self, least: int) -> list[Point]:
        points = [self.point() for _ in range(least)]
        while self._words and re.match(_NUMBER, self._words[0].text):
            points.append(self.point())
        return points

    def size(self, most: int = MAX_SIDE) -> tuple[int, int]:
        word = self.take("a size such as 16x16")
        match = re.fullmatch(r"([1-9][0-9]{0,3})x([1-9][0-9]{0,3})", word.text.lower())
        if not match or max(int(match[1]), int(match[2])) > most:
            raise word.error(f"expected a size from 1x1 to {most}x{most}, not {word}")
        return int(match[1]), int(match[2])

    def box(self) -> Box:
        x, y = self.point()
        return Box(round(x), round(y), *self.size())

    def spend(self, pixels: float, times: int = 1) -> None:
        """Charges the budget for `times` passes over `pixels`, before they are drawn."""
        self.workspace.budget.spend(self.keyword.place, pixels, times)
