"""Where a line may end, by Unicode's line breaking rules."""

import re
from functools import lru_cache

LOOKAHEAD = 4
"""How many characters after a position can decide whether a line may end there."""
_SPACES = re.compile(r"[^\S\xa0\u2007\u202f\u3000]+")
_LATIN = "0-9A-Za-zÀ-ÖØ-öø-ɏ"
_UP_TO_LAST_WORD = re.compile(rf".*[{_LATIN},.!?;:] (?=[{_LATIN}])")
_PLAIN_WORD = re.compile(rf"[{_LATIN}']*[,.!?;:]*")


def tidy_spaces(text: str) -> str:
    """Each run of white space becomes one space. No-break and ideographic spaces stay as they are."""
    return _SPACES.sub(" ", text).strip(" ")


@lru_cache(maxsize=1024)
def unicode_breaks(text: str) -> tuple[int, ...]:
    """The offsets at which a line may start, with French usage added: `50 %` stays together."""
    from uniseg.linebreak import line_break_boundaries

    return tuple(at for at in line_break_boundaries(text) if not (text[at - 1 : at + 1] == " %" or at == len(text)))


def last_break(text: str, most: int) -> int:
    """Where the next line starts, if `most` characters of `text` fit on this one. 0 if there is no such place."""
    limit = most + (text[most] in " \u3000")
    # uniseg takes milliseconds a line, so it sees only what follows the last plain gap between words.
    start = found.end() if (found := _UP_TO_LAST_WORD.match(text, 0, limit + 1)) else 0
    if _PLAIN_WORD.fullmatch(text, start, limit + 1):
        return start
    return start + max((at for at in unicode_breaks(text[start : limit + LOOKAHEAD]) if start + at <= limit), default=0)
