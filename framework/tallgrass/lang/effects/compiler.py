"""Compiles effect text to one node per sentence."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from lark import Token, Tree

from tallgrass.lang.effects.checks.dead_effects import DeadEffectFinder
from tallgrass.lang.effects.checks.misreadings import check_misreadings, check_rampage
from tallgrass.lang.effects.checks.tense import check_tense
from tallgrass.lang.effects.describe import Describer
from tallgrass.lang.effects.meaning.attackers import with_attackers
from tallgrass.lang.effects.meaning.covering import frames_a_holder, with_covers
from tallgrass.lang.effects.meaning.declared import with_values
from tallgrass.lang.effects.meaning.doubts import AmbiguityError, Doubts, sole_reading
from tallgrass.lang.effects.meaning.held import as_held, holder_notes
from tallgrass.lang.effects.meaning.implied import for_each_covered, with_implied
from tallgrass.lang.effects.meaning.lingering import with_lingering
from tallgrass.lang.effects.meaning.scopes import across_semicolons
from tallgrass.lang.effects.meaning.senses import with_overrides, with_senses
from tallgrass.lang.effects.meaning.subjects import with_subjects
from tallgrass.lang.effects.meaning.tidy import Tidier
from tallgrass.lang.effects.meaning.timing import Timing
from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.lang.effects.nearest import Suggester
from tallgrass.lang.effects.paraphrase import Rewriter, compile_reworded, compile_settled
from tallgrass.lang.effects.parsing.grammar import Grammar
from tallgrass.lang.effects.parsing.reader import Reader
from tallgrass.lang.effects.parsing.trees import Tokens, TreeBuilder
from tallgrass.lang.effects.tokens.lexicon import Match
from tallgrass.lang.effects.tokens.terms import BEARER, IT, TARGET, VICTIM
from tallgrass.lang.effects.tokens.vocabulary import NOUN_TERMINALS, Vocabulary
from tallgrass.lang.effects.tokens.words import Word, split_words
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, Who, items_of
from tallgrass.model.phrases import Phrase
from tallgrass.model.problems import TextError
from tallgrass.model.sources import EffectKind

_SUBJECTS = ("user", "holder", "target", "foe")
_TRIGGERS = ("when", "whenever", "on", "upon", "at", "after", "befor", "each")
_STRIKES = ("deal", "do", "inflict", "hit", "strik", "attack")
_SAID_ONCE = ("hits", "set_power", "fixed_damage", "targets", "set_move_type", "rampage")
NEAREST = "The nearest sentence that works:"
MAX_LENGTH = 1500
MAX_SENTENCE_WORDS = 100


@lru_cache(maxsize=4)
def _grammar(phrases: tuple[Phrase, ...]) -> tuple[Grammar, dict[str, Reader]]:
    grammar = Grammar(phrases)
    return grammar, {start: Reader(grammar, start) for start in ("effect", "lone_condition")}


@lru_cache(maxsize=32)
def _compiled_with(grammar: Grammar, fingerprint: str) -> dict[tuple[str, EffectKind], tuple[Node, ...]]:
    """The cache of compiled text. It outlives a load, so that a reload compiles only text that has changed."""
    return {}


class _English:
    def find(self, context: str, text: str, count: int = 1) -> None:
        return None


def _strikes_the_target(words: Sequence[Word]) -> bool:
    """Whether a phrase's fixed words name the target, as in "deals damage to the target"."""
    return bool(words) and words[0].stem in _STRIKES and words[-1].stem == "target"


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
    """Compiles the text of one pack. `effect` and `condition` raise `TextError`."""

    def __init__(self, phrases: Mapping[str, Phrase], vocabulary: Vocabulary) -> None:
        self._phrases = phrases
        self._vocabulary = vocabulary
        self._tidier = Tidier(phrases, vocabulary)
        self._describer = Describer(phrases, vocabulary.records, _English())
        self._grammar, self._readers = _grammar(tuple(phrases.values()))
        self._compiled = _compiled_with(self._grammar, vocabulary.fingerprint())

    def effect(self, text: str, kind: EffectKind) -> tuple[Node, ...]:
        if (text, kind) not in self._compiled:
            try:
                self._compiled[text, kind] = self._effect(text, kind)
            except TextError as error:
                self._offer_nearest(error, text, kind)
                raise
        return self._compiled[text, kind]

    def _offer_nearest(self, error: TextError, text: str, kind: EffectKind) -> None:
        """Gives the error a sentence that would work in place of the refused one, unless it already quotes some."""

        def parses(draft: str) -> bool:
            return self._is_readable(self._vocabulary.split(draft))

        def wording(draft: str) -> str | None:
            with suppress(TextError):
                sentences = self._effect(draft, kind, explains=False)
                said = sentences and " ".join(self._describer.describe(sentences, kind))
                return said if said and parses(said) and self._effect(said, kind, explains=False) == sentences else None
            return None

        if len(text) <= MAX_LENGTH and not error.hint.startswith('Write "'):
            with suppress(TextError):
                suggester = Suggester(self._grammar, self._vocabulary, kind, parses, wording)
                if found := suggester.nearest(text, error.offset):
                    error.hint = f'{error.hint} {NEAREST} "{found}"'.lstrip()

    def nouns(self, text: str) -> list[tuple[int, str, Id]]:
        """The offset, kind and id of each record that words of the text could name."""
        words, kinds = split_words(text), {terminal: kind for kind, terminal in NOUN_TERMINALS.items()}
        stems = [word.stem for word in words]
        return [
            (word.offset, kinds[match.terminal], match.value[0] if isinstance(match.value, list) else match.value)
            for at, word in enumerate(words)
            for match in self._vocabulary.lexicon.matches(stems, at)
            if match.terminal in kinds
        ]

    def _effect(self, text: str, kind: EffectKind, explains: bool = True) -> tuple[Node, ...]:
        """Without `explains`, a refusal does not say what is wrong, which is the slow part of one."""
        words = self._words(text)

        def as_written() -> tuple[Node, ...]:
            return self._build(words, len(text.rstrip()) if explains else None, kind, ())

        try:
            return self._settled(words, None, kind, ())
        except AmbiguityError:
            raise
        except TextError:
            if frames_a_holder(words, self._grammar.lexicon):
                return as_written()
        return compile_reworded(
            Rewriter(self._grammar.lexicon, self._vocabulary, self._is_readable, kind),
            words,
            as_written,
            lambda plainer, notes: self._settled(plainer, len(plainer) if explains else None, kind, notes),
        )

    def _settled(
        self, words: Sequence[Word], end: int | None, kind: EffectKind, notes: Sequence[tuple[int, str]]
    ) -> tuple[Node, ...]:
        """Like `_build`, but an ambiguous move is read in the one way that a rule may give for it."""
        try:
            return self._build(words, end, kind, notes)
        except AmbiguityError as ambiguity:
            if kind != "move":
                raise
            rewriter = Rewriter(self._grammar.lexicon, self._vocabulary, self._is_readable, "ambiguous move")
            return compile_settled(
                rewriter, words, notes, ambiguity, lambda plainer, notes: self._build(plainer, None, kind, notes)
            )

    def _is_readable(self, words: Sequence[Word]) -> bool:
        try:
            return bool(self._readers["effect"].read(words, self._vocabulary, None))
        except TextError:
            return False

    def _build(
        self, words: Sequence[Word], end: int | None, kind: EffectKind, notes: Sequence[tuple[int, str]]
    ) -> tuple[Node, ...]:
        tree, tokens = self._parse(words, end, "effect", kind)
        notes = notes or (holder_notes(tokens.words) if kind == "item" else ())
        timing = Timing(self._phrases, self._vocabulary, kind)

        def read(doubts: Doubts) -> tuple[Node, ...]:
            reading = Reading(self._phrases, self._vocabulary, kind, doubts, notes=notes)
            clauses = [
                clause.map(self._tidier.drop_defaults)
                for sentence in TreeBuilder(self._grammar, reading, tokens).build(tree)
                for understood in self._understand(reading, sentence)
                for clause in self._clauses(self._tidier.tidy(understood))
            ]
            clauses = with_overrides(reading, with_implied(reading, clauses))
            placed = [item for clause in clauses for item in self._clauses(timing.place(clause))]
            _check_whole(placed)
            check_rampage(placed)
            check_tense(reading, placed)
            DeadEffectFinder(self._phrases, self._vocabulary, kind).check(placed)
            return tuple(self._tidier.merge_stats(sorted(placed, key=timing.order)))

        return sole_reading(read, lambda sentences: " ".join(self._describer.describe(sentences, kind)))

    def _understand(self, reading: Reading, clauses: Sequence[Node]) -> list[Node]:
        """Resolves one sentence's implicit scopes, triggers and subjects, and its ambiguous wordings."""
        check_misreadings(reading, clauses)
        held = [each for clause in across_semicolons(reading, clauses) for each in as_held(reading, clause)]
        aimed = with_values(reading, [for_each_covered(reading, self._aim(each, reading.kind)) for each in held])
        sensed = with_attackers(reading, with_senses(reading, with_subjects(reading, aimed)))
        return with_covers(reading, with_lingering(reading, sensed))

    def condition(self, text: str) -> Node:
        tree, tokens = self._parse(self._words(text), len(text.rstrip()), "lone_condition", "ability")
        reading = Reading(self._phrases, self._vocabulary, "ability", Doubts())
        aimed = self._aim(TreeBuilder(self._grammar, reading, tokens).build(tree), "ability")
        (test,) = with_senses(reading, with_values(reading, [aimed]))
        test = self._tidier.tidy(test)
        Timing(self._phrases, self._vocabulary, "ability").check_condition(test)
        return test

    def _clauses(self, sentence: Node) -> Sequence[Node]:
        """Splits "A and B" into separate sentences, unless one part consumes the item."""
        items = items_of(sentence)
        return (sentence,) if any(item.op == "consume" for item in items) else items

    def _aim(self, sentence: Node, kind: EffectKind) -> Node:
        """Resolves `TARGET`, `VICTIM` and `BEARER`, which depend on the kind of effect."""
        held_or_thrown = any(
            part.op == "catch"
            or (part.op == "flee" and part["who"] == TARGET)
            or (part.op in self._phrases and self._phrases[part.op].moment)
            for part in sentence.walk()
        )
        target = Who.SELF if kind == "item" and not held_or_thrown else Who.OTHER
        meant = {
            TARGET: target,
            VICTIM: Who.SELF if kind in ("status", "field") else Who.OTHER,
            BEARER: Who.OTHER if kind == "move" else Who.SELF,
        }
        if target is Who.SELF:
            # A bag item has no holder for its allies to leave out.
            sentence = sentence.map(lambda part: Who.SIDE if part is Who.ALLIES else part)
        return sentence.map(lambda part: meant.get(part, part) if type(part) is str else part)

    def _words(self, text: str) -> list[Word]:
        if len(text) > MAX_LENGTH:
            raise TextError(f"effect text may have {MAX_LENGTH} characters at most", MAX_LENGTH)
        return self._vocabulary.split(text)

    def _parse(
        self, words: Sequence[Word], end: int | None, start: str, kind: EffectKind
    ) -> tuple[Tree[Token], Tokens]:
        matches = self._readers[start].read(words, self._vocabulary, end)
        parser = self._grammar.parser.parse_interactive("", start=start)
        length = 0
        for index, match in enumerate(matches):
            length = 0 if match.terminal == "_STOP" else length + match.end - match.start
            if length > MAX_SENTENCE_WORDS:
                raise TextError(f"a sentence may have {MAX_SENTENCE_WORDS} words at most", words[match.start].offset)
            parser.feed_token(Token(match.terminal, str(index)))
        starts = [words[min(match.start, len(words) - 1)] for match in matches]
        covered = [words[match.start : match.end] for match in matches]
        tokens = Tokens(self._values(matches, starts, words, kind), starts, covered)
        return parser.feed_token(Token("$END", "")), tokens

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
                # Whether the next action is separate: after "then", or after a comma and with its own subject.
                value = value or (word.stem == "," and any(each.stem in _SUBJECTS for each in words[match.end :][:1]))
            elif match.terminal == "VALUE" and mentioned in (Who.SIDE, Who.TEAM):
                # In "raises its side's Morale and its Rage", the second "its" is the creature again.
                mentioned = Who.SELF if self._vocabulary.records["values"][value].of == "side" else mentioned
            elif match.terminal in ("WATCHED", "COVERED"):
                mentioned = Who.ALLY if value == "allies" else Who.OTHER
            elif match.terminal == "AIM" or (kind == "move" and _strikes_the_target(words[match.start : match.end])):
                mentioned = Who.OTHER
            elif any(each.stem in ("user", "holder") for each in words[match.start : match.end]):
                mentioned = Who.SELF
            elif match.terminal == "_STOP" and kind != "move":
                # Each sentence of an ability has a trigger of its own, and so its own "it".
                goes_on = word.stem == ";" and not any(each.stem in _TRIGGERS for each in words[match.end :][:1])
                mentioned = mentioned if goes_on else Who.SELF
            values.append(value)
            previous = match.terminal if match.end > match.start else previous
        return values
