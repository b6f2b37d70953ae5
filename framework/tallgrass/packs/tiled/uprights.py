"""Decides which of a layer's tiles and objects stand up among the people, and where each meets the ground."""

import numpy as np
from numpy.typing import NDArray

from tallgrass.packs.tiled.drawables import Drawable, Filled
from tallgrass.packs.tiled.kinds import is_marker
from tallgrass.packs.tiled.nodes import Refused
from tallgrass.packs.tiled.properties import filled, truth
from tallgrass.packs.tiled.sources import Sources

SOLID_PROPERTIES = ("solid", "collides", "collision")
MAX_FOOT = 32
_SLACK = 1e-6


def _stated_solid(thing: Drawable, content: Filled) -> bool | None:
    """None if it does not say."""
    properties = filled(content.layer.properties) | filled(thing.all_properties)
    if stated := [truth(name, properties[name]) for name in SOLID_PROPERTIES if name in properties]:
        return stated[-1]
    return True if content.layer.collision else None


def _is_upright(thing: Drawable, content: Filled, is_lowest: bool) -> bool:
    properties = filled(content.layer.properties) | filled(thing.all_properties)
    if "upright" in properties:
        return truth("upright", properties["upright"])
    left, top, right, bottom = thing.outline.extent()
    is_tall, is_wide = bottom - top > 1 + _SLACK, right - left > 1 + _SLACK
    if not thing.flipped or not (is_tall or is_wide or content.grid is None):
        return False
    if (blocks := _stated_solid(thing, content)) is not None:
        return blocks
    # Large tiles also serve as ground, which would hide whoever walks on it.
    is_ground = is_lowest or ("road" in properties and truth("road", properties["road"]))
    return not is_ground and (is_tall or bool(thing.flipped.tile.shapes))


def _stated_foot(thing: Drawable, content: Filled) -> int | None:
    if not (entry := (filled(content.layer.properties) | filled(thing.all_properties)).get("foot")):
        return None
    if str(entry.value) not in map(str, range(MAX_FOOT + 1)):
        raise Refused("bad-map", entry.place, f"'foot' must be a whole number of rows, from 0 to {MAX_FOOT}")
    return int(entry.value)


def _foot(thing: Drawable) -> float:
    """A picture often has a shadow or a margin below what stands, so its collision shapes say it better."""
    shapes = thing.flipped.tile.shapes if thing.flipped else []
    bottom = thing.outline.extent()[3]
    return min(bottom, max((shape.through(thing.pose).extent()[3] for shape in shapes), default=bottom))


class Footing:
    """The depths of one layer's upright things."""

    def __init__(self, content: Filled, is_lowest: bool, solid: NDArray[np.bool_], sources: Sources) -> None:
        """`solid` has the cells of the whole map that block."""
        self._feet: dict[Drawable, float] = {}
        self._stated: dict[Drawable, float] = {}
        """Those with a `foot`, which are part of no stack."""
        for thing in () if content.layer.above else content.things:
            with sources.going_on():
                if not thing.frames or is_marker(thing):
                    continue
                if (rows := _stated_foot(thing, content)) is not None:
                    self._stated[thing] = thing.outline.extent()[3] + rows
                elif _is_upright(thing, content, is_lowest):
                    self._feet[thing] = _foot(thing)
        self._drops = self._stacks(content, solid)

    def _stacks(self, content: Filled, solid: NDArray[np.bool_]) -> NDArray[np.int16] | None:
        """For each cell, how many rows beneath it its column of upright tiles ends."""
        stacking = [each in self._feet and np.ptp(each.outline.extent()[1::2]) <= 1 + _SLACK for each in content.things]
        if content.grid is None or not any(stacking):
            return None
        # An empty cell's index is -1, which finds the last entry.
        stacked = np.array([*stacking, False])[content.grid]
        drops = np.zeros(stacked.shape, np.int16)
        for y in reversed(range(len(stacked) - 1)):
            # Open ground under a blocking tile is the top of the next thing, as in a column of trees.
            goes_on = stacked[y] & stacked[y + 1] & (solid[y + 1] | ~solid[y])
            drops[y] = np.where(goes_on, drops[y + 1] + 1, 0)
        return drops

    def depth(self, thing: Drawable, x: int, y: int) -> float | None:
        """The row at which a copy of the thing, moved by (x, y), meets the ground. None if it lies flat."""
        if thing in self._stated:
            return y + self._stated[thing]
        if (foot := self._feet.get(thing)) is None:
            return None
        if self._drops is not None and (drop := int(self._drops[y, x])):
            return y + drop + 1
        return y + foot
