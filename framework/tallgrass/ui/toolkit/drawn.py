"""Pictures that the interface makes for itself, so that they need no pack's art."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from tallgrass.model.fields import Picture, Rgb


def as_picture(image: Image.Image) -> Picture:
    """The renderer keeps a texture for each picture, so make it once."""
    return Picture("", Path(), image.convert("RGBA"))


def from_rows(rows: str, colours: Mapping[str, Rgb]) -> Image.Image:
    """`rows` has one character a pixel, with white space between rows. A character with no colour is clear."""
    lines = rows.split()
    pixels = (bytes((*colours[mark], 255)) if mark in colours else bytes(4) for line in lines for mark in line)
    return Image.frombytes("RGBA", (len(lines[0]), len(lines)), b"".join(pixels))


def mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(own + (new - own) * share) for own, new in zip(colour, other, strict=True))
    return red, green, blue
