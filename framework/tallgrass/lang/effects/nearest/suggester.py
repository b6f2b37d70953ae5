"""Rebuilds a refused sentence passage by passage, keeping each that can be read and replacing each that cannot."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from itertools import combinations, islice

from tallgrass.lang.effects.grammar import Grammar
from tallgrass.lang.effects.nearest.passages import Passage, passage_of, passages_of, sentences_of, spelt
from tallgrass.lang.effects.nearest.templates import Draft, templates_of
from tallgrass.lang.effects.vocabulary import Vocabulary
from tallgrass.lang.effects.words import Word, split_words, stem
from tallgrass.model.sources import EffectKind

MAX_WORDS = 40
"""Nothing is offered for a longer sentence."""
MAX_ACTIONS, MAX_FRAMES, MAX_DRAFTS = 3, 2, 4
LEAST_SCORE, LEAST_SHARE, NEAR_THE_BEST = 1.5, 0.4, 0.5
"""A draft is offered only if it scores this much, this share of its passage's worth, and this share of the best's."""
_VAGUE = frozenset(map(stem, ["may", "might", "sometimes", "occasionally", "often", "rarely", "chance"]))
_TRIGGERS = {"ability": "on entry", "field": "each turn", "status": "each turn", "item": "each turn"}


class Suggester:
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
        self._wording = wording

    def nearest(self, text: str, offset: int) -> str | None:
        """What could replace the sentence that is refused at `offset`. It compiles."""
        sentences = [each for each in sentences_of(passage_of(self._vocabulary.split(text), self._lexicons)) if each]
        words = next((each for each in reversed(sentences) if each[0].offset <= offset), None)
        if not words or len(words) > MAX_WORDS:
            return None
        words = [self._respelt(word) for word in words]
        if whole := self._wording(" ".join(spelt(words))):
            # The fault may be in how it goes with another sentence, and then there is nothing to offer.
            return whole if any(word.text not in text for word in words) else None
        found = list(dict.fromkeys(filter(None, self._sentences(passages_of(words, self._lexicons)))))
        return (found and (self._wording(" ".join(found)) or found[0])) or None

    def _respelt(self, word: Word) -> Word:
        typed = word.text.lower()
        if len(typed) < 4 or not typed.isalpha() or any(word.stem in each.stems for each in self._lexicons):
            return word
        known = [text for each in self._lexicons for text in each.stems.values() if text[0] == typed[0]]
        close = get_close_matches(typed, known, n=1, cutoff=0.84)
        return split_words(close[0])[0]._replace(offset=word.offset) if close else word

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
        for draft in self._drafts(action, ("action", "quantity"), "{}"):
            for chosen in choices:
                text = ", ".join([*chosen, f"{odds} chance that {draft}" if odds else draft])
                if found := self._wording(text) or (trigger and self._wording(f"{trigger}, {text}")):
                    return found
        return None

    def _without_chance(self, action: Passage) -> tuple[str, Passage]:
        """The odds that a passage gives or hints at, and the rest of it."""
        at = next((at for at, each in enumerate(action.stems) if each in _VAGUE), None)
        if at is None or any(each.startswith("crit") for each in action.stems):
            return "", action
        share = action.first("SHARE")
        given = range(share.start, share.end) if share and share.end <= at else range(0)
        rest = [word for index, word in enumerate(action.words) if index > at or index < min([at, *given])]
        odds = action.text(given.start, given.stop) if given else "30%"
        return odds, passage_of(rest, self._lexicons)

    def _frame(self, frame: Passage) -> str | None:
        found = next(self._drafts(frame, ("condition", "trigger"), "{}, the user faints"), None)
        turned = found and frame.stems[0] == "unless" and found.startswith("if ")
        return f"unless{found[2:]}" if found and turned else found

    def _drafts(self, passage: Passage, roles: Sequence[str], probe: str) -> Iterator[str]:
        """The readable wordings nearest to a passage, best first. `probe` makes a whole sentence of one."""
        own = self._kind != "move"
        drafts = [*self._shortened(passage), *self._templates.drafts(passage, roles, own)]
        drafts.sort(key=lambda draft: -draft.score)
        least = max(
            LEAST_SCORE, LEAST_SHARE * self._templates.worth(passage), NEAR_THE_BEST * drafts[0].score if drafts else 0
        )
        texts = dict.fromkeys([passage.text(), *(each.text for each in drafts if each.score >= least)])
        return islice((text for text in texts if self._parses(probe.format(text))), MAX_DRAFTS)

    def _shortened(self, passage: Passage) -> Iterator[Draft]:
        """The passage without its unknown words, and without one stretch at its start or its end."""
        words = passage.words
        known = [word for word in words if word.stem[-1].isdigit() or any(word.stem in e.stems for e in self._lexicons)]
        cuts = range(1, len(words))
        for kept in (known, *(words[:at] for at in cuts), *(words[at:] for at in cuts if not passage.is_frame)):
            dropped = {word.stem for word in words} - {word.stem for word in kept}
            if 2 * len(kept) >= len(words) and dropped.isdisjoint(("not", "no", "never")):
                part = passage_of(kept, self._lexicons)
                yield Draft(self._templates.worth(part), part.text())
