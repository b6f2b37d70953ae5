"""Joins the cells of a painted map's upright things into pictures, so that a tree is one sprite rather than six."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from tallgrass.grid.painting import Layer, Stand
from tallgrass.model.fields import Picture

_Piece = tuple[int, int, Layer]
"""A tile's column and row, and what it shows of a thing."""


class Upright(NamedTuple):
    """A painted thing, or part of one. It is measured in pixels, from the top left of its area."""

    depth: float
    thing: tuple[int, ...]
    left: int
    top: int
    layer: Layer

    def shows_in(self, left: int, top: int, right: int, bottom: int) -> bool:
        _, _, width, height = self.layer.frames[0]
        return left - width < self.left < right and top - height < self.top < bottom


@lru_cache(maxsize=1024)
def _stitched(pieces: tuple[_Piece, ...], side: int) -> Layer:
    """The pieces are of one thing, so their frames are in step. Equal things share one picture."""
    first = pieces[0][2]
    if len(pieces) == 1:
        return first
    width, height = (side * (1 + max(piece[axis] for piece in pieces)) for axis in (0, 1))  # type: ignore[operator]
    strip = Image.new("RGBA", (width * len(first.frames), height))
    for x, y, layer in pieces:
        for number, frame in enumerate(layer.frames):
            strip.paste(layer.picture.part(frame), (number * width + x * side, y * side))
    frames = tuple((left, 0, width, height) for left in range(0, strip.width, width))
    terrain = next((layer.terrain for _, _, layer in pieces if layer.terrain), None)
    picture = Picture(first.picture.text, first.picture.file, strip, tile_size=side)
    return Layer(picture, frames, first.milliseconds, terrain)


def joined(pieces: Iterable[_Piece], side: int) -> Iterator[Upright]:
    things: dict[Stand, list[_Piece]] = defaultdict(list)
    for x, y, layer in pieces:
        assert layer.stand
        things[layer.stand].append((x, y, layer._replace(stand=None)))
    for stand, own in things.items():
        left, top = min(x for x, _, _ in own), min(y for _, y, _ in own)
        whole = _stitched(tuple((x - left, y - top, layer) for x, y, layer in own), side)
        yield Upright(stand.depth * side, stand.thing, left * side, top * side, whole)
