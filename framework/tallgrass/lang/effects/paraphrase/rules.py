"""Reads the rule files beside this module. A line is one of these, and an indented line continues it:

    # a comment
    name = pattern              names a pattern for the rest of the files
    in ability, item:           the kinds of text that the rules below are for
    pattern => replacement      a rule; its replacement repeats slots, as in {stats}

A replacement can name the game's {@attack_stats}, {@defense_stats} and {@all_stats}. One that ends in @held or @used
notes that an item's text has said how the item works.

Rules are tried in the order of the files and their lines. Each must keep the meaning of whatever it can match.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from tallgrass.lang.effects.paraphrase.patterns import Pattern, Patterns, Sentence, Slots
from tallgrass.lang.effects.tokens.words import Word, split_words

FILES = (
    "names", "abbreviations", "words", "scenery", "speech", "turns", "tricks", "single_use", "detours", "triggers",
    "conditions", "amounts", "immunities", "actions", "items", "clauses", "crowds", "reach", "mechanisms",
    "move_shorthand", "move_damage", "move_actions", "move_doubts",
)  # fmt: skip
INSERTED = -1
"""The offset of a word that a rule supplied."""


class Rule(NamedTuple):
    text: str
    kinds: frozenset[str]
    pattern: Pattern
    replacement: str
    note: str

    def apply(self, sentence: Sentence, nouns: Mapping[str, str]) -> list[Word] | None:
        """The sentence with each match replaced, from left to right. None if that changes nothing."""
        if any(stems.isdisjoint(sentence.stems) for stems in self.pattern.needs):
            return None
        done: list[Word] = []
        at = 0
        while at < len(sentence.words):
            end, slots = next(self.pattern.match(sentence, at, {}), (at, {}))
            done += self._filled(sentence.words, slots, nouns) if end > at else [sentence.words[at]]
            at = max(end, at + 1)
        return done if [word.stem for word in done] != [word.stem for word in sentence.words] else None

    def _filled(self, words: Sequence[Word], slots: Slots, nouns: Mapping[str, str]) -> Iterator[Word]:
        for index, piece in enumerate(re.split(r"[{}]", self.replacement)):
            if index % 2 and piece not in nouns:
                yield from words[slice(*slots.get(piece, (0, 0)))]
            else:
                yield from (word._replace(offset=INSERTED) for word in split_words(nouns.get(piece, piece)))


@cache
def all_rules() -> tuple[Rule, ...]:
    """Read on first use, so that a game whose text needs no rewording never pays for it."""
    patterns, rules, kinds = Patterns(), [], frozenset[str]()
    for name in FILES:
        text = files(__package__).joinpath(f"{name}.txt").read_text(encoding="utf-8")
        for line in re.sub(r"\n +", " ", text).splitlines():
            if not line or line.startswith("#"):
                continue
            pattern, arrow, replacement = line.partition(" =>")
            if arrow:
                replacement, _, note = replacement.partition(" @")
                rules.append(Rule(line, kinds, patterns.parse(pattern), replacement, note))
            elif line.startswith("in "):
                kinds = frozenset(line[3:-1].split(", "))
            else:
                patterns.define(*line.split(" = "))
    return tuple(rules)
