"""The picture of each character of a font."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageDraw

from tallgrass.model.fields import Picture
from tallgrass.model.media.art import Font, Typeface

BASELINE = 9
"""The pixel row of an outline font's baseline."""
_LARGEST = 64
_UNASSIGNED = "\U0010fffe"


class Glyph(NamedTuple):
    picture: Picture
    region: tuple[int, int, int, int]
    drop: int = 0
    """Pixels from the top of the line to the top of the glyph."""

    @property
    def width(self) -> int:
        return self.region[2]


Finder = Callable[[str], Glyph | None]


def _sheet(font: Font, sheet: Picture) -> Finder:
    (width, height), alpha, glyphs = font.cell, sheet.image.getchannel("A"), {}
    for row, characters in enumerate(font.characters):
        for column, character in enumerate(characters):
            x, y = column * width, row * height
            if box := alpha.crop((x, y, x + width, y + height)).getbbox():
                glyphs[character] = Glyph(sheet, (x, y, box[2], height))
    return glyphs.get


def _outlines(typeface: Typeface, size: int) -> Finder:
    face = typeface.at(size)

    def drawn(character: str) -> Image.Image:
        image = Image.new("RGBA", (_LARGEST, _LARGEST))
        pen = ImageDraw.Draw(image)
        pen.fontmode = "1"
        pen.text((_LARGEST // 8, _LARGEST // 2), character, "white", face, "ls")
        return image

    def find(character: str) -> Glyph | None:
        try:
            image = drawn(character)
            # A font draws its placeholder box for a character that it lacks.
            if not (box := image.getbbox()) or image == drawn(_UNASSIGNED):
                return None
        except (OSError, ValueError, Image.DecompressionBombError):
            return None
        picture = Picture(typeface.text, typeface.file)
        picture.made = image.crop(box)
        return Glyph(picture, (0, 0, *picture.image.size), box[1] - _LARGEST // 2 + BASELINE)

    return find


def glyphs_of(font: Font) -> Finder:
    if font.file:
        return _outlines(font.file, font.size)
    assert font.image
    return _sheet(font, font.image)
