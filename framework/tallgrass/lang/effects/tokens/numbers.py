"""Reads numbers as people write them: 3, 1.5, 1/8, 30%, half, three quarters, 2x."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tallgrass.lang.effects.tokens.lexicon import Match
from tallgrass.lang.effects.tokens.words import Word, stem
from tallgrass.model.problems import TextError

NUMBER_TERMINALS = ("NUMBER", "COUNT", "SHARE", "TIMES")
LARGEST = 1_000_000
_PARTS = {
    stem(word): size
    for size, words in {
        2: "half", 3: "third", 4: "quarter fourth", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth", 16: "sixteenth",
    }.items()
    for word in words.split()
}  # fmt: skip
_MULTIPLES = {
    stem(word): Fraction(size) for word, size in (("double", 2), ("twice", 2), ("triple", 3), ("quadruple", 4))
}


def _number(word: Word) -> Fraction | None:
    if not (word.stem.isascii() and word.stem[-1].isdigit()):
        return None
    try:
        value = Fraction(word.stem) if len(word.stem) <= 20 else None
    except ZeroDivisionError:
        raise TextError(f"'{word.text}' divides by zero", word.offset) from None
    if value is None or max(value.as_integer_ratio()) > LARGEST:
        raise TextError(f"'{word.text[:24]}' has too many digits", word.offset, f"The largest number is {LARGEST}.")
    return value


def number_matches(words: Sequence[Word], start: int) -> Iterator[Match]:
    first = words[start].stem
    if not (first[-1:].isdigit() or first in _MULTIPLES or first in _PARTS or first == "x"):
        return
    second, third = (words[at].stem if at < len(words) else "" for at in (start + 1, start + 2))
    share: tuple[int, Fraction] | None = None
    value = _number(words[start])
    if first in _MULTIPLES:
        yield Match("TIMES", start, start + 1, _MULTIPLES[first])
    elif first == "x" and second and (times := _number(words[start + 1])) is not None:
        yield Match("TIMES", start, start + 2, times)
    elif first in _PARTS:
        share = 1, Fraction(1, _PARTS[first])
    elif value is None:
        return
    elif second == "%":
        share = 2, value / 100
    elif second in _PARTS:
        share = 2, value / _PARTS[second]
    elif second == "in" and third.isdecimal() and (whole := _number(words[start + 2])):
        share = 3, value / whole
    elif first == "50/50":
        share = 1, Fraction(1, 2)
    elif "/" in first:
        share = 1, value
    else:
        yield Match("NUMBER", start, start + 1, value)
        if value.denominator == 1:
            yield Match("COUNT", start, start + 1, int(value))
    if value is not None and second in ("x", stem("times")):
        yield Match("TIMES", start, start + 2, value)
    if share:
        yield Match("SHARE", start, start + share[0], share[1])
