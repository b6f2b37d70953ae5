"""Splits effect text into words, and normalises case, articles, endings and synonyms."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_WORD = re.compile(
    r"(?<![/\d])[0-9]+/[0-9]+(?![.]?[0-9])"  # a fraction, but not the tail of a/2/3
    r"|[0-9]*\.[0-9]+(?<![0-9]{13})|[0-9]+"
    r"|[^\W\d]+(?:['’][^\W\d]*|(?:-(?=[^\W\d]{2})))?|<=|>=|\S"
)
_ARTICLES = {"the", "a", "an"}
_NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SAME = {
    **{word: str(value) for value, word in enumerate(_NUMBER_WORDS)},
    "fifteen": "15",
    **{word: str(10 * tens) for tens, word in enumerate(_TENS, 2)},
    **dict.fromkeys(("is", "are", "be", "was", "were", "been", "being"), "is"),
    **dict.fromkeys(("has", "have", "having", "had"), "has"),
    **dict.fromkeys(("do", "does", "doing", "did"), "do"),
    **dict.fromkeys(("use", "uses", "used", "using"), "use"),
    **dict.fromkeys(("go", "goes", "going", "went"), "go"),
    "statuses": "statu",
    "made": "mak",
    "held": "hold",
    "took": "tak",
    "lost": "los",
    "fell": "fal",
    "maximum": "max",
    "percent": "%",
    "per": "each",
    "every": "each",
    "health": "hp",
    "&": "and",
    "×": "x",
    "–": "-",
    "—": "-",
    "−": "-",
    "÷": "/",
    "≤": "<=",
    "≥": ">=",
    "½": "1/2",
    "⅓": "1/3",
    "⅔": "2/3",
    "¼": "1/4",
    "¾": "3/4",
    "⅛": "1/8",
    # These words are not stemmed, because their endings carry meaning.
    **{
        word: word
        for word in ("its", "this", "foes", "opponents", "enemies", "allies", "creatures", "targeted", "unless", "less")
    },
}
_ENDINGS = (
    (re.compile(r"(?<=..)ie[sd]$"), "y"),
    (re.compile(r"(?<=.[^s])s$"), ""),
    (re.compile(r"(?<=...)(ing|(?<!e)ed)+$"), ""),
    (re.compile(r"(?<=...)e$"), ""),
    (re.compile(r"(?<=.([b-df-hj-np-tv-z]))\1$"), ""),
)
_CONTRACTIONS = {"cannot": ("can", "not"), "can't": ("can", "not"), "won't": ("will", "not"), "it's": ("it", "is")}


class Word(NamedTuple):
    stem: str
    text: str
    offset: int
    others: tuple[str, ...] = ()
    """Further stems that it may stand for, if it is one of the game's synonyms."""
    article: str = ""
    """The article that was dropped before it."""


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """What the forms of a word share: `raises`, `raising` and `raised` all give `rais`."""
    if word in _SAME:
        return _SAME[word]
    for ending, replacement in _ENDINGS:
        word = ending.sub(replacement, word)
    return word


@lru_cache(maxsize=8192)
def _stems(written: str) -> tuple[str, ...]:
    """The stems of one written word: none for an article, two for a contraction."""
    plain = written.lower().replace("’", "'")
    if plain in _CONTRACTIONS:
        parts: tuple[str, ...] = _CONTRACTIONS[plain]
    elif plain.endswith("n't"):
        parts = (plain.removesuffix("n't"), "not")
    else:
        parts = (plain.removesuffix("'s").removesuffix("'") or plain,)
    return tuple(stem(part) for part in parts if part not in _ARTICLES)


def split_words(text: str) -> list[Word]:
    words, article = [], ""
    # Accents typed as two characters count as letters once they are composed.
    for match in _WORD.finditer(unicodedata.normalize("NFC", text)):
        written = match[0].removesuffix("-") or "-"
        stems = _stems(written)
        words += [Word(each, written, match.start(), article=article) for each in stems]
        article = "" if stems else written.lower()
    return _join_pairs(words) if words[1:] else words


def _join_pairs(words: list[Word]) -> list[Word]:
    """Merges pairs such as "twenty-five" and "hit points" into one word."""
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else word
        if last.text.lower() in _TENS and word.text.lower() in _NUMBER_WORDS[1:10]:
            joined[-1] = last._replace(stem=str(int(last.stem) + int(word.stem)), text=f"{last.text}-{word.text}")
        elif (last.text.lower(), word.stem) == ("hit", "point"):
            joined[-1] = last._replace(stem="hp")
        else:
            joined.append(word)
    return joined
