"""Mends a refused sentence: by spelling, by leaving a few words out, or else by rebuilding it passage by passage."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from itertools import combinations, islice

from tallgrass.lang.effects.nearest.passages import Passage, passage_of, passages_of, sentences_of, spelt
from tallgrass.lang.effects.nearest.templates import NEGATIONS, Draft, templates_of
from tallgrass.lang.effects.parsing.grammar import Grammar
from tallgrass.lang.effects.tokens.vocabulary import Vocabulary
from tallgrass.lang.effects.tokens.words import Word, split_words, stem
from tallgrass.model.sources import EffectKind

MAX_WORDS = 40
"""Nothing is offered for a longer sentence."""
MAX_ACTIONS, MAX_FRAMES, MAX_DRAFTS, MAX_TRIES = 3, 2, 2, 20
LEAST_SCORE, LEAST_SHARE, NEAR_THE_BEST = 1.5, 0.45, 0.6
"""A draft is offered only if it scores this much, this share of its passage's worth, and this share of the best's."""
_VAGUE = frozenset(map(stem, ["may", "might", "sometimes", "occasionally", "often", "rarely", "chance"]))
_TRIGGERS = {"ability": "on entry", "field": "each turn", "status": "each turn", "item": "each turn"}


class Suggester:
    """Serves one refusal."""

    def __init__(
        self,
        grammar: Grammar,
        vocabulary: Vocabulary,
        kind: EffectKind,
        parses: Callable[[str], bool],
        wording: Callable[[str], str | None],
    ) -> None:
        """`wording` compiles a text, and gives its canonical wording, or None if it is refused."""
        self._templates = templates_of(grammar)
        self._lexicons = (grammar.lexicon, vocabulary.lexicon)
        self._vocabulary = vocabulary
        self._kind = kind
        self._parses = parses
        self._compile = wording
        self._tried: dict[str, str | None] = {}

    def nearest(self, text: str, offset: int) -> str | None:
        """What could replace the sentence that is refused at `offset`. It compiles."""
        sentences = [each for each in sentences_of(passage_of(self._vocabulary.split(text), self._lexicons)) if each]
        written = next((each for each in reversed(sentences) if each[0].offset <= offset), None)
        if not written or len(written) > MAX_WORDS:
            return None
        if sentences[1:] and self._wording(written):
            # The fault is in how it goes with another sentence.
            return None
        words = [self._respelt(word) for word in written]
        mended = ([words] if words != written else []) + list(self._without_strays(words, offset))
        if found := next(filter(None, map(self._wording, mended)), None):
            return found
        rebuilt = list(dict.fromkeys(filter(None, self._sentences(passages_of(words, self._lexicons)))))
        return (self._compile(" ".join(rebuilt)) or rebuilt[0]) if rebuilt else None

    def _wording(self, draft: str | Sequence[Word]) -> str | None:
        text = draft if isinstance(draft, str) else " ".join(spelt(draft))
        if text not in self._tried and len(self._tried) < MAX_TRIES:
            self._tried[text] = self._compile(text)
        return self._tried.get(text)

    def _is_known(self, word: Word) -> bool:
        return not word.stem.isalpha() or any(word.stem in each.stems for each in self._lexicons)

    def _respelt(self, word: Word) -> Word:
        typed = word.text.lower()
        if len(typed) < 4 or self._is_known(word):
            return word
        known = [text for each in self._lexicons for text in each.stems.values() if text[0] == typed[0]]
        close = get_close_matches(typed, known, n=1, cutoff=0.84)
        return split_words(close[0])[0]._replace(offset=word.offset) if close else word

    def _without_strays(self, words: Sequence[Word], offset: int) -> Iterator[list[Word]]:
        """The sentence less a few words around the one at fault, none of them a noun, a number or a negation."""
        whole = passage_of(words, self._lexicons)
        fault = sum(word.offset < offset for word in words)
        kept = whole.weighty() | {at for at, word in enumerate(words) if word.stem in NEGATIONS | _VAGUE}
        for size in range(1, min(4, len(words) // 3 + 1)):
            for start in (fault, fault - 1):
                if 0 < start <= len(words) - size and kept.isdisjoint(range(start, start + size)):
                    yield [*words[:start], *words[start + size :]]

    def _sentences(self, passages: Sequence[Passage]) -> Iterator[str | None]:
        """One for each action. Frames before the first action govern all, and the others the one that they follow."""
        leading: list[Passage] = []
        actions: list[tuple[Passage, list[Passage]]] = []
        for each in passages:
            if each.is_frame:
                (actions[-1][1] if actions else leading).append(each)
            else:
                actions.append((each, []))
        if not actions:
            actions, leading = [(each, []) for each in leading[-1:]], leading[:-1]
        for action, trailing in actions[:MAX_ACTIONS]:
            frames = filter(None, map(self._frame, [*leading, *trailing]))
            yield self._sentence(action, list(islice(frames, MAX_FRAMES)))

    def _sentence(self, action: Passage, frames: Sequence[str]) -> str | None:
        odds, action = self._without_chance(action)
        choices = [each for size in range(len(frames), -1, -1) for each in combinations(frames, size)]
        trigger = _TRIGGERS.get(self._kind)
        for draft in (action.text(), *self._drafts(action, ("action", "quantity"), "{}")):
            for chosen in choices:
                text = ", ".join([*chosen, f"{odds} chance that {draft}" if odds else draft])
                if found := self._wording(text) or (trigger and not chosen and self._wording(f"{trigger}, {text}")):
                    return found
        return None

    def _without_chance(self, action: Passage) -> tuple[str, Passage]:
        """The odds that a passage gives or hints at, and the rest of it."""
        at = max((at for at, each in enumerate(action.stems) if each in _VAGUE), default=None)
        if at is None or any(each.startswith("crit") for each in action.stems):
            return "", action
        share = action.first("SHARE")
        given = range(share.start, share.end) if share and share.end <= at else range(0)
        after = at + 1 + (action.stems[at + 1 : at + 2] in (["to"], ["of"]))
        odds = action.text(given.start, given.stop) if given else "30%"
        return odds, passage_of(action.words[after:] or action.words[:at], self._lexicons)

    def _frame(self, frame: Passage) -> str | None:
        if any(self._wording(f"{frame.text()}, {each}") for each in ("power is doubled", "heals the user by 1/2")):
            return frame.text()
        found = next(self._drafts(frame, ("condition", "trigger"), "{}, the user faints"), None)
        return f"unless{found[2:]}" if found and frame.stems[0] == "unless" and found.startswith("if ") else found

    def _drafts(self, passage: Passage, roles: Sequence[str], probe: str) -> Iterator[str]:
        """The readable wordings nearest to a passage, best first. `probe` makes a whole sentence of one."""
        drafts = [*self._shortened(passage), *self._templates.drafts(passage, roles, own=self._kind != "move")]
        least = max(LEAST_SCORE, LEAST_SHARE * self._templates.worth(passage))
        drafts = sorted((each for each in drafts if each.score >= least), key=lambda draft: -draft.score)
        readable = list(islice((each for each in drafts if self._parses(probe.format(each.text))), MAX_DRAFTS))
        return (each.text for each in readable if each.score >= NEAR_THE_BEST * readable[0].score)

    def _shortened(self, passage: Passage) -> Iterator[Draft]:
        """The passage without its unknown words, and without one stretch at its start or its end."""
        words, cuts = passage.words, range(1, len(passage.words))
        known = [word for word in words if self._is_known(word)]
        for kept in (known, *(words[:at] for at in cuts), *(words[at:] for at in cuts if not passage.is_frame)):
            dropped = {word.stem for word in words} - {word.stem for word in kept}
            if 2 * len(kept) >= len(words) and dropped.isdisjoint(NEGATIONS):
                part = passage_of(kept, self._lexicons)
                yield Draft(self._templates.worth(part), part.text())
