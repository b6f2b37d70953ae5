"""Cuts a refused sentence into passages: its actions, and the frames (conditions, triggers, lengths) around them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tallgrass.lang.effects.tokens.lexicon import Lexicon, Match
from tallgrass.lang.effects.tokens.numbers import NUMBER_TERMINALS, number_matches
from tallgrass.lang.effects.tokens.words import Word, stem

_FRAME_WORDS = frozenset(
    map(stem, ["if", "when", "whenever", "while", "unless", "upon", "after", "before", "during", "against", "once"])
)
_PAUSES = frozenset({",", ":", ";", "and", "but", "then", "(", ")"})
_LISTED = ("STAT", "TYPE", "STATUS", "SORT")


@dataclass(frozen=True)
class Passage:
    words: Sequence[Word]
    terms: Sequence[Match]
    """The nouns, numbers and other terminals among the words, in order and longest first."""
    is_frame: bool = False

    @property
    def stems(self) -> list[str]:
        return [word.stem for word in self.words]

    def text(self, start: int = 0, end: int | None = None) -> str:
        return " ".join(spelt(self.words[start:end]))

    def weighty(self) -> set[int]:
        """The positions of its numbers, and of the nouns that an effect is about."""
        terms = (each for each in self.terms if each.terminal in (*_LISTED, "FIELD", *NUMBER_TERMINALS))
        return {at for each in terms for at in range(each.start, each.end)}

    def first(self, terminal: str) -> Match | None:
        return next((each for each in self.terms if each.terminal == terminal), None)


def spelt(words: Sequence[Word]) -> Iterator[str]:
    """The words as they were written. The two halves of a contraction share one spelling."""
    for at, word in enumerate(words):
        if not at or word.offset != words[at - 1].offset:
            yield "hp" if word.stem == "hp" else word.text


def passage_of(words: Sequence[Word], lexicons: Sequence[Lexicon], is_frame: bool = False) -> Passage:
    stems = [word.stem for word in words]
    terms = [
        match
        for at in range(len(words))
        for match in (*number_matches(words, at), *(one for each in lexicons for one in each.matches(stems, at)))
    ]
    # "Grounded" has the stem of a type, but is none.
    traits = {each.start for each in terms if each.terminal == "TRAIT" and words[each.start].text.endswith("ed")}
    terms = [each for each in terms if not (each.terminal in ("TYPE", "SORT") and each.start in traits)]
    return Passage(words, sorted(terms, key=lambda match: (match.start, -match.end)), is_frame)


def _is_inside_a_noun(whole: Passage, at: int) -> bool:
    """Whether the word is within a name, such as "Sp. Atk", or between two nouns of a list."""
    nouns = [each for each in whole.terms if each.terminal in _LISTED]
    before = {each.terminal for each in nouns if each.end == at or (each.end == at - 1 and whole.stems[at - 1] == ",")}
    after = at + 1 + (whole.stems[at + 1 : at + 2] == ["and"])
    return any(each.start < at < each.end or (each.start == after and each.terminal in before) for each in nouns)


def sentences_of(whole: Passage) -> Iterator[Sequence[Word]]:
    start = 0
    for at, word in enumerate(whole.words):
        within = any(each.terminal in _LISTED and each.start < at < each.end - 1 for each in whole.terms)
        if word.stem in (".", "!") and not within:
            yield whole.words[start:at]
            start = at + 1
    yield whole.words[start:]


def _short_frame(whole: Passage, at: int) -> int:
    """Where a frame such as "for 3 turns", "in rain" or "each turn" ends, if one starts at this word. Otherwise 0."""
    ahead = whole.stems[at : at + 6]
    if ahead[0] == "for" and "turn" in ahead and any(each.isdigit() for each in ahead[: ahead.index("turn")]):
        return at + ahead.index("turn") + 1
    if ahead[:2] == ["each", "turn"] or (ahead[:2] == ["at", "end"] and "turn" in ahead):
        return at + ahead.index("turn") + 1
    fields = (each.end for each in whole.terms if each.terminal == "FIELD" and each.start == at + 1)
    return next(fields, 0) if ahead[0] in ("in", "on", "under") else 0


def passages_of(words: Sequence[Word], lexicons: Sequence[Lexicon]) -> list[Passage]:
    whole, spans = passage_of(words, lexicons), list[tuple[int, int, bool]]()
    start, at, is_frame = 0, 0, False
    while at < len(words):
        here, after = words[at].stem, at + 1
        if here in _PAUSES and not _is_inside_a_noun(whole, at):
            spans.append((start, at, is_frame or here == ":"))
            start, is_frame = after, False
        elif end := _short_frame(whole, at):
            spans += [(start, at, is_frame), (at, end, True)]
            start, after, is_frame = end, end, False
        elif here in _FRAME_WORDS or (here == "on" and (at == start or len(words) - at <= 4)):
            spans.append((start, at, is_frame))
            start, is_frame = at, True
        at = after
    spans.append((start, len(words), is_frame))
    return [passage_of(words[start:end], lexicons, is_frame) for start, end, is_frame in spans if end > start]
