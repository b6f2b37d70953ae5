"""Spreads an autotile's picture into a plain sheet, with a column for each shape and a row for each frame."""

from itertools import product
from typing import NamedTuple

from PIL import Image

TILE = 32
SHAPES = 48
MOST_FRAMES = 64
_HALF = TILE // 2
_CORNERS = {"a": (0, 0), "b": (1, 0), "c": (1, 1), "d": (0, 1)}
"""Clockwise from the top left."""
_WHOLE_CORNERS = {1: (0, 4), 2: (1, 4), 4: (1, 5), 8: (0, 5)}
"""A picture six tiles high has a whole tile for each shape with just one inner corner."""


class Shape(NamedTuple):
    edges: str
    """The sides at which the autotile ends, by their first letters."""
    notches: str
    """Its inner corners."""

    def quarter(self, corner: str) -> tuple[int, int]:
        """Where that quarter is in a frame, in half tiles."""
        x, y = _CORNERS[corner]
        if corner in self.notches:
            return 4 + x, y
        return self._along(x, "l", "r"), 2 + self._along(y, "u", "d")

    def _along(self, half: int, first: str, last: str) -> int:
        if first in self.edges and last in self.edges:
            return 5 * half
        return half + (0 if first in self.edges else 4 if last in self.edges else 2)

    @property
    def wang_id(self) -> list[int]:
        """For Tiled's terrain brush: whether it goes on at each side and corner, clockwise from the top."""
        parts = ("u", "urb", "r", "rdc", "d", "dld", "l", "lua")
        return [int(set(each[:2]).isdisjoint(self.edges) and not set(each[2:]) & set(self.notches)) for each in parts]


def _shapes() -> list[Shape]:
    """In RPG Maker's order: by edges, and then counting in binary through the corners that those leave."""
    groups = [("", "abcd"), ("l", "bc"), ("u", "cd"), ("r", "da"), ("d", "ab"), ("lr", ""), ("ud", "")]
    groups += [("lu", "c"), ("ur", "d"), ("rd", "a"), ("dl", "b")]
    groups += [(edges, "") for edges in ("lur", "lud", "ldr", "urd", "lurd")]
    return [
        Shape(edges, "".join(corner for bit, corner in enumerate(corners) if number >> bit & 1))
        for edges, corners in groups
        for number in range(1 << len(corners))
    ]


JOINING = _shapes()
"""All but the last shape, which is the frame's top left tile."""


def frame_count(picture: Image.Image) -> int:
    return max(1, picture.width // (TILE if picture.height == TILE else 3 * TILE))


def spread(picture: Image.Image) -> Image.Image:
    """A picture one tile high has only one shape."""
    frames, shapes = min(frame_count(picture), MOST_FRAMES), 1 if picture.height == TILE else SHAPES
    sheet = Image.new("RGBA", (shapes * TILE, frames * TILE))
    whole = (
        {0: (0, 0)} if shapes == 1 else {SHAPES - 1: (0, 0)} | (_WHOLE_CORNERS if picture.height == 6 * TILE else {})
    )
    for frame, shape in product(range(frames), range(shapes)):
        if shape in whole:
            parts = [(*(TILE * each for each in whole[shape]), TILE, 0, 0)]
        else:
            quarters = ((JOINING[shape].quarter(corner), at) for corner, at in _CORNERS.items())
            parts = [(x * _HALF, y * _HALF, _HALF, dx * _HALF, dy * _HALF) for (x, y), (dx, dy) in quarters]
        for x, y, side, dx, dy in parts:
            left = x + frame * TILE * (1 if shapes == 1 else 3)
            sheet.paste(picture.crop((left, y, left + side, y + side)), (shape * TILE + dx, frame * TILE + dy))
    return sheet
