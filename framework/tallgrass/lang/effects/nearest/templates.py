"""Fills the phrases' wordings with a passage's own nouns and numbers, and scores how near each comes to it."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tallgrass.lang.effects.nearest.passages import Passage
from tallgrass.lang.effects.parsing.grammar import Grammar, canonical_wordings
from tallgrass.lang.effects.parsing.wordings import Part, Slot, expand
from tallgrass.lang.effects.tokens.lexicon import Match
from tallgrass.lang.effects.tokens.numbers import NUMBER_TERMINALS
from tallgrass.lang.effects.tokens.terms import IT, SLOTS
from tallgrass.lang.effects.tokens.vocabulary import NOUN_TERMINALS
from tallgrass.lang.effects.tokens.words import split_words
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Phrase


def _stems(text: str) -> frozenset[str]:
    return frozenset(word.stem for word in split_words(text))


_EMPTY = _stems(
    "of to by is has do it its this that with for in on from and or any all as at user holder target foe , -"
)
_RELATED = {
    stem: _stems(meant)
    for meant, words in {
        "power": "strong stronger strongest harder weak weaker powerful potent strengthen weaken",
        "heal": "regenerate mend recover regain restore replenish",
        "raise": "buff boost improve higher better + maximize",
        "lower": "debuff worse weaken slow",
        "protect": "block shield guard defend",
        "immune": "unaffected immunity resist absorb",
        "miss": "accurate inaccurate",
        "lose": "hurt chip",
        "entry": "enter arrive",
        "hit": "touch contact struck",
        "faint": "die explode ko ohko kill",
    }.items()
    for stem in _stems(words)
}
_GROWS = _stems("more stronger harder boost increase raise higher powerful extra bonus better faster")
_LESSENS = _stems("less lower reduce weak weaker weaken cut decrease resist")
NEGATIONS = _stems("not no without never prevent unless")
_DENIES = NEGATIONS | _stems("immune prevent stop unaffected unable always")
_WEAK = _stems(
    "+ - move attack hit turn hp damage other when if after can will use type status stat creature each 1 up"
)
_LISTS = {"stats": "STAT", "types": "TYPE", "statuses": "STATUS", "sorts": "SORT", "moves": "SORT"}
_USUAL = {"SHARE": "1/4", "COUNT": "2", "span": "3", "times": "1.5x", "value": "1/4", "sum": "1/2", "atom": "2"}
NOUN_WEIGHT, NUMBER_WEIGHT, UNKNOWN_WEIGHT, INVENTED = 3.0, 1.5, 1.0, 1.0


class Draft(NamedTuple):
    score: float
    text: str


class _Template(NamedTuple):
    phrase: Phrase
    parts: tuple[Part, ...]
    negated: tuple[Part, ...]
    said: frozenset[str]
    """The stems of its canonical wording."""
    known: frozenset[str]
    """The stems of all its wordings."""
    keys: frozenset[str]
    """Those that tell it from other phrases."""


class _Filling:
    """One template's use of a passage. No word fills two slots."""

    def __init__(self, passage: Passage, phrase: Phrase, own: bool) -> None:
        self._passage, self._phrase, self._own = passage, phrase, own
        self.taken: set[int] = set()
        self.score = 0.0

    def _take(self, *terminals: str) -> str:
        for each in self._passage.terms:
            if each.terminal in terminals and self.taken.isdisjoint(range(each.start, each.end)) and _counts(each):
                self.taken.update(range(each.start, each.end))
                self.score += _weight_of(each)
                return self._passage.text(each.start, each.end)
        return ""

    def _invent(self, text: str) -> str:
        self.score -= INVENTED
        return text

    def factor(self) -> str | None:
        lessens = not _LESSENS.isdisjoint(self._passage.stems)
        if scaled := self._take("SCALED"):
            return scaled
        if times := self._take("TIMES"):
            return f"is {times}"
        if share := self._take("SHARE"):
            return f"is {'reduced' if lessens or 'half' in self._passage.stems else 'increased'} by {share}"
        return "is halved" if lessens else None if _GROWS.isdisjoint(self._passage.stems) else "is 1.5x"

    def slot(self, slot: Slot) -> str | None:
        """None if the passage lacks a noun that the slot needs."""
        symbol = SLOTS[slot.form]
        if symbol.endswith("WHO"):
            is_own = self._phrase.defaults.get(slot.name, "") in (Who.SELF, None)
            return self._take("WHO") or ("user" if is_own or self._own else "target")
        if symbol in _LISTS:
            nouns = " or " if symbol == "moves" else ", "
            nouns = nouns.join(iter(lambda: self._take(_LISTS[symbol]), ""))
            if symbol == "moves" and (nouns or self._phrase.role != "action"):
                return f"{nouns} moves"
            return nouns or None
        if symbol == "stages":
            return self._take("COUNT")
        if symbol == "span":
            return " to ".join(filter(None, (self._take("COUNT"), self._take("COUNT")))) or self._invent(_USUAL[symbol])
        if symbol in ("value", "sum", "atom"):
            usual = "50" if slot.form == "amount" else _USUAL[symbol]
            return (slot.form != "amount" and self._take("SHARE")) or self._take("NUMBER") or self._invent(usual)
        found = self._take("TIMES", "SHARE") if symbol == "times" else self._take(symbol)
        return found or (self._invent(_USUAL[symbol]) if symbol in _USUAL else None)


