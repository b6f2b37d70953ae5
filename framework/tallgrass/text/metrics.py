"""Measures and wraps text from a font's glyphs."""

import unicodedata
from typing import NamedTuple

from tallgrass.model.art import Font

GAP = 1
"""Pixels between glyphs."""


class Glyph(NamedTuple):
    """Where a character is on its font's sheet."""

    x: int
    y: int
    width: int


class Metrics:
    def __init__(self, font: Font) -> None:
        self.font = font
        self.line_height = font.line_height
        width, height = font.cell
        alpha = font.image.image.getchannel("A")
        self._glyphs: dict[str, Glyph] = {}
        for row, characters in enumerate(font.characters):
            for column, character in enumerate(characters):
                x, y = column * width, row * height
                if box := alpha.crop((x, y, x + width, y + height)).getbbox():
                    self._glyphs[character] = Glyph(x, y, box[2])

    def draws(self, character: str) -> bool:
        return character == " " or character in self._glyphs

    def glyph(self, character: str) -> Glyph | None:
        """None for a space. A character that the font lacks loses its accent, or else becomes a question mark."""
        if character.isspace():
            return None
        unaccented = unicodedata.normalize("NFKD", character)[0]
        return self._glyphs.get(character) or self._glyphs.get(unaccented) or self._glyphs.get("?")

    def advance(self, character: str) -> int:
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

    def _fitting(self, text: str, width: int) -> int:
        used = -GAP
        for count, character in enumerate(text):
            used += self.advance(character)
            if used > width:
                return count
        return len(text)
