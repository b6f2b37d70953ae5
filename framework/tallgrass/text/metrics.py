"""Measures and wraps text from a font's glyphs."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from tallgrass.model.media.art import Font
from tallgrass.text.breaking import LOOKAHEAD, last_break, tidy_spaces
from tallgrass.text.glyphs import Glyph, glyphs_of

GAP = 1
"""Pixels between glyphs."""
_LONGEST_LINE = 1000
"""More characters than the widest screen holds."""
_SOFT_HYPHEN = "\xad"


def _is_invisible(character: str) -> bool:
    """Whether the character has no width, like a zero-width space, a soft hyphen or a variation selector."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


class Metrics:
    def __init__(self, font: Font, others: Iterable[Font] = (), scale: int = 1) -> None:
        """`others` supply the characters that `font` lacks. Every size is multiplied by `scale`."""
        self.font = font
        self.scale = scale
        self.line_height = font.line_height * scale
        self._finders = [glyphs_of(each) for each in (font, *(other for other in others if other is not font))]
        self.glyph = cache(self._glyph)
        self.advance = cache(self._advance)
        self._wrapped = lru_cache(maxsize=512)(self._wrap)

    def _find(self, character: str) -> Glyph | None:
        return next(filter(None, (find(character) for find in self._finders)), None)

    def draws(self, character: str) -> bool:
        return character.isspace() or _is_invisible(character) or self._find(character) is not None

    def _glyph(self, character: str) -> Glyph | None:
        """A character's glyph, or None for a space. One that no font has loses its accent, or else becomes `?`."""
        if character.isspace() or _is_invisible(character):
            return None
        return self._find(character) or self._find(unicodedata.normalize("NFKD", character)[0]) or self._find("?")

    def _advance(self, character: str) -> int:
        if _is_invisible(character):
            return 0
        glyph = self.glyph(character)
        return ((glyph.width if glyph else self.font.space) + GAP) * self.scale

    def width(self, text: str) -> int:
        return max(0, sum(map(self.advance, text)) - GAP * self.scale)

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines no wider than `width`. A word that is wider is broken."""
        return list(self._wrapped(text, width))

    def _wrap(self, text: str, width: int) -> tuple[str, ...]:
        return tuple(line for paragraph in text.split("\n") for line in self._lines(tidy_spaces(paragraph), width))

    def _lines(self, paragraph: str, width: int) -> Iterator[str]:
        start = 0
        while True:
            rest = paragraph[start : start + _LONGEST_LINE + LOOKAHEAD + 1]
            if (count := min(max(1, self._fitting(rest, width)), _LONGEST_LINE)) >= len(rest):
                yield rest
                return
            # Text from a web page may have no other spaces than no-break ones.
            cut = last_break(rest, count) or rest.rfind("\xa0", 1, count) + 1 or count
            line = rest[:cut].rstrip(" \u3000")
            hyphenated = f"{line[:-1]}-"
            yield hyphenated if line.endswith(_SOFT_HYPHEN) and self.width(hyphenated) <= width else line
            start += cut + (rest[cut] == " ")
            if start == len(paragraph):
                return

    def fit(self, text: str, width: int) -> str:
        """One line, cut short with an ellipsis if need be."""
        if self.width(text) <= width:
            return text
        if width < self.width("…"):
            return ""
        return text[: self._fitting(text, width - self.advance("…"))].rstrip() + "…"

    def scroll(self, text: str, width: int, steps: int, rest: int) -> str:
        """A marquee view of a long line: it advances one letter a step, and pauses for `rest` steps at each end."""
        last = min(len(text) - 1, len(text) - self._fitting(text[::-1], width - self.advance("…")))
        first = min(max(steps % (last + 2 * rest) - rest, 0), last)
        return self.fit(f"…{text[first:]}" if first else text, width)

    def _fitting(self, text: str, width: int) -> int:
        used = -GAP * self.scale
        for count, character in enumerate(text):
            used += self.advance(character)
            if used > width:
                return count
        return len(text)
