"""Paints darkness with lights cut out of it and shining parts over it, as one picture the size of the screen."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from tallgrass.features.lights.shining import Part, pixels_of
from tallgrass.model.fields import Rgb

Shade = tuple[int, int, int, int]
"""A colour, premultiplied by its alpha, and that alpha."""
_RINGS = ((1.0, 70), (0.84, 160), (0.66, 255))
"""From the outside in: each ring's share of the radius, and how much of the darkness it lifts, out of 255."""
_STEPS_A_TILE = 4
"""In which one map's darkness passes into the next one's."""
_GLOW = 0.2
"""The opacity of a light's colour."""
_FULL_GLOW_FROM = 100
"""The darkness, out of 255, below which that colour and shining parts fade, so that they come on with the dusk."""


class Lamp(NamedTuple):
    """A light, in the screen's pixels."""

    x: int
    y: int
    radius: int
    colour: Rgb | None


class Shades(NamedTuple):
    """The darkness of each tile in view, by rows, or just one for all."""

    cells: tuple[Shade, ...]
    columns: int = 1
    left: int = 0
    """With `top`, the screen pixel of the first tile's corner."""
    top: int = 0
    tile_size: int = 1


@lru_cache(maxsize=64)
def _mask(radius: int) -> Image.Image:
    """Stepped rings with chequered rims. The pattern belongs to the light, so it does not crawl as that moves."""
    side, rim = 2 * radius, max(2, radius // 14)
    mask, chequer = Image.new("L", (side, side)), Image.new("L", (side, side))
    chequer.frombytes((b"\xff\x00" * radius + b"\x00\xff" * radius) * radius)
    for share, level in _RINGS:
        for reach, is_rim in ((round(radius * share), True), (round(radius * share) - rim, False)):
            disc = Image.new("L", (side, side))
            box = radius - reach, radius - reach, radius + reach - 1, radius + reach - 1
            ImageDraw.Draw(disc).ellipse(box, fill=255)
            mask.paste(level, mask=ImageChops.darker(disc, chequer) if is_rim else disc)
    return mask


def _unlit(size: tuple[int, int], shades: Shades) -> Image.Image:
    if len(shades.cells) == 1:
        return Image.new("RGBa", size, shades.cells[0])
    columns, rows = shades.columns, len(shades.cells) // shades.columns
    tiles = Image.frombytes("RGBa", (columns, rows), bytes(part for cell in shades.cells for part in cell))
    stepped = tiles.resize((columns * _STEPS_A_TILE, rows * _STEPS_A_TILE), Image.Resampling.BILINEAR)
    whole = stepped.resize((columns * shades.tile_size, rows * shades.tile_size), Image.Resampling.NEAREST)
    return whole.crop((-shades.left, -shades.top, size[0] - shades.left, size[1] - shades.top))


@lru_cache(maxsize=64)
def _glow(radius: int, colour: Rgb | None, strength: int) -> Image.Image:
    """Pasting a bare colour would treat it as not premultiplied where the veil is already clear."""
    opacity = _GLOW * strength / 255 if colour else 0
    return Image.new(
        "RGBa", (2 * radius, 2 * radius), tuple(round(part * opacity) for part in (*(colour or (0, 0, 0)), 255))
    )


def _strength(shades: Shades, x: int, y: int) -> int:
    """How far on the lights at a pixel are, out of 255."""
    column = min(max((x - shades.left) // shades.tile_size, 0), shades.columns - 1)
    row = min(max((y - shades.top) // shades.tile_size, 0), len(shades.cells) // shades.columns - 1)
    return min(255, 255 * shades.cells[row * shades.columns + column][3] // _FULL_GLOW_FROM)


@lru_cache(maxsize=1)
def paint_veil(size: tuple[int, int], shades: Shades, lamps: tuple[Lamp, ...], parts: tuple[Part, ...]) -> Image.Image:
    """Returns the same image for as long as nothing changes, which spares the renderer an upload."""
    veil = _unlit(size, shades)
    # Plain lights first, so that one does not wipe out the colour of another.
    for x, y, radius, colour in sorted(lamps, key=lambda lamp: lamp.colour is not None):
        veil.paste(_glow(radius, colour, _strength(shades, x, y)), (x - radius, y - radius), _mask(radius))
    for x, y, source, covers in parts:
        image, mask = pixels_of(source, covers, _strength(shades, x, y))
        veil.paste(image, (x, y), mask)
    return veil
