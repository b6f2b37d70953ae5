"""Finds the terminals that can start at a word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from tallgrass.lang.effects.tokens.words import split_words


class Match(NamedTuple):
    """A terminal that covers the words from `start` up to `end`."""

    terminal: str
    start: int
    end: int
    value: Any = None


@lru_cache(maxsize=8192)
def _stems(piece: str) -> tuple[str, ...]:
    return tuple(word.stem for word in split_words(piece))


class _Fork:
    """A trie node: the meanings of the words read so far, and a child for each next word."""

    __slots__ = ("meanings", "onward")

    def __init__(self) -> None:
        self.meanings: dict[str, list[Any]] = {}
        self.onward: dict[str, _Fork] = {}


class Lexicon:
    """A trie that maps word sequences to terminals and their values."""

    def __init__(self) -> None:
        self._root = _Fork()
        self._unfiled: dict[str, list[tuple[str, str, Any]]] = defaultdict(list)
        """Spellings not yet in the trie, by first word. Most are never needed, so they are inserted on demand."""
        self.written: dict[str, list[str]] = defaultdict(list)
        """Each terminal's spellings, for hints."""
        self.silent: dict[str, Any] = {}
        """The terminals that may be left unwritten, with the value that they then have."""

    def add(self, terminal: str, spelling: str, value: Any = None) -> None:
        for piece in spelling.split():
            if stems := _stems(piece):
                self.written[terminal].append(spelling)
                self._unfiled[stems[0]].append((terminal, spelling, value))
                return
        self.silent[terminal] = value

    @cached_property
    def stems(self) -> dict[str, str]:
        """Every stem of its spellings, with a word that has it. Only to be read once the lexicon is complete."""
        pieces = {piece for spellings in self.written.values() for piece in " ".join(spellings).lower().split()}
        return {word.stem: word.text for piece in sorted(pieces, reverse=True) for word in split_words(piece)}

    def matches(self, stems: Sequence[str], start: int) -> Iterator[Match]:
        """Each terminal that matches at `start`. If its words have several values, the match holds a list of them."""
        for unfiled in self._unfiled.pop(stems[start], ()):
            self._file(*unfiled)
        fork = self._root
        for at in range(start, len(stems)):
            if stems[at] not in fork.onward:
                return
            fork = fork.onward[stems[at]]
            for terminal, values in fork.meanings.items():
                yield Match(terminal, start, at + 1, values[0] if len(values) == 1 else values)

    def _file(self, terminal: str, spelling: str, value: Any) -> None:
        fork = self._root
        for piece in spelling.split():
            for stem in _stems(piece):
                fork = fork.onward.get(stem) or fork.onward.setdefault(stem, _Fork())
        values = fork.meanings.setdefault(terminal, [])
        if value not in values:
            values.append(value)
