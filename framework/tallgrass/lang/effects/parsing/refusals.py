"""Builds the error for unparsable text: the first word that no reading gets past, and what could go there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

from tallgrass.lang.effects.tokens.lexicon import Lexicon
from tallgrass.lang.effects.tokens.words import Word, split_words
from tallgrass.model.problems import TextError

MOST_LISTED = 12
_VAGUE = {"may", "might", "sometimes", "can", "could", "occasionally", "often", "rarely", "chance"}
_CLASSES = {
    "STAT": "a stat", "TYPE": "a type", "STATUS": "a status", "FIELD": "a weather or other field", "MOVE": "a move",
    "ABILITY": "an ability", "ITEM": "an item", "TRAIT": "a trait", "TRANSFORMATION": "a transformation",
    "SORT": "a sort of move", "WHO": "the user or the target", "MAYBE_WHO": "the user or the target",
    "NUMBER": "a number", "COUNT": "a number", "TIMES": "a multiple (2x)", "SHARE": "a share (30%)",
}  # fmt: skip
_DECLARED = {"VALUE": "a value", "OPTION": "one of its options"}
_EVERYDAY = {"_STOP": "'.'", "_IF": "'if'", "AND": "'and'", "_UNLESS": "'unless'", "_CHANCE": "'chance to'"}
_Spelling = tuple[str, Sequence[Word]]


@lru_cache(maxsize=1 << 10)
def _by_first_word(spellings: tuple[str, ...]) -> list[list[_Spelling]]:
    groups: dict[str, list[_Spelling]] = defaultdict(list)
    for spelling in spellings:
        if ":" not in spelling and "_" not in spelling and (words := split_words(spelling)):
            groups[words[0].text].append((spelling, words))
    return list(groups.values())


def _telling(spellings: Iterable[str], typed: Sequence[Word], whole: bool) -> Iterator[_Spelling]:
    """The spellings worth comparing. Unless `whole`, those whose first word mismatches are cut to one per word."""
    for group in _by_first_word(tuple(spellings)):
        _, (first, *_) = group[0]
        yield from group if whole or (typed and typed[0].stem == first.stem) else group[:1]


def refusal(
    words: Sequence[Word], acceptable: Iterable[tuple[int, str]], lexicons: Sequence[Lexicon], end: int
) -> TextError:
    spellings: dict[int, dict[str, str]] = defaultdict(dict)
    listed: dict[int, dict[str, int]] = defaultdict(dict)
    for at, terminal in acceptable:
        if terminal in _DECLARED and not any(lexicon.written[terminal] for lexicon in lexicons):
            continue
        if label := _CLASSES.get(terminal) or _EVERYDAY.get(terminal) or _DECLARED.get(terminal):
            listed[at][label] = 0
        for spelling, wording in (
            each for lexicon in lexicons for each in _telling(lexicon.written[terminal], words[at:], bool(label))
        ):
            for step, word in enumerate(wording, at):
                if step >= len(words) or words[step].stem != word.stem:
                    text = spelling if label and step == at else word.text
                    spellings[step].setdefault(text.lower(), text)
                    # The word that a longer wording needs next is a better clue than the start of another.
                    if step > at or not label:
                        listed[step].setdefault(repr(text), 1 + (step == at))
                    break
    at = max(listed, default=0)
    options = sorted(listed[at], key=listed[at].__getitem__)
    hint = f"What could stand here: {', '.join(options[:MOST_LISTED])}{', …' if options[MOST_LISTED:] else '.'}"
    if at >= len(words):
        return TextError(
            f"the text ends too soon, after '{words[-1].text}'" if words else "the text is empty", end, hint
        )
    typed = words[at].text.lower()
    if typed in _VAGUE:
        hint = "Give the odds, as in '10% chance to …'."
    elif len(typed) > 3 and (close := get_close_matches(typed, spellings[at].keys() - {typed}, n=1, cutoff=0.72)):
        hint = f"Did you mean '{spellings[at][close[0]]}'?"
    return TextError(f"'{words[at].text}' is not understood here", words[at].offset, hint)
