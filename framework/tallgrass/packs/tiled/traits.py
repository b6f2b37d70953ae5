"""Computes each cell's traits (solid, road, wild, ledge, terrain), from the lowest layer up."""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from tallgrass.grid.painting import Traits
from tallgrass.model.places import Facing
from tallgrass.model.problems import Place, suggest
from tallgrass.packs.tiled.geometry import Box, Outline
from tallgrass.packs.tiled.kinds import is_marker, record_kind
from tallgrass.packs.tiled.layers import COLLISION_NAMES
from tallgrass.packs.tiled.nodes import Refused
from tallgrass.packs.tiled.properties import Properties, filled, truth, warn_of_slips
from tallgrass.packs.tiled.sources import Sources
from tallgrass.packs.tiled.things import Filled, Thing

_SWITCHES = {"solid": "solid", "collides": "solid", "collision": "solid", "road": "road", "wild": "wild"}
TRAIT_PROPERTIES = (*_SWITCHES, "ledge", "terrain")
_LEDGES: tuple[Facing | None, ...] = (None, *get_args(Facing))
_STEPS = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
Stated = dict[str, int]
"""The traits that a layer, tile or object sets. A ledge or a terrain is its index, and 0 is none."""
_SOLID: Stated = {"solid": True}


def _turned_ledge(ledge: int, thing: Thing) -> int:
    """Applies a tile's flips and rotation to its ledge direction."""
    if not (facing := _LEDGES[ledge]):
        return ledge
    x, y = thing.pose._replace(c=0, f=0)(*_STEPS[facing])
    return _LEDGES.index(("right" if x > 0 else "left") if abs(x) > abs(y) else ("down" if y > 0 else "up"))


class Surveyor:
    def __init__(self, bounds: Box, sources: Sources) -> None:
        self._bounds = bounds
        self._sources = sources
        self._planes = {name: np.zeros((bounds.height, bounds.width), np.int32) for name in (*Traits._fields, "ground")}
        self._terrains: dict[str | None, int] = {None: 0}
        self.terrain_places: dict[str, Place] = {}

    def _stated(self, properties: Properties) -> Stated:
        stated: Stated = {}
        for name, entry in filled(properties).items():
            if name in _SWITCHES:
                stated[_SWITCHES[name]] = truth(name, entry)
            elif name == "ledge":
                if (facing := str(entry.value).lower()) not in (*_STEPS, "none"):
                    raise Refused("bad-map", entry.place, "'ledge' must be a direction", suggest(facing, _STEPS))
                stated[name] = _LEDGES.index(facing) if facing in _STEPS else 0
            elif name == "terrain":
                if not isinstance(entry.value, str):
                    raise Refused("bad-map", entry.place, "'terrain' must be a name", "Give it the type string.")
                self.terrain_places.setdefault(entry.value, entry.place)
                stated[name] = self._terrains.setdefault(entry.value, len(self._terrains))
        return stated

    def _strokes(self, thing: Thing, of_layer: Stated, content: Filled) -> list[tuple[Outline, Stated]]:
        if thing.node.tag == "imagelayer":
            return [(thing.outline, {"ground": True})] if content.layer.visible and not any(thing.repeats) else []
        if is_marker(thing) or (record_kind(thing) and not thing.flipped):
            return []
        if not record_kind(thing):
            warn_of_slips(thing.all_properties, TRAIT_PROPERTIES, self._sources)
        of_tile = self._stated(thing.flipped.tile.properties) if thing.flipped else {}
        if "ledge" in of_tile:
            of_tile["ledge"] = _turned_ledge(of_tile["ledge"], thing)
        of_class = _SOLID if thing.kind in COLLISION_NAMES else {}
        stated = of_layer | of_class | of_tile | self._stated(thing.properties)
        shapes = thing.flipped.tile.shapes if thing.flipped and "solid" not in stated else []
        if stated.get("solid") == 0:
            # A terrain beneath, such as water under a bridge, would still block the way.
            stated.setdefault("terrain", 0)
        if thing.frames and content.layer.visible:
            stated["ground"] = True
        return [(thing.outline, stated), *((shape.through(thing.pose), _SOLID) for shape in shapes)]

    def add(self, content: Filled) -> None:
        warn_of_slips(content.layer.properties, (*TRAIT_PROPERTIES, "above"), self._sources)
        of_layer = (_SOLID if content.layer.collision else {}) | self._stated(content.layer.properties)
        strokes = []
        for thing, places in zip(content.things, content.places(), strict=True):
            with self._sources.going_on():
                reach = self._bounds if content.grid is None else self._reach(thing)
                strokes += [(*stroke, reach, places) for stroke in self._strokes(thing, of_layer, content) if stroke[1]]
        if content.grid is not None:
            # Tiles of one layer have no order, so where large ones overlap, the solid one wins.
            strokes.sort(key=lambda stroke: stroke[1].get("solid", 0))
        for outline, stated, reach, places in strokes:
            self._apply(outline, stated, reach, places)

    def _reach(self, tile: Thing) -> Box:
        """The cells that a layer's tile can affect, relative to its own cell."""
        width, height = self._bounds.width, self._bounds.height
        return tile.outline.touched().within(Box(-width, -height, width, height))

    def _apply(self, outline: Outline, stated: Stated, reach: Box, places: NDArray[np.intp]) -> None:
        box, mask = outline.footprint(reach)
        rows, columns = np.nonzero(mask)
        xs, ys = places[:, :1] + (columns + box.left), places[:, 1:] + (rows + box.top)
        inside = (xs >= 0) & (xs < self._bounds.width) & (ys >= 0) & (ys < self._bounds.height)
        cells = ys[inside], xs[inside]
        for name, value in stated.items():
            self._planes[name][cells] = value

    def rows(self) -> list[list[Traits]]:
        planes, terrains = self._planes, list(self._terrains)
        solid = planes["solid"] | (planes["ground"] == 0)
        codes = solid | planes["road"] << 1 | planes["wild"] << 2 | planes["ledge"] << 3 | planes["terrain"] << 6
        used = np.unique(codes)
        table: NDArray[Any] = np.empty(used.size, object)
        for index, code in enumerate(used.tolist()):
            switches = bool(code & 1), bool(code & 2), bool(code & 4)
            table[index] = Traits(terrains[code >> 6], *switches, _LEDGES[code >> 3 & 7])
        rows: list[list[Traits]] = table[np.searchsorted(used, codes)].tolist()
        return rows
