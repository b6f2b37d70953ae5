"""The patterns of paraphrase rules, and how they match words.

A pattern is a wording (see `Phrase`), in which articles and verb endings never matter, with these additions:

    {STAT}, {SHARE}    any terminal of the grammar; a digit after a name tells two slots apart, as in {STAT2}
    {HAZARD}           a {FIELD} that is a hazard
    {stats}            a pattern that a rule file has named
    {verb:a|b}         any pattern, under a name
    {any}              one or more words of a clause, as few as will do; in {any!other}, none starts an `other`
    "attacks"          a word exactly as written, and with the article given, as in "the creature"
    ^  $               the start and the end of a clause, which a semicolon also marks
    !x  ?x  <x  !<x    x does not come next; x comes next; x comes just before; x does not come just before
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tallgrass.lang.effects.tokens.lexicon import Match
from tallgrass.lang.effects.tokens.words import Word, split_words

_PIECE = re.compile(r'\{\w+:|\{[\w!]+\}|"[^"]+"|\\.|!<|[()\[\]|}^$!?<]|[^\s(){}\[\]|\\"]+')
LONGEST_LOOK_BACK = 6
Slots = Mapping[str, tuple[int, int]]
Found = Iterator[tuple[int, Slots]]


@dataclass
class Sentence:
    """Words to match, with what the grammar and the packs can make of them."""

    words: Sequence[Word]
    terminals_at: Callable[[int], Sequence[Match]]
    """Longest first."""
    stops: frozenset[int]
    """The positions of full stops and semicolons."""
    names: frozenset[int]
    """The positions of words in capitalised names, which only a slot can match."""
    stems: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        self.stems = frozenset(stem for word in self.words for stem in (word.stem, *word.others))


class Pattern(NamedTuple):
    match: Callable[[Sentence, int, Slots], Found]
    """Yields each way to match from a position, best first: where it ends, and the span of each slot."""
    needs: tuple[frozenset[str], ...] = ()
    """Only a sentence with a stem from each of these can match."""


def _literal(stem: str, text: str = "", article: str = "") -> Pattern:
    def match(sentence: Sentence, at: int, slots: Slots) -> Found:
        word = sentence.words[at] if at < len(sentence.words) and at not in sentence.names else None
        fits = word and (word.stem == stem or stem in word.others)
        if word and fits and (not text or word.text.lower() == text) and (not article or word.article == article):
            yield at + 1, slots

    return Pattern(match, (frozenset({stem}),))


def _terminal(name: str) -> Pattern:
    def match(sentence: Sentence, at: int, slots: Slots) -> Found:
        return ((each.end, slots) for each in sentence.terminals_at(at) if each.terminal == name)

    return Pattern(match)


def _then(first: Pattern, rest: Pattern) -> Pattern:
    def match(sentence: Sentence, at: int, slots: Slots) -> Found:
        for middle, filled in first.match(sentence, at, slots):
            yield from rest.match(sentence, middle, filled)

    return Pattern(match, first.needs + rest.needs)


def _where(holds: Callable[[Sentence, int], bool]) -> Pattern:
    return Pattern(lambda sentence, at, slots: iter([(at, slots)] if holds(sentence, at) else ()))


_NOTHING = _where(lambda sentence, at: True)
_ANCHORS = {
    "^": _where(lambda sentence, at: at - 1 in sentence.stops or (at == 0 and 0 not in sentence.stops)),
    "$": _where(lambda sentence, at: at == len(sentence.words) or at in sentence.stops),
}


def _in_turn(parts: Sequence[Pattern]) -> Pattern:
    return _then(parts[0], _in_turn(parts[1:])) if parts[1:] else parts[0] if parts else _NOTHING


@cache
def _plain(piece: str) -> Pattern:
    if piece[0] == '"':
        return _in_turn([_literal(word.stem, word.text.lower(), word.article) for word in split_words(piece[1:-1])])
    return _in_turn([_literal(word.stem) for word in split_words(piece.removeprefix("\\"))])


def _either(options: Sequence[Pattern]) -> Pattern:
    def match(sentence: Sentence, at: int, slots: Slots) -> Found:
        for option in options:
            if not option.needs or not option.needs[0].isdisjoint(sentence.stems):
                yield from option.match(sentence, at, slots)

    if len(options) == 1:
        return options[0]
    if not all(option.needs for option in options):
        return Pattern(match)
    return Pattern(match, (frozenset[str]().union(*(option.needs[-1] for option in options)),))


def _named(name: str, inner: Pattern) -> Pattern:
    def match(sentence: Sentence, at: int, slots: Slots) -> Found:
        for end, filled in inner.match(sentence, at, slots):
            yield end, {**filled, name: (at, end)}

    return Pattern(match, inner.needs)


def _starts(pattern: Pattern, sentence: Sentence, at: int) -> bool:
    return any(pattern.match(sentence, at, {}))


def _ends(pattern: Pattern, sentence: Sentence, at: int) -> bool:
    starts = range(max(0, at - LONGEST_LOOK_BACK), at)
    return any(end == at for start in starts for end, _ in pattern.match(sentence, start, {}))


def _looking(sign: str, pattern: Pattern) -> Pattern:
    look = _ends if sign.endswith("<") else _starts
    return _where(lambda sentence, at: look(pattern, sentence, at) != sign.startswith("!"))


def _any_words(barred: Pattern | None) -> Pattern:
    def match(sentence: Sentence, at: int, slots: Slots) -> Found:
        while at < len(sentence.words) and at not in sentence.stops and not (barred and _starts(barred, sentence, at)):
            at += 1
            yield at, slots

    return Pattern(match)


class Patterns:
    """Parses patterns, and keeps those that have names. Raises `KeyError` for a name that is not yet defined."""

    def __init__(self) -> None:
        self._named: dict[str, Pattern] = {}

    def define(self, name: str, text: str) -> None:
        """The pattern may use its own name, though not at its start. Slots within it stay private."""

        def match(sentence: Sentence, at: int, slots: Slots) -> Found:
            return ((end, slots) for end in dict.fromkeys(end for end, _ in inner.match(sentence, at, {})))

        self._named[name] = Pattern(match)
        inner = self.parse(text)
        self._named[name] = Pattern(match, inner.needs)

    def parse(self, text: str) -> Pattern:
        return self._choices(iter(_PIECE.findall(text)))

    def _choices(self, pieces: Iterator[str], optional: bool = False) -> Pattern:
        options: list[list[Pattern]] = [[]]
        for piece in pieces:
            if piece in ")]}":
                break
            if piece == "|":
                options.append([])
            else:
                options[-1].append(self._part(piece, pieces))
        return _either([*map(_in_turn, options), *([_NOTHING] if optional else [])])

    def _part(self, piece: str, pieces: Iterator[str]) -> Pattern:
        if piece in "([":
            return self._choices(pieces, optional=piece == "[")
        if piece in _ANCHORS:
            return _ANCHORS[piece]
        if piece in ("!", "?", "<", "!<"):
            return _looking(piece, self._part(next(pieces), pieces))
        if piece[0] == "{":
            return _named(piece[1:-1], self._choices(pieces)) if piece[-1] == ":" else self._slot(piece[1:-1])
        return _plain(piece)

    def _slot(self, text: str) -> Pattern:
        name, _, barred = text.partition("!")
        form = name.rstrip("0123456789")
        if form == "any":
            return _named(name, _any_words(self._named[barred] if barred else None))
        return _named(name, _terminal(form) if form.isupper() else self._named[form])
