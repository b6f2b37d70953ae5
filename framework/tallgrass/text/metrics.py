"""Measures and wraps text from a font's glyphs."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from tallgrass.model.art import Font
from tallgrass.text.glyphs import Glyph, glyphs_of

GAP = 1
"""Pixels between glyphs."""


class Metrics:
    def __init__(self, font: Font, others: Iterable[Font] = ()) -> None:
        """`others` supply the characters that `font` lacks."""
        self.font = font
        self.line_height = font.line_height
        self._finders = [glyphs_of(each) for each in (font, *(other for other in others if other is not font))]
        self.glyph = cache(self._glyph)
        self.advance = cache(self._advance)

    def _find(self, character: str) -> Glyph | None:
        return next(filter(None, (find(character) for find in self._finders)), None)

    def draws(self, character: str) -> bool:
        return character == " " or self._find(character) is not None

    def _glyph(self, character: str) -> Glyph | None:
        """None for a space. A character that no font has loses its accent, or else becomes a question mark."""
        if character.isspace():
            return None
        return self._find(character) or self._find(unicodedata.normalize("NFKD", character)[0]) or self._find("?")

    def _advance(self, character: str) -> int:
        glyph = self.glyph(character)
        return (glyph.width if glyph else self.font.space) + GAP

    def width(self, text: str) -> int:
        return max(0, sum(map(self.advance, text)) - GAP)

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines no wider than `width`. A word that is wider is broken."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split():
                if line and self.width(f"{line} {word}") <= width:
                    line = f"{line} {word}"
                    continue
                lines += [line] if line else []
                while (count := max(1, self._fitting(word, width))) < len(word):
                    lines.append(word[:count])
                    word = word[count:]
                line = word
            lines.append(line)
        return lines

    def fit(self, text: str, width: int) -> str:
        """One line, cut short with an ellipsis if need be."""
        if self.width(text) <= width:
            return text
        if width < self.width("…"):
            return ""
        return text[: self._fitting(text, width - self.advance("…"))].rstrip() + "…"

    def scroll(self, text: str, width: int, steps: int, rest: int) -> str:
        """One line that is too long, moved on by a letter a step, and resting for `rest` steps at each end."""
        last = min(len(text) - 1, len(text) - self._fitting(text[::-1], width - self.advance("…")))
        first = min(max(steps % (last + 2 * rest) - rest, 0), last)
        return self.fit(f"…{text[first:]}" if first else text, width)

    def _fitting(self, text: str, width: int) -> int:
        used = -GAP
        for count, character in enumerate(text):
            used += self.advance(character)
            if used > width:
                return count
        return len(text)
