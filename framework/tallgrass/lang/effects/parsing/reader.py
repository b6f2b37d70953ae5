"""Splits effect text into terminals, by backtracking.

English reuses its words: "and" joins stats, conditions or actions, and "poison" is a type, a status or a verb. So the
reader tries each terminal that the LALR table accepts, longest first, and backs up from dead ends. It remembers dead
ends, which keeps the work near linear.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from lark.parsers.lalr_analysis import Shift

from tallgrass.lang.effects.parsing.grammar import Grammar
from tallgrass.lang.effects.parsing.refusals import refusal
from tallgrass.lang.effects.tokens.lexicon import Lexicon, Match
from tallgrass.lang.effects.tokens.names import NAME_SLOTS
from tallgrass.lang.effects.tokens.numbers import number_matches
from tallgrass.lang.effects.tokens.vocabulary import Vocabulary
from tallgrass.lang.effects.tokens.words import Word
from tallgrass.model.problems import TextError

MAX_STEPS = 20_000
LONGEST_WORDING = 12
Stack = tuple[int, ...]
_PREFERENCE = {"VALUE": -1, "OPTION": 1, **dict.fromkeys(NAME_SLOTS.values(), -2)}
"""A value's name yields to any other meaning of its words. An option such as "damage" is not an amount."""


def _stem_lists(words: Sequence[Word]) -> list[list[str]]:
    """The stems of a text, and the same again with each further meaning of its synonyms."""
    further = max((len(word.others) for word in words), default=0)
    return [[word.stem for word in words]] + [
        [word.others[index] if index < len(word.others) else word.stem for word in words] for index in range(further)
    ]


class Reader:
    def __init__(self, grammar: Grammar, start: str) -> None:
        self._grammar = grammar
        table = grammar.parser.parse_interactive("", start=start).parser_state.parse_conf
        self._states: dict[int, dict[str, tuple[Any, Any]]] = table.states
        self._first: int = table.start_state
        self._last: int = table.end_state
        self._silent: dict[int, list[str]] = {}

    def read(self, words: Sequence[Word], vocabulary: Vocabulary, end: int | None) -> list[Match]:
        """Terminals that cover all the words and that the grammar accepts. Raises `TextError`.

        Declared values are tried only if the text has no reading without them, so that declaring one never changes
        what a text already means. Likewise, a name that has another meaning keeps it wherever the text can be read so.
        """
        with suppress(TextError):
            return self._read(words, [vocabulary.lexicon], None)
        nouns, plain = [vocabulary.lexicon, vocabulary.declared], set[int]()
        path = self._read(words, nouns, end)
        for name in [each for each in path if each.terminal == "VALUE"]:
            if self._means_more(words, name, vocabulary):
                with suppress(TextError):
                    path = self._read(words, nouns, None, plain | {name.start})
                    plain.add(name.start)
        return path

    def _means_more(self, words: Sequence[Word], name: Match, vocabulary: Vocabulary) -> bool:
        """Whether the words of a value's name are also the language's own, or a noun's."""
        stems = _stem_lists(words)
        starts = range(max(0, name.start - LONGEST_WORDING), name.start + 1)
        return any(
            each.end >= name.end for at in starts for each in self._matches(words, stems, at, [vocabulary.lexicon])
        )

    def _read(
        self, words: Sequence[Word], nouns: Sequence[Lexicon], end: int | None, plain: Collection[int] = ()
    ) -> list[Match]:
        """With no `end`, the error is not worked out, which is the slow part of a failure.

        At the words in `plain`, only the first of `nouns` is consulted.
        """
        stems = _stem_lists(words)
        starting: dict[int, list[Match]] = {len(words): []}
        seen: set[tuple[int, Stack]] = set()
        path: list[Match] = []
        pending: list[tuple[int, Stack, Match | None]] = [(0, (self._first,), None)]
        while pending:
            depth, stack, match = pending.pop()
            at = match.end if match else 0
            moved = self._shift(stack, match.terminal) if match else stack
            if moved is None or (at, moved) in seen:
                continue
            seen.add((at, moved))
            if len(seen) > MAX_STEPS:
                raise TextError("this text is too tangled to read", 0, "Split it into shorter sentences.")
            path[depth:] = [match] if match else []
            if at == len(words) and self._shift(moved, "$END"):
                return path
            if at not in starting:
                starting[at] = self._matches(words, stems, at, nouns[:1] if at in plain else nouns)
            accepted = self._states[moved[-1]]
            options = [*self._unwritten(moved[-1], at), *(each for each in starting[at] if each.terminal in accepted)]
            pending += [(len(path), moved, option) for option in options]
        if end is None:
            raise TextError("this has no reading")
        raise refusal(words, self._acceptable(seen), (self._grammar.lexicon, *nouns), end)

    def _worst_first(self, match: Match) -> tuple[int, int, int]:
        return _PREFERENCE.get(match.terminal, 0), match.end, -self._grammar.rank[match.terminal]

    def _matches(
        self, words: Sequence[Word], stems: Sequence[Sequence[str]], at: int, nouns: Sequence[Lexicon]
    ) -> list[Match]:
        lexicons = (self._grammar.lexicon, *nouns)
        found = [
            *number_matches(words, at),
            *(match for each in reversed(stems) for lexicon in lexicons for match in lexicon.matches(each, at)),
        ]
        return sorted(found, key=self._worst_first)

    def _unwritten(self, state: int, at: int) -> list[Match]:
        silent = self._grammar.lexicon.silent
        if state not in self._silent:
            self._silent[state] = [terminal for terminal in reversed(silent) if terminal in self._states[state]]
        return [Match(terminal, at, at, silent[terminal]) for terminal in self._silent[state]]

    def _shift(self, stack: Stack, terminal: str) -> Stack | None:
        while step := self._states[stack[-1]].get(terminal):
            action, target = step
            if action is Shift:
                return (*stack, target)
            stack = stack[: len(stack) - len(target.expansion)]
            stack = (*stack, self._states[stack[-1]][target.origin.name][1])
            if terminal == "$END" and stack[-1] == self._last:
                return stack
        return None

    def _acceptable(self, seen: set[tuple[int, Stack]]) -> list[tuple[int, str]]:
        """The terminals that could have come next, near the farthest point that any reading reached."""
        reached, rank = max(at for at, _ in seen), self._grammar.rank
        found: set[tuple[int, str]] = set()
        for at, stack in seen:
            for terminal in self._states[stack[-1]] if at >= reached - LONGEST_WORDING else ():
                if terminal in rank and (at, terminal) not in found and self._shift(stack, terminal):
                    found.add((at, terminal))
        return sorted(found, key=lambda pair: (rank[pair[1]], pair[0]))
