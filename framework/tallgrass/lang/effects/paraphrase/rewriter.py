"""Applies paraphrase rules to the sentences of a text that have no reading."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tallgrass.lang.effects.meaning.held import HOLDERS
from tallgrass.lang.effects.paraphrase.patterns import Sentence
from tallgrass.lang.effects.paraphrase.rules import Rule, all_rules
from tallgrass.lang.effects.tokens.lexicon import Lexicon, Match
from tallgrass.lang.effects.tokens.numbers import number_matches
from tallgrass.lang.effects.tokens.vocabulary import Vocabulary
from tallgrass.lang.effects.tokens.words import Word

MAX_WORDS = 60
"""A longer sentence is left as it is."""
MAX_PASSES = 4
MAX_RETRIES = 8
Accepts = Callable[[Sequence[Word]], bool]
_NAMED = ("MOVE", "ABILITY", "ITEM", "FIELD", "VALUE")
_STOPS = (".", ";", "!")


class Reworded(NamedTuple):
    words: Sequence[Word]
    rules: Sequence[Rule]
    accepted: bool


def _joined(before: Sequence[Word], words: Sequence[Word]) -> list[Word]:
    """Drops the full stop of a sentence that rules have emptied."""
    spare = words and words[0].stem in _STOPS and (not before or before[-1].stem in _STOPS)
    return [*before, *(words[1:] if spare else words)]


def _as_spelt(matches: Sequence[Match], word: Word) -> Sequence[Match]:
    """Tells "grounded" and "poisoned" from the types that share their stems."""
    short = {each.terminal for each in matches if each.end == each.start + 1}
    if "TYPE" not in short or short.isdisjoint(("TRAIT", "STATUS")):
        return matches
    wrong = ("TYPE", "SORT") if word.text.lower().endswith("ed") else ("TRAIT",)
    return [each for each in matches if each.terminal not in wrong or each.end > each.start + 1]


def _nouns(vocabulary: Vocabulary) -> dict[str, str]:
    stats = vocabulary.records["stats"]
    chosen = {
        "@attack_stats": vocabulary.attack_stats,
        "@defense_stats": vocabulary.defense_stats,
        "@all_stats": {full for full, stat in stats.items() if stat.formula and stat.role != "health"},
    }
    return {name: " and ".join(full for full in stats if full in ids) for name, ids in chosen.items()}


class Rewriter:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary, is_readable: Accepts, kind: str) -> None:
        self._lexicons = (lexicon, vocabulary.lexicon, vocabulary.declared)
        self._kind = kind
        self._nouns = _nouns(vocabulary)
        self._hazards = [full for full, field in vocabulary.records["fields"].items() if field.group == "hazard"]
        self._is_readable = is_readable
        self._rules = [rule for rule in all_rules() if kind in rule.kinds]
        self.used: list[Rule] = []
        self.notes: list[tuple[int, str]] = []
        """The notes of `Reading`, by the position of their sentence in the result."""

    def rewrite(self, words: Sequence[Word]) -> tuple[list[Word], bool]:
        """The text, reworded as far as the first sentence that stays unreadable, and whether there is none."""
        stops = sorted(at for at in self._sentence(words).stops if words[at].stem != ";" and at)
        done: list[Word] = []
        # A sentence comes with the full stop before it, so that a rule can join it to the previous one.
        for start, end in pairwise([0, *stops, len(words)]):
            sentence = self._reworded(done, words[start:end])
            self.used += sentence.rules
            if (
                sentence.rules
                and self._kind == "item"
                and not self.notes
                and any(word.stem in HOLDERS for word in words[start:end])
            ):
                # A rule may have dropped the word.
                self.notes.append((len(done), "holder"))
            self.notes += [(len(done), rule.note) for rule in sentence.rules if rule.note]
            done = _joined(done, sentence.words)
            if not sentence.accepted:
                return [*done, *words[end:]], False
        return done, True

    def mend(self, words: Sequence[Word], compiles: Accepts) -> Sequence[Word]:
        """A whole text, reworded until it compiles. Empty if it never does."""
        found = self._search(words, lambda draft: self._is_readable(draft) and compiles(draft))
        self.used += found.rules
        return found.words if found.accepted and not any(rule.note for rule in found.rules) else ()

    def _reworded(self, before: Sequence[Word], words: Sequence[Word]) -> Reworded:
        if self._is_readable(_joined(before, words)):
            return Reworded(words, (), True)
        return self._search(words, lambda draft: not draft or self._is_readable(_joined(before, draft)))

    def _search(self, words: Sequence[Word], accepts: Accepts) -> Reworded:
        if len(words) > MAX_WORDS:
            return Reworded(words, (), False)
        first = self._run(words, accepts, None)
        # One rule may have spoilt what another needed, or what the grammar reads as it is.
        retries = (self._run(words, accepts, skipped) for skipped in first.rules[:MAX_RETRIES])
        return first if first.accepted else next((each for each in retries if each.accepted), first)

    def _run(self, words: Sequence[Word], accepts: Accepts, skipped: Rule | None) -> Reworded:
        """Applies the rules in order, and again, until the words are accepted or stop changing."""
        sentence, used = self._sentence(words), list[Rule]()
        for _ in range(MAX_PASSES):
            count = len(used)
            for rule in self._rules:
                changed = None if rule is skipped else rule.apply(sentence, self._nouns)
                if changed is None or len(changed) > 2 * MAX_WORDS or not (changed or rule.note):
                    continue
                sentence = self._sentence(changed)
                used.append(rule)
                if accepts(changed):
                    return Reworded(changed, used, True)
            if len(used) == count:
                break
        return Reworded(sentence.words, used, False)

    def _is_hazard(self, match: Match) -> bool:
        ids = match.value if isinstance(match.value, list) else [match.value]
        return match.terminal == "FIELD" and any(each in self._hazards for each in ids)

    def _sentence(self, words: Sequence[Word]) -> Sentence:
        stems = [word.stem for word in words]
        other_stems = [(*word.others, word.stem)[0] for word in words]
        readings = (stems,) if stems == other_stems else (stems, other_stems)

        @cache
        def terminals_at(at: int) -> list[Match]:
            if at >= len(words):
                return []
            found = [
                *number_matches(words, at),
                *(one for lexicon in self._lexicons for each in readings for one in lexicon.matches(each, at)),
            ]
            found += [each._replace(terminal="HAZARD") for each in found if self._is_hazard(each)]
            return sorted(_as_spelt(found, words[at]), key=lambda match: -match.end)

        def is_abbreviation(at: int) -> bool:
            """As in "Sp. Atk"."""
            starts = range(max(0, at - 2), at)
            return any(each.end > at + 1 for start in starts for each in terminals_at(start))

        stops = frozenset(at for at, stem in enumerate(stems) if stem in _STOPS and not is_abbreviation(at))
        capitals = [word.text[0].isupper() for word in words]
        names = frozenset(
            at
            for start in range(len(words) - 1)
            if capitals[start] and capitals[start + 1]
            for name in terminals_at(start)
            if name.terminal in _NAMED and name.end > start + 1
            for at in range(start, name.end)
        )
        return Sentence(words, terminals_at, stops, names)
