"""The parts of the scenery that shine, less whatever is drawn in front of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from tallgrass.features.lights.fixtures import Shine
from tallgrass.grid.painting import Region
from tallgrass.model.fields import Picture
from tallgrass.ui.toolkit.canvas import Quad

_CELL = 32
"""The side of the squares by which shining parts are filed, to find those that a later picture overlaps."""


class Source(NamedTuple):
    picture: Picture
    region: Region | None
    size: tuple[int, int]
    shine: Shine


class Part(NamedTuple):
    x: int
    y: int
    source: Source
    covers: tuple[Quad, ...]
    """What is in front of it, placed from its own corner."""


def _cut(picture: Picture, region: Region | None, size: tuple[int, int]) -> Image.Image:
    return picture.part(region).resize(size, Image.Resampling.NEAREST)


@lru_cache(maxsize=1024)
def _shining(source: Source) -> tuple[int, int, Image.Image] | None:
    """Only the pixels that shine, cropped, with their corner's place in the picture."""
    image, shine = _cut(*source[:3]), source.shine
    found = _cut(shine.overlay, source.region, source.size) if shine.overlay else Image.new("RGBA", image.size)
    colours = {(*old, 255): (*new, 255) for old, new in shine.colours}
    for _, old in image.getcolors(image.width * image.height) or ():
        if old in colours:
            bands = (
                band.point([0] * own + [255] + [0] * (255 - own)) for band, own in zip(image.split(), old, strict=True)
            )
            found.paste(colours[old], mask=reduce(ImageChops.darker, bands))
    return (*box[:2], found.crop(box)) if (box := found.getbbox()) else None


@lru_cache(maxsize=512)
def _outline(picture: Picture, region: Region | None, size: tuple[int, int], mirrored: bool) -> Image.Image:
    alpha = _cut(picture, region, size).getchannel("A")
    return ImageOps.mirror(alpha) if mirrored else alpha


@lru_cache(maxsize=512)
def pixels_of(source: Source, covers: tuple[Quad, ...], strength: int) -> tuple[Image.Image, Image.Image]:
    """A part's colours, opaque and premultiplied, and its mask. `strength` is out of 255."""
    _, _, image = _shining(source)  # type: ignore[misc]
    mask = ImageChops.multiply(image.getchannel("A"), Image.new("L", image.size, strength))
    for quad in covers:
        mask.paste(0, (quad.x, quad.y), _outline(quad.picture, quad.region, (quad.width, quad.height), quad.mirrored))
    return Image.merge("RGBa", (*image.split()[:3], Image.new("L", image.size, 255))), mask


def _cells(left: int, top: int, right: int, bottom: int) -> Iterator[tuple[int, int]]:
    return product(range(left // _CELL, (right - 1) // _CELL + 1), range(top // _CELL, (bottom - 1) // _CELL + 1))


def visible_parts(drawn: Iterable[tuple[Quad, Shine | None]], width: int, height: int) -> tuple[Part, ...]:
    """`drawn` is everything on the screen, from the back."""
    parts: list[tuple[int, int, int, int, Source, list[Quad]]] = []
    filed: dict[tuple[int, int], list[int]] = defaultdict(list)
    for quad, shine in drawn:
        picture, region, x, y, wide, tall = quad[:6]
        if not picture or not (filed or shine) or x >= width or y >= height or x + wide <= 0 or y + tall <= 0:
            continue
        for index in {index for cell in _cells(x, y, x + wide, y + tall) if cell in filed for index in filed[cell]}:
            left, top, right, bottom, _, covers = parts[index]
            if x < right and left < x + wide and y < bottom and top < y + tall:
                covers.append(quad._replace(x=x - left, y=y - top))
        if shine and (found := _shining(source := Source(picture, region, (wide, tall), shine))):
            box = x + found[0], y + found[1], x + found[0] + found[2].width, y + found[1] + found[2].height
            for cell in _cells(*box):
                filed[cell].append(len(parts))
            parts.append((*box, source, []))
    return tuple(Part(left, top, source, tuple(covers)) for left, top, _, _, source, covers in parts)
