"""Effect text in, sentences out."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from lark import Token

from tallgrass.lang.effects.grammar import Grammar
from tallgrass.lang.effects.lexicon import Match
from tallgrass.lang.effects.reader import Reader
from tallgrass.lang.effects.terms import BEARER, IT, TARGET, VICTIM
from tallgrass.lang.effects.tidy import Tidier, items_of
from tallgrass.lang.effects.timing import Timing
from tallgrass.lang.effects.trees import TreeBuilder
from tallgrass.lang.effects.vocabulary import Vocabulary
from tallgrass.lang.effects.words import Word, split_words
from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import Phrase
from tallgrass.model.problems import TextError
from tallgrass.model.sources import EffectKind

_SUBJECTS = ("user", "holder", "target", "foe")
_SAID_ONCE = ("hits", "set_power", "fixed_damage", "targets", "set_move_type", "rampage")
MAX_LENGTH = 1500
MAX_SENTENCE_WORDS = 100


@lru_cache(maxsize=4)
def _grammar(phrases: tuple[Phrase, ...]) -> tuple[Grammar, dict[str, Reader]]:
    grammar = Grammar(phrases)
    return grammar, {start: Reader(grammar, start) for start in ("effect", "lone_condition")}


@lru_cache(maxsize=32)
def _compiled_with(grammar: Grammar, fingerprint: str) -> dict[tuple[str, EffectKind], tuple[Node, ...]]:
    """Kept from one load to the next, so that a reload compiles only the text that has changed."""
    return {}


def _check_whole(sentences: Sequence[Node]) -> None:
    said: set[str] = set()
    for sentence in sentences:
        if sentence.op in _SAID_ONCE and any(
            each.op == sentence.op for each in sentences if each.offset < sentence.offset
        ):
            raise TextError("this contradicts an earlier sentence", sentence.offset)
        for part in sentence.walk():
            if part.op == "that_amount" and "hurt" not in said:
                raise TextError("no amount comes before this", part.offset, "It means the HP that was just lost.")
            said.add(part.op)


class EffectCompiler:
    """Compiles the text of one pack. Both methods raise `TextError`."""

    def __init__(self, phrases: Mapping[str, Phrase], vocabulary: Vocabulary) -> None:
        self._phrases = phrases
        self._vocabulary = vocabulary
        self._tidier = Tidier(phrases, vocabulary)
        self._grammar, self._readers = _grammar(tuple(phrases.values()))
        self._compiled = _compiled_with(self._grammar, vocabulary.fingerprint())

    def effect(self, text: str, kind: EffectKind) -> tuple[Node, ...]:
        if (text, kind) not in self._compiled:
            self._compiled[text, kind] = self._effect(text, kind)
        return self._compiled[text, kind]

    def _effect(self, text: str, kind: EffectKind) -> tuple[Node, ...]:
        timing = Timing(self._phrases, self._vocabulary, kind)
        clauses = [
            clause.map(self._tidier.drop_defaults)
            for sentence in self._parse(text, "effect", kind)
            for clause in self._clauses(self._tidier.tidy(self._aim(sentence, kind)))
        ]
        placed = [item for clause in clauses for item in self._clauses(timing.place(clause))]
        _check_whole(placed)
        return tuple(self._tidier.merge_stats(sorted(placed, key=timing.order)))

    def condition(self, text: str) -> Node:
        test = self._tidier.tidy(self._aim(self._parse(text, "lone_condition", "ability"), "ability"))
        Timing(self._phrases, self._vocabulary, "ability").check_condition(test)
        return test

    def _clauses(self, sentence: Node) -> Sequence[Node]:
        """The parts of "A and B" stand as sentences of their own, unless the item is used up with them."""
        items = items_of(sentence)
        return (sentence,) if any(item.op == "consume" for item in items) else items

    def _aim(self, sentence: Node, kind: EffectKind) -> Node:
        """Settles who is meant where that depends on the kind of effect."""
        held_or_thrown = any(
            part.op == "catch" or (part.op in self._phrases and self._phrases[part.op].moment)
            for part in sentence.walk()
        )
        target = Who.SELF if kind == "item" and not held_or_thrown else Who.OTHER
        meant = {
            TARGET: target,
            VICTIM: Who.SELF if kind in ("status", "field") else Who.OTHER,
            BEARER: Who.OTHER if kind == "move" else Who.SELF,
        }
        return sentence.map(lambda part: meant.get(part, part) if type(part) is str else part)

    def _parse(self, text: str, start: str, kind: EffectKind) -> Any:
        if len(text) > MAX_LENGTH:
            raise TextError(f"effect text may have {MAX_LENGTH} characters at most", MAX_LENGTH)
        words = split_words(text)
        matches = self._readers[start].read(words, self._vocabulary, len(text.rstrip()))
        parser = self._grammar.parser.parse_interactive("", start=start)
        length = 0
        for index, match in enumerate(matches):
            length = 0 if match.terminal == "_STOP" else length + match.end - match.start
            if length > MAX_SENTENCE_WORDS:
                raise TextError(f"a sentence may have {MAX_SENTENCE_WORDS} words at most", words[match.start].offset)
            parser.feed_token(Token(match.terminal, str(index)))
        starts = [words[min(match.start, len(words) - 1)] for match in matches]
        builder = TreeBuilder(self._grammar, self._vocabulary, self._values(matches, starts, words, kind), starts)
        return builder.build(parser.feed_token(Token("$END", "")))

    def _values(
        self, matches: Sequence[Match], starts: Sequence[Word], words: Sequence[Word], kind: EffectKind
    ) -> list[Any]:
        values = []
        mentioned: Any = None
        previous = "_STOP"
        for match, word in zip(matches, starts, strict=True):
            value = self._vocabulary.choose(match.value, word) if isinstance(match.value, list) else match.value
            if match.terminal in ("WHO", "MAYBE_WHO") and value is not None:
                # With nobody named yet, the "it" of a move's "make it flinch" is the target; any other is the user.
                acted_on = kind == "move" and word.stem != "its" and (previous == "STATUS" or previous.startswith("_W"))
                value = mentioned = (mentioned or (Who.OTHER if acted_on else Who.SELF)) if value is IT else value
            elif match.terminal == "AND":
                # Whether what follows stands apart: after "then", or after a comma and with a subject of its own.
                value = value or (word.stem == "," and any(each.stem in _SUBJECTS for each in words[match.end :][:1]))
            elif match.terminal == "AIM":
                mentioned = Who.OTHER
            elif any(each.stem in ("user", "holder") for each in words[match.start : match.end]):
                mentioned = Who.SELF
            elif match.terminal == "_STOP" and kind != "move":
                # Each sentence of an ability has a trigger of its own, and so its own "it".
                mentioned = Who.SELF
            values.append(value)
            previous = match.terminal if match.end > match.start else previous
        return values
