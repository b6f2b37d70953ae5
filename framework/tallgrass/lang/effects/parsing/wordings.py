"""Expands the wordings that phrases declare into runs of words and slots."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

_PIECE = re.compile(r"\{[^}]*\}|\\.|[()\[\]|]|[^\s(){}\[\]|\\]+")


class Slot(NamedTuple):
    name: str
    form: str
    fixed: str | None = None


Run = tuple[str, ...]
"""The alternative spellings of one sequence of plain words."""
Part = Run | Slot


def _slot(piece: str) -> Slot:
    body, _, fixed = piece[1:-1].partition("=")
    name, _, form = body.partition(":")
    return Slot(name.rstrip("?"), form or name, fixed or None)


def _join(left: tuple[Part, ...], right: tuple[Part, ...]) -> tuple[Part, ...]:
    if left and right and not isinstance(left[-1], Slot) and not isinstance(right[0], Slot):
        run = tuple(f"{first} {second}".strip() for first, second in product(left[-1], right[0]))
        return (*left[:-1], run, *right[1:])
    return left + right


def _choices(pieces: Iterator[str], optional: bool = False) -> list[tuple[Part, ...]]:
    done: list[tuple[Part, ...]] = [()] if optional else []
    current: list[tuple[Part, ...]] = [()]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            done, current = done + current, [()]
            continue
        following: list[tuple[Part, ...]]
        if piece in "([":
            following = _choices(pieces, optional=piece == "[")
        else:
            following = [(_slot(piece) if piece[0] == "{" else (piece.removeprefix("\\"),),)]
        current = [_join(left, right) for left in current for right in following]
    done += current
    # Choices of plain words become one run, and so one terminal, which keeps the grammar small.
    with_slots = [parts for parts in done if any(isinstance(part, Slot) for part in parts)]
    plain = tuple(str(words) for parts in done if parts not in with_slots for words in (parts[0] if parts else ("",)))
    return with_slots + ([(plain,)] if plain else [])


def expand(wording: str) -> list[tuple[Part, ...]]:
    """Each sequence of runs and slots that a wording allows."""
    return [tuple(part for part in parts if part != ("",)) for parts in _choices(iter(_PIECE.findall(wording)))]


def spellings(wording: str) -> Run:
    """Each way to write a wording that has no slots."""
    return tuple(str(words) for parts in expand(wording) for words in (parts[0] if parts else ("",)))
