"""Mistakes in content, each with its place and cause."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple


class GuessedFile(str):
    """A file name that marks a `Place` as inside a value whose misspelt key was read as the nearest known one."""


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
        """Whether this may be a side effect of another reported mistake, and so is not worth showing."""
        return self.code == "excused" or isinstance(self.place.file, GuessedFile)


class TextError(Exception):
    """A mistake at an offset in a piece of text. A caller that knows the text's place turns it into a `Problem`."""

    def __init__(self, message: str, offset: int = 0, hint: str = "", code: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.offset = offset
        self.hint = hint
        self.code = code

    def for_user(self) -> "UserError":
        """The same as a sentence, for text that came from a command or a program and so has no place in a file."""
        return UserError(f"{self.message[0].upper()}{self.message[1:]}. {self.hint}".strip())


class UserError(Exception):
    """An error that the user can fix, shown as a message instead of a traceback."""


def suggest(word: str, known: Iterable[str], *, most: int = 12) -> str:
    """A hint that names the nearest known word, or else lists some."""
    options = list(dict.fromkeys(known))
    by_lower = {option.lower(): option for option in options}
    if close := get_close_matches(unicodedata.normalize("NFKC", word).lower(), by_lower, n=1):
        return f"Did you mean '{by_lower[close[0]]}'?"
    if not options:
        return ""
    return f"Choose from: {', '.join(options[:most])}{', …' if len(options) > most else '.'}"
