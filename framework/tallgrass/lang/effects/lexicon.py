"""Finds the terminals that can start at a word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tallgrass.lang.effects.words import Word, split_words


class Match(NamedTuple):
    """A terminal that covers the words from `start` up to `end`."""

    terminal: str
    start: int
    end: int
    value: Any = None


@lru_cache(maxsize=8192)
def _stems(piece: str) -> tuple[str, ...]:
    return tuple(word.stem for word in split_words(piece))


class Lexicon:
    """Stretches of words, and what each stands for."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], dict[str, list[Any]]] = {}
        self._longest: dict[str, int] = {}
        self.written: dict[str, list[str]] = defaultdict(list)
        """Each terminal's spellings, for hints."""
        self.silent: dict[str, Any] = {}
        """The terminals that may be left unwritten, with the value that they then have."""

    def add(self, terminal: str, spelling: str, value: Any = None) -> None:
        stems = tuple(stem for piece in spelling.split() for stem in _stems(piece))
        if not stems:
            self.silent[terminal] = value
            return
        self.written[terminal].append(spelling)
        self._longest[stems[0]] = max(len(stems), self._longest.get(stems[0], 0))
        values = self._meanings.setdefault(stems, {}).setdefault(terminal, [])
        if value not in values:
            values.append(value)

    def matches(self, words: Sequence[Word], start: int) -> Iterator[tuple[str, int, list[Any]]]:
        """Each terminal that starts here, with its end and the values that those words have."""
        stems = tuple(word.stem for word in words[start : start + self._longest.get(words[start].stem, 0)])
        for length in range(len(stems), 0, -1):
            for terminal, values in self._meanings.get(stems[:length], {}).items():
                yield terminal, start + length, values
