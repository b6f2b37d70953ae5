"""Reads the value types of `.model` files: triples, lengths, rotations and colours."""

import re
from collections.abc import Mapping

import numpy as np

from tallgrass.tools.art.arguments import Arguments
from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.palette import Rgb
from tallgrass.tools.art.clay.space import Floats, rotation
from tallgrass.tools.art.words import Word

_HEX = re.compile(r"#?([0-9a-fA-F]{6})")

ANGLES = ("turn", "nod", "tilt")


def _read_triple(word: Word, least: float, most: float) -> Floats:
    numbers = [word.slice(*piece.span(1)).number(least, most) for piece in re.finditer(r"([^,]*),", f"{word.text},")]
    if len(numbers) != 3:
        raise word.error(f"{word} is not three numbers", "Write x,y,z with no spaces, as in 0,12,-3.")
    return np.array(numbers)


def read_rgb(word: Word) -> Rgb:
    if not (digits := _HEX.fullmatch(word.text)):
        raise word.error(f"{word} is not a colour", "Write six hexadecimal digits, as in ff7a2e.")
    red, green, blue = bytes.fromhex(digits[1])
    return red, green, blue


class ModelArguments(Arguments):
    """One statement, whose values are all options."""

    stray_number_hint = "Put no space after a comma, and put a list in brackets: key=(one two)."

    def length(self, key: str, default: float | None = None) -> float:
        return self.number(key, limits.SMALLEST, limits.LARGEST, default)

    def lengths(self, key: str, count: int) -> Floats:
        """A length for each of `count` points, or one for them all."""
        words = self.values(key, 1, limits.POINTS)
        if len(words) not in (1, count):
            raise words[0].error(f"'{key}' has {len(words)} values for {count} points", f"Give it 1 or {count}.")
        return np.resize([word.number(limits.SMALLEST, limits.LARGEST) for word in words], count)

    def extent(self, key: str) -> Floats:
        """A length along each axis, or one for all three."""
        word = self.value(key)
        if "," in word.text:
            return _read_triple(word, limits.SMALLEST, limits.LARGEST)
        return np.full(3, self.length(key))

    def triple(self, key: str, least: float, most: float) -> Floats:
        return _read_triple(self.value(key), least, most)

    def _point(self, word: Word) -> Floats:
        return _read_triple(word, -limits.REACH, limits.REACH)

    def point(self, key: str) -> Floats:
        return self._point(self.value(key))

    def points(self, key: str, least: int) -> Floats:
        return np.array([self._point(word) for word in self.values(key, least, limits.POINTS)])

    def ends(self) -> tuple[Floats, Floats]:
        start, end = self.point("from"), self.point("to")
        if np.linalg.norm(end - start) < limits.SMALLEST:
            raise self.value("to").error("'from' and 'to' are at the same place", "Move one of them.")
        return start, end

    def rotation(self) -> Floats:
        return rotation(*(self.number(angle, -360, 360, 0) for angle in ANGLES))

    def colour(self, key: str, colours: Mapping[str, int]) -> int:
        return colours[self.value(key).one_of("colour", colours)]

    def rgb(self, key: str) -> Rgb:
        return read_rgb(self.value(key))
