"""Where maps that are joined edge to edge lie."""

from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile


class Rect(NamedTuple):
    """Tiles from `left` and `top` up to but not including `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    def contains(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def moved(self, x: int, y: int) -> "Rect":
        return Rect(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: int) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def shared(self, other: "Rect") -> "Rect | None":
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(left, top, right, bottom) if left < right and top < bottom else None

    def nearest(self, x: int, y: int) -> Tile:
        return Tile(min(max(x, self.left), self.right - 1), min(max(y, self.top), self.bottom - 1))

    def gap(self, x: int, y: int) -> int:
        """The steps from a tile to the nearest one inside."""
        return max(self.left - x, 0, x - self.right + 1) + max(self.top - y, 0, y - self.bottom + 1)


class JoinedEdge(NamedTuple):
    """One side of a join."""

    map: Id
    edge: Facing
    place: Rect
    """Where the other map lies, in this one's coordinates."""


_BLOCK = 8


class Area:
    """Maps that are joined, directly or not, laid out on one plane. A map with no joins is an area by itself."""

    def __init__(self, places: dict[Id, Rect]) -> None:
        self.places = places
        lefts, tops, rights, bottoms = zip(*places.values(), strict=True)
        self.bounds = Rect(min(lefts), min(tops), max(rights), max(bottoms))
        self._candidates: dict[tuple[int, int], list[Id]] = {}

    def within(self, part: Rect) -> list[Id]:
        return [name for name, place in self.places.items() if place.shared(part)]

    def map_at(self, x: int, y: int) -> Id:
        """The map that has a tile of the plane, or else the nearest."""
        block = x // _BLOCK, y // _BLOCK
        if (names := self._candidates.get(block)) is None:
            gaps = {name: each.gap(block[0] * _BLOCK, block[1] * _BLOCK) for name, each in self.places.items()}
            farthest = min(gaps.values()) + 4 * _BLOCK
            names = self._candidates[block] = [name for name, gap in gaps.items() if gap <= farthest]
        return names[0] if len(names) == 1 else min(names, key=lambda name: self.places[name].gap(x, y))
