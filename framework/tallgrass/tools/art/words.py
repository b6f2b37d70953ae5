"""A word of an `.art` or `.model` file with its place, and the error that both formats raise."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tallgrass.model.ids import respelled
from tallgrass.model.problems import Place, Problem, suggest

CODE = "bad-art"
NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)")
_LONGEST_QUOTE = 80


class ArtError(Exception):
    """A mistake that ends the block or statement in which it is found."""

    def __init__(self, place: Place, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.problem = Problem(CODE, place, message, hint)


class Word(NamedTuple):
    """Text and where it starts. `str()` quotes it for messages, and its readers raise `ArtError`."""

    text: str
    place: Place
    values: tuple["Word", ...] = ()
    """The items, if this is a list option: `key=(one two)`."""

    def __str__(self) -> str:
        return repr(self.text if len(self.text) <= _LONGEST_QUOTE else self.text[:_LONGEST_QUOTE] + "…")

    def error(self, message: str, hint: str = "") -> ArtError:
        return ArtError(self.place, message, hint)

    def slice(self, start: int, end: int | None = None) -> "Word":
        return Word(self.text[start:end], self.place._replace(column=self.place.column + start))

    def one_of(self, kind: str, known: Collection[str]) -> str:
        """The known name that this is, in any letter case."""
        if (name := respelled(self.text, known)) not in known:
            raise UnknownName(self, kind, known)
        return name

    def number(self, least: float, most: float) -> float:
        if not NUMBER.fullmatch(self.text):
            raise self.error(f"{self} is not a number", "Write numbers like 4, -2 or 0.5, with no space after a comma.")
        if not least <= float(self.text) <= most:
            raise self.error(f"{self} is out of range", f"Use a number from {least:g} to {most:g}.")
        return float(self.text)

    def integer(self, least: int, most: int) -> int:
        if not NUMBER.fullmatch(self.text) or float(self.text) % 1:
            raise self.error(f"{self} is not a whole number", f"Use one from {least} to {most}.")
        return int(self.number(least, most))


class UnknownName(ArtError):
    """A reference to something that is not declared."""

    def __init__(self, word: Word, kind: str, known: Collection[str]) -> None:
        hint = suggest(word.text, known, most=40) or f"Declare the {kind} above this line."
        super().__init__(word.place, f"there is no {kind} {word}", hint)
        self.name = word.text
