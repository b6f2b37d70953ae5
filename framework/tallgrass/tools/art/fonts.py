"""The `font` block: rows of drawn glyphs, and rows of letters put together with their accents."""

import unicodedata
from typing import NamedTuple

import numpy as np

from tallgrass.tools.art.budget import SETTING_UP
from tallgrass.tools.art.canvas import Mask, Pixels, blank, painted, paste
from tallgrass.tools.art.source import Line
from tallgrass.tools.art.values import MAX_SIDE, ArtArguments
from tallgrass.tools.art.words import Word

WHITE = (255, 255, 255, 255)
STEPS = ("glyphs", "accents", "accented")
ABOVE = 230
"""Unicode's combining class for marks over a letter."""
OGONEK = "\N{COMBINING OGONEK}"


class Glyph(NamedTuple):
    ink: Mask
    top: int


def _drawings(characters: Word, rows: list[Line]) -> list[Mask]:
    if not rows:
        raise characters.error("these characters have no drawings", "Draw them side by side below this line.")
    for row in rows:
        if len(row) != len(characters.text):
            raise row[0].error(f"this row has {len(row)} glyphs for {len(characters.text)} characters")
        for word, first in zip(row, rows[0], strict=True):
            if set(word.text) - {"X", "."} or len(word.text) != len(first.text):
                raise word.error(f"expected {len(first.text)} pixels, each 'X' or '.', not {word}")
    return [np.array([[pixel == "X" for pixel in word.text] for word in glyph]) for glyph in zip(*rows, strict=True)]


def _trimmed(ink: Mask, top: int) -> Glyph:
    rows = np.flatnonzero(ink.any(axis=1))
    return Glyph(ink[rows[0] : rows[-1] + 1], top + int(rows[0])) if len(rows) else Glyph(ink, top)


def _shortened(letter: Glyph) -> Glyph:
    """The letter made one row shorter to fit an accent, by removing a repeated row, or else the second."""
    repeats = [row for row in range(1, len(letter.ink)) if (letter.ink[row] == letter.ink[row - 1]).all()]
    return Glyph(np.delete(letter.ink, repeats[0] if repeats else 1, axis=0), letter.top + 1)


def _accented(letter: Glyph, mark: str, accent: Mask) -> Glyph:
    width, depth = max(letter.ink.shape[1], accent.shape[1]), len(accent)

    def placed(ink: Mask, right: bool = False) -> Mask:
        spare = width - ink.shape[1]
        left = spare if right else (spare + 1) // 2
        return np.pad(ink, ((0, 0), (left, spare - left)))

    if unicodedata.combining(mark) != ABOVE:
        return Glyph(np.vstack([placed(letter.ink), placed(accent, right=mark == OGONEK)]), letter.top)
    if letter.top <= depth and len(letter.ink) > 2:
        letter = _shortened(letter)
    return Glyph(np.vstack([placed(accent), np.zeros((1, width), bool), placed(letter.ink)]), letter.top - depth - 1)


class _Font:
    def __init__(self) -> None:
        self.rows: list[Word] = []
        self.glyphs: dict[str, Glyph] = {}
        self._accents: dict[str, Mask] = {}

    def read(self, step: ArtArguments, rows: list[Line]) -> None:
        name, characters = step.keyword.one_of("step", STEPS), step.take("some characters")
        step.spend(SETTING_UP, len(characters.text))
        if name == "accents":
            for offset, ink in enumerate(_drawings(characters, rows)):
                self._accents[self._parts(characters, offset)[1]] = _trimmed(ink, 0).ink
        elif name == "glyphs":
            top = step.integer("top", 0, MAX_SIDE, default=0)
            self.rows.append(characters)
            for character, ink in zip(characters.text, _drawings(characters, rows), strict=True):
                self.glyphs[character] = _trimmed(ink, top)
        elif rows:
            raise rows[0][0].error("accented letters are not drawn", "Start a 'glyphs' line to draw some.")
        else:
            self.rows.append(characters)
            for offset, character in enumerate(characters.text):
                self.glyphs[character] = self._compose(characters, offset)
        step.finish()

    def _parts(self, characters: Word, offset: int) -> tuple[str, str]:
        parts = unicodedata.normalize("NFD", characters.text[offset])
        if len(parts) != 2:
            raise characters.slice(offset).error(f"'{characters.text[offset]}' is not a letter with one accent")
        return parts[0], parts[1]

    def _compose(self, characters: Word, offset: int) -> Glyph:
        letter, mark = self._parts(characters, offset)
        if letter == "i" and unicodedata.combining(mark) == ABOVE:
            letter = "ı"
        if letter not in self.glyphs or mark not in self._accents:
            missing = "its accent" if letter in self.glyphs else f"'{letter}'"
            raise characters.slice(offset).error(f"'{characters.text[offset]}' needs {missing} drawn above")
        return _accented(self.glyphs[letter], mark, self._accents[mark])


def draw_font(head: ArtArguments, body: list[Line]) -> Pixels:
    width, height = head.size(most=64)
    steps: list[tuple[Line, list[Line]]] = []
    for line in body:
        if steps and line[0].text[0] in "X.":
            steps[-1][1].append(line)
        else:
            steps.append((line, []))
    font = _Font()
    for line, rows in steps:
        font.read(ArtArguments(line, head.workspace), rows)
    size = width * max((len(row.text) for row in font.rows), default=0), height * len(font.rows)
    if not 0 < max(size) <= MAX_SIDE:
        raise head.keyword.error(f"a font needs some glyphs, on a sheet of {MAX_SIDE}x{MAX_SIDE} at most")
    sheet = blank(*size)
    for row, characters in enumerate(font.rows):
        for column, character in enumerate(characters.text):
            ink, top = font.glyphs[character]
            if top < 0 or top + len(ink) > height or ink.shape[1] > width:
                raise characters.slice(column).error(f"'{character}' does not fit a cell of {width}x{height}")
            paste(sheet, painted(ink, WHITE), column * width, row * height + top)
    return sheet