def _counts(term: Match) -> bool:
    return term.value is not IT


def _weight_of(term: Match) -> float:
    if term.terminal in NUMBER_TERMINALS:
        return NUMBER_WEIGHT
    if term.terminal in ("MOVE", "ABILITY", "ITEM"):
        # Such a name is often an everyday word.
        return NUMBER_WEIGHT
    return 0.25 if term.terminal == "WHO" else NOUN_WEIGHT if term.terminal in _NOUNS else 2.0


_NOUNS = frozenset({*NOUN_TERMINALS.values(), "SORT"})


def _plain(wording: str) -> str:
    return re.sub(r"\{[^}]*\}|[()\[\]|<>*]", " ", wording)


def _may_fit(template: _Template, stems: set[str], negates: bool) -> bool:
    """Whether a passage has one of the phrase's key words, and would not be turned into its opposite."""
    if template.phrase.role in ("action", "quantity"):
        denies = not _DENIES.isdisjoint(template.said)
        if (negates and _DENIES.isdisjoint(template.known)) or (denies and _DENIES.isdisjoint(stems)):
            return False
    return not template.said or not template.keys.isdisjoint(stems) or template.phrase.op == "inflict"


class Templates:
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._templates = []
        for phrase in phrases:
            plain, *negated = (min(expand(each), key=len) for each in canonical_wordings(phrase.says))
            said = _stems(" ".join(part[0] for part in plain if not isinstance(part, Slot))) - _EMPTY
            known = _stems(_plain(" ".join((phrase.says, *phrase.also)))) - _EMPTY
            keys = known - _WEAK - NEGATIONS | (frozenset() if said - _WEAK - NEGATIONS else said - NEGATIONS)
            self._templates.append(_Template(phrase, plain, negated[0] if negated else plain, said, known, keys))
        uses = Counter(stem for each in self._templates for stem in each.known)
        self._weights = {stem: min(3.0, math.log(len(phrases) / count)) for stem, count in uses.items()}

    def worth(self, passage: Passage) -> float:
        """The score of a draft that keeps the whole passage."""
        weights = [0.0 if stem in _EMPTY else self._weights.get(stem, UNKNOWN_WEIGHT) for stem in passage.stems]
        for each in reversed(passage.terms):
            if each.terminal in _NOUNS or each.terminal in NUMBER_TERMINALS:
                weights[each.start : each.end] = [_weight_of(each), *[0.0] * (each.end - each.start - 1)]
        return sum(weights)

    def drafts(self, passage: Passage, roles: Sequence[str], own: bool) -> Iterator[Draft]:
        """`own` is whether a creature that goes unnamed is the one with the effect."""
        stems, negates = passage.stems, not NEGATIONS.isdisjoint(passage.stems)
        for template in self._templates:
            if template.phrase.role not in roles:
                continue
            filling = _Filling(passage, template.phrase, own)
            pieces = [
                filling.slot(part) if isinstance(part, Slot) else part[0]
                for part in (template.negated if negates else template.parts)
                if not (isinstance(part, Slot) and part.fixed)
            ]
            pieces.append(filling.factor() if template.phrase.role == "quantity" else "")
            if None in pieces:
                continue
            free = {stem for at, stem in enumerate(stems) if at not in filling.taken}
            hinted = {meant for stem in free for meant in _RELATED.get(stem, ())} - free
            if not _may_fit(template, free | hinted, negates):
                continue
            score = filling.score + sum(
                self._weights[stem] * (1 if stem in template.said else 0.7) * (1 if stem in free else 0.7)
                for stem in template.known & (free | hinted)
            )
            score -= 0.3 * sum(self._weights[stem] for stem in template.said - free - hinted)
            text = " ".join(filter(None, pieces))
            yield Draft(score, f"if {text}" if template.phrase.role == "condition" else text)


@lru_cache(maxsize=4)
def templates_of(grammar: Grammar) -> Templates:
    return Templates(list(dict.fromkeys(each.phrase for each in grammar.productions.values())))
