"""Mistakes in content, each with its place and cause."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple


class GuessedFile(str):
    """The file's name in the places of a value whose key was misspelt, and is read as the nearest known one."""


class Place(NamedTuple):
    """A point in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake. `docs/problems.md` lists the codes."""

    code: str
    place: Place
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"

    @property
    def follows(self) -> bool:
        """Whether it may only follow from another mistake, which is reported, so that it is not worth showing."""
        return self.code == "excused" or isinstance(self.place.file, GuessedFile)


class TextError(Exception):
    """A mistake at an offset inside a piece of text; whoever knows where the text stands makes it a `Problem`."""

    def __init__(self, message: str, offset: int = 0, hint: str = "", code: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.offset = offset
        self.hint = hint
        self.code = code


class UserError(Exception):
    """Something the user can put right, told in a sentence instead of a traceback."""


def suggest(word: str, known: Iterable[str], *, most: int = 12) -> str:
    """A hint that names the nearest known word, or else lists some."""
    options = list(dict.fromkeys(known))
    by_lower = {option.lower(): option for option in options}
    if close := get_close_matches(unicodedata.normalize("NFKC", word).lower(), by_lower, n=1):
        return f"Did you mean '{by_lower[close[0]]}'?"
    if not options:
        return ""
    return f"Choose from: {', '.join(options[:most])}{', …' if len(options) > most else '.'}"
