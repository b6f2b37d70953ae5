"""A map's picture, for maps that are painted tile by tile rather than made of terrains."""

from typing import NamedTuple, Protocol

from tallgrass.model.fields import Picture
from tallgrass.model.places import Facing

Region = tuple[int, int, int, int]
"""Part of a picture: left, top, width and height."""


class Layer(NamedTuple):
    """One flat picture of one tile."""

    picture: Picture
    frames: tuple[Region, ...]
    milliseconds: tuple[int, ...]
    """How long each frame shows."""

    def frame_at(self, now: int) -> Region:
        left = now % (sum(self.milliseconds) or 1)
        for frame, length in zip(self.frames, self.milliseconds, strict=True):
            if (left := left - length) < 0:
                return frame
        return self.frames[0]


class Painting(Protocol):
    def layers(self, x: int, y: int, above: bool) -> list[Layer]:
        """A tile's layers, lowest first: those drawn over characters if `above`, or else those drawn under them."""
        ...


class Traits(NamedTuple):
    """A painted tile's properties. With a `terrain`, the other fields add to that terrain's."""

    terrain: str | None = None
    solid: bool = False
    road: bool = False
    wild: bool = False
    ledge: Facing | None = None
