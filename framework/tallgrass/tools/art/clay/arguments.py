"""Reads a statement's arguments as numbers, points and names, or raises `Mistake` at the word that is wrong."""

import re
from collections.abc import Collection, Mapping

import numpy as np

from tallgrass.model.problems import suggest
from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.palette import Rgb
from tallgrass.tools.art.clay.space import Floats, rotation
from tallgrass.tools.art.clay.syntax import Mistake, Word

_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)")
_HEX = re.compile(r"#?([0-9a-fA-F]{6})")

ANGLES = ("turn", "nod", "tilt")


class UnknownName(Mistake):
    """A reference to something that is not declared."""

    def __init__(self, word: Word, kind: str, known: Collection[str]) -> None:
        hint = suggest(word.text, known) or f"Declare the {kind} above this line."
        super().__init__(f"There is no {kind} {word}.", hint, word.line, word.column)
        self.name = word.text


def one_of(word: Word, kind: str, known: Collection[str]) -> str:
    if word.text not in known:
        raise UnknownName(word, kind, known)
    return word.text


def read_number(word: Word, least: float, most: float) -> float:
    if not _NUMBER.fullmatch(word.text):
        raise word.mistake(f"{word} is not a number.", "Write numbers like 4, -2 or 0.5, with no space after a comma.")
    if not least <= float(word.text) <= most:
        raise word.mistake(f"{word} is out of range.", f"Use a number from {least:g} to {most:g}.")
    return float(word.text)


def _read_triple(word: Word, least: float, most: float) -> Floats:
    numbers = [read_number(piece, least, most) for piece in word.split(",")]
    if len(numbers) != 3:
        raise word.mistake(f"{word} is not three numbers.", "Write x,y,z with no spaces, as in 0,12,-3.")
    return np.array(numbers)


class Arguments:
    """The flags and `key=value` pairs of one statement. An argument with no default is required."""

    def __init__(self, keyword: Word, flags: list[Word], pairs: list[tuple[Word, list[Word]]]) -> None:
        self.keyword = keyword
        self._flags = flags
        self._pairs = pairs
        self._values = {key.text: values for key, values in pairs}

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def allow(self, *keys: str, flags: Collection[str] = ()) -> None:
        """Call this first, so that a misspelt argument is reported as such rather than as a missing one."""
        seen = set()
        for key, _ in self._pairs:
            if key.text in flags:
                raise key.mistake(f"{key} takes no value.", f"Write just {key}, or leave it out.")
            if key.text not in keys:
                hint = suggest(key.text, keys, most=20) or "Remove it."
                raise key.mistake(f"{self.keyword} has no argument {key}.", hint)
            if key.text in seen:
                raise key.mistake(f"{key} is given twice.", "Remove one of them.")
            seen.add(key.text)
        for flag in self._flags:
            if flag.text not in flags:
                hint = suggest(flag.text, [*flags, *(f"{key}=" for key in keys)], most=20) or "Remove it."
                if "," in flag.text or _NUMBER.fullmatch(flag.text):
                    hint = "Put no space after a comma, and put a list in brackets: key=(one two)."
                raise flag.mistake(f"{self.keyword} does not understand {flag}.", hint)

    def flag(self, name: str) -> bool:
        return any(flag.text == name for flag in self._flags)

    def words(self, key: str, least: int, most: int) -> list[Word]:
        if key not in self:
            raise self.keyword.mistake(f"{self.keyword} needs '{key}'.", f"Add {key}=… to this statement.")
        values = self._values[key]
        if not least <= len(values) <= most:
            hint = "Give it one." if most == 1 else f"Give it {least} to {most}, as in {key}=(one two)."
            raise values[0].mistake(f"'{key}' has too {'few' if len(values) < least else 'many'} values.", hint)
        return values

    def word(self, key: str) -> Word:
        return self.words(key, 1, 1)[0]

    def number(self, key: str, least: float, most: float, default: float | None = None) -> float:
        return default if default is not None and key not in self else read_number(self.word(key), least, most)

    def count(self, key: str, least: int, most: int, default: int | None = None) -> int:
        number = self.number(key, least, most, default)
        if number % 1:
            raise self.word(key).mistake(f"'{key}' is not a whole number.", f"Use one from {least} to {most}.")
        return int(number)

    def length(self, key: str, default: float | None = None) -> float:
        return self.number(key, limits.SMALLEST, limits.LARGEST, default)

    def lengths(self, key: str, count: int) -> Floats:
        """A length for each of `count` points, or one for them all."""
        words = self.words(key, 1, limits.POINTS)
        if len(words) not in (1, count):
            raise words[0].mistake(f"'{key}' has {len(words)} values for {count} points.", f"Give it 1 or {count}.")
        return np.resize([read_number(word, limits.SMALLEST, limits.LARGEST) for word in words], count)

    def extent(self, key: str) -> Floats:
        """A length along each axis, or one for all three."""
        word = self.word(key)
        if "," in word.text:
            return _read_triple(word, limits.SMALLEST, limits.LARGEST)
        return np.full(3, self.length(key))

    def point(self, key: str) -> Floats:
        return _read_triple(self.word(key), -limits.REACH, limits.REACH)

    def points(self, key: str, least: int) -> Floats:
        words = self.words(key, least, limits.POINTS)
        return np.array([_read_triple(word, -limits.REACH, limits.REACH) for word in words])

    def ends(self) -> tuple[Floats, Floats]:
        start, end = self.point("from"), self.point("to")
        if np.linalg.norm(end - start) < limits.SMALLEST:
            raise self.word("to").mistake("'from' and 'to' are at the same place.", "Move one of them.")
        return start, end

    def rotation(self) -> Floats:
        return rotation(*(self.number(angle, -360, 360, 0) for angle in ANGLES))

    def choice(self, key: str, known: Collection[str], default: str | None = None) -> str:
        return default if default is not None and key not in self else one_of(self.word(key), key, known)

    def colour(self, key: str, colours: Mapping[str, int]) -> int:
        return colours[one_of(self.word(key), "colour", colours)]

    def rgb(self, key: str) -> Rgb:
        word = self.word(key)
        if not (digits := _HEX.fullmatch(word.text)):
            raise word.mistake(f"{word} is not a colour.", "Write six hexadecimal digits, as in ff7a2e.")
        red, green, blue = bytes.fromhex(digits[1])
        return red, green, blue
