"""A map's picture, for maps that are painted tile by tile rather than made of terrains."""

from collections.abc import Set
from typing import Any, NamedTuple, Protocol

from tallgrass.model.fields import Picture
from tallgrass.model.media.art import Carrying, Terrain
from tallgrass.model.places import Facing

Region = tuple[int, int, int, int]
"""Part of a picture: left, top, width and height."""


class Stand(NamedTuple):
    """Where an upright thing is in the order of drawing."""

    depth: float
    """The row, with its fraction, at which it meets the ground. It covers whoever is further up."""
    thing: tuple[int, ...]
    """Identifies the thing on its map, and orders those of equal depth."""


class Layer(NamedTuple):
    """One flat picture of one tile."""

    picture: Picture
    frames: tuple[Region, ...]
    milliseconds: tuple[int, ...]
    """How long each frame shows."""
    terrain: str | None = None
    """The terrain that its Tiled tile names, as written."""
    conditions: frozenset[str] = frozenset()
    """The states of the map that must hold for it to show."""
    stand: Stand | None = None
    """Set if it is part of an upright thing, which is drawn among the people rather than with the ground."""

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


class Overlay(NamedTuple):
    """What layers with a condition state about one tile."""

    conditions: frozenset[str]
    stated: tuple[tuple[str, Any], ...]
    """Fields of `Traits`, or `ground` for a visible tile."""


class Traits(NamedTuple):
    """A painted tile's properties. With a `terrain`, the other fields add to that terrain's."""

    terrain: str | None = None
    solid: bool = False
    road: bool = False
    wild: bool = False
    ledge: Facing | None = None
    carries: Carrying | None = None
    walls: tuple[Facing, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    """If a layer with a condition covers the tile: the other layers' `solid` and `ground`, and then each such one."""

    def showing(self, shown: Set[str]) -> "Traits":
        """The traits while just these of the map's states hold."""
        stated = {name: value for each in self.overlays if each.conditions <= shown for name, value in each.stated}
        if not stated.pop("ground", True):
            stated["solid"] = True
        return self._replace(**stated, overlays=())

    def ruling_layers(self) -> set[str]:
        """The conditions of the overlays that do more than add a picture to ground that was there."""
        has_ground = ("ground", True) in self.overlays[0].stated if self.overlays else True
        ruling = (each for each in self.overlays if not has_ground or each.stated != (("ground", True),))
        return {name for each in ruling for name in each.conditions}


def painted_terrain(traits: Traits, named: Terrain | None, swapped: Terrain | None = None) -> Terrain:
    """A painted tile's terrain. If the `named` one is `swapped`, a trait that only repeated that one's is dropped."""
    like = swapped or named or Terrain()
    fields = {name: getattr(like, name) for name in ("cover", "needs", "ride", "counter", "step", "open_ground")}
    for name in ("solid", "road", "wild", "ledge", "carries", "walls"):
        own = list(traits.walls) if name == "walls" else getattr(traits, name)
        fields[name] = own if own and not (swapped and own == getattr(named, name)) else getattr(like, name)
    return Terrain.model_construct(**fields)
