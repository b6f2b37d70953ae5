"""Computes each cell's traits (solid, road, wild, ledge, carries, walls, terrain), from the lowest layer up."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallgrass.grid.painting import Overlay, Traits
from tallgrass.model.problems import Place, suggest
from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tiled.drawables import Drawable, Filled
from tallgrass.packs.tiled.geometry import Box, Outline
from tallgrass.packs.tiled.kinds import is_marker, record_kind
from tallgrass.packs.tiled.layers import COLLISION_NAMES, MapLayer
from tallgrass.packs.tiled.nodes import Refused
from tallgrass.packs.tiled.properties import Properties, filled, truth, warn_of_slips
from tallgrass.packs.tiled.sources import Sources
from tallgrass.packs.tiled.uprights import SOLID_PROPERTIES

_SWITCHES = dict.fromkeys(SOLID_PROPERTIES, "solid") | {"road": "road", "wild": "wild"}
TRAIT_PROPERTIES = (*_SWITCHES, "ledge", "carries", "walls", "terrain", "upright", "foot")
MAX_OVERLAYS = 32
_STEPS = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
_WAYS: tuple[Any, ...] = (None, *_STEPS, "onward")
_CHOICES = {"ledge": (*_STEPS,), "carries": (*_STEPS, "onward")}
_PLANES = ("solid", "road", "wild", "ground", "ledge", "carries", "walls", "terrain")
Stated = dict[str, int]
"""The traits that a layer, tile or object sets. A way or a terrain is its index, and 0 is none. Walls are bits."""
Planes = dict[str, NDArray[Any]]
_SOLID: Stated = {"solid": True}
_UNSTATED = -1


def _turned(way: int, thing: Drawable) -> int:
    """Applies a tile's flips and rotation to a direction."""
    if (facing := _WAYS[way]) not in _STEPS:
        return way
    x, y = thing.pose._replace(c=0, f=0)(*_STEPS[facing])
    return _WAYS.index(("right" if x > 0 else "left") if abs(x) > abs(y) else ("down" if y > 0 else "up"))


def _wall_bits(entry: Entry) -> int:
    sides = {each.strip() for each in str(entry.value).lower().split(",")} - {"none"}
    if unknown := sorted(sides - _STEPS.keys()):
        message = "'walls' must be directions with commas between them, or 'none'"
        raise Refused("bad-map", entry.place, message, suggest(unknown[0], _STEPS))
    return sum(1 << _WAYS.index(each) for each in sides)


def _walls(bits: int) -> tuple[str, ...]:
    return tuple(each for each in _STEPS if bits >> _WAYS.index(each) & 1)


class TraitGrid:
    def __init__(self, bounds: Box, sources: Sources) -> None:
        self._bounds = bounds
        self._sources = sources
        self._planes = {name: np.zeros((bounds.height, bounds.width), np.int32) for name in _PLANES}
        self._overlays: list[tuple[frozenset[str], Planes]] = []
        """What each run of layers with the same conditions states, where no plain layer above overrides it."""
        self._terrains: dict[str | None, int] = {None: 0}
        self.terrain_places: dict[str, Place] = {}

    @property
    def solid(self) -> NDArray[np.bool_]:
        """The cells that a layer with no condition blocks."""
        return self._planes["solid"].astype(np.bool_)

    def _stated(self, properties: Properties) -> Stated:
        stated: Stated = {}
        for name, entry in filled(properties).items():
            if name in _SWITCHES:
                stated[_SWITCHES[name]] = truth(name, entry)
            elif name in _CHOICES:
                if (way := str(entry.value).lower()) not in (*_CHOICES[name], "none"):
                    message = f"'{name}' must be a direction" + ", or 'onward'" * (name == "carries")
                    raise Refused("bad-map", entry.place, message, suggest(way, _CHOICES[name]))
                stated[name] = _WAYS.index(way) if way in _WAYS else 0
            elif name == "walls":
                stated[name] = _wall_bits(entry)
            elif name == "terrain":
                if not isinstance(entry.value, str):
                    raise Refused("bad-map", entry.place, "'terrain' must be a name", "Give it the type string.")
                self.terrain_places.setdefault(entry.value, entry.place)
                stated[name] = self._terrains.setdefault(entry.value, len(self._terrains))
        return stated

    def _strokes(self, thing: Drawable, of_layer: Stated, content: Filled) -> list[tuple[Outline, Stated]]:
        if thing.node.tag == "imagelayer":
            return [(thing.outline, {"ground": True})] if content.layer.visible and not any(thing.repeats) else []
        if is_marker(thing) or (record_kind(thing) and not thing.flipped):
            return []
        if not record_kind(thing):
            warn_of_slips(thing.all_properties, TRAIT_PROPERTIES, self._sources)
        of_tile = self._stated(thing.flipped.tile.properties) if thing.flipped else {}
        of_tile |= {name: _turned(of_tile[name], thing) for name in _CHOICES if name in of_tile}
        if walls := _walls(of_tile.get("walls", 0)):
            of_tile["walls"] = sum({1 << _turned(_WAYS.index(each), thing) for each in walls})
        of_class = _SOLID if thing.kind in COLLISION_NAMES else {}
        stated = of_layer | of_class | of_tile | self._stated(thing.properties)
        shapes = thing.flipped.tile.shapes if thing.flipped and "solid" not in stated else []
        if stated.get("solid") == 0:
            # A terrain beneath, such as water under a bridge, would still block the way.
            stated = {"terrain": 0, "walls": 0} | stated
        if thing.frames and content.layer.visible:
            stated["ground"] = True
        return [(thing.outline, stated), *((shape.through(thing.pose), _SOLID) for shape in shapes)]

    def add(self, content: Filled) -> None:
        warn_of_slips(content.layer.properties, (*TRAIT_PROPERTIES, "above", "when"), self._sources)
        of_layer = (_SOLID if content.layer.collision else {}) | self._stated(content.layer.properties)
        strokes = []
        for thing, places in zip(content.things, content.places(), strict=True):
            with self._sources.going_on():
                reach = self._bounds if content.grid is None else self._reach(thing)
                strokes += [(*stroke, reach, places) for stroke in self._strokes(thing, of_layer, content) if stroke[1]]
        if content.grid is not None:
            # Tiles of one layer have no order, so where large ones overlap, the solid one wins.
            strokes.sort(key=lambda stroke: stroke[1].get("solid", 0))
        overlay = self._overlay(content.layer) if strokes else None
        for outline, stated, reach, places in strokes:
            self._apply(outline, stated, reach, places, overlay)

    def _overlay(self, layer: MapLayer) -> Planes | None:
        if not layer.conditions:
            return None
        if not self._overlays or self._overlays[-1][0] != layer.states:
            if len(self._overlays) == MAX_OVERLAYS:
                message = f"a map may have {MAX_OVERLAYS} layers or groups with a 'when'"
                raise Refused("limit", layer.conditions[-1].place, message, "Put those with the same one side by side.")
            self._overlays.append((layer.states, {}))
        return self._overlays[-1][1]

    def _reach(self, tile: Drawable) -> Box:
        """The cells that a layer's tile can affect, relative to its own cell."""
        width, height = self._bounds.width, self._bounds.height
        return tile.outline.touched().within(Box(-width, -height, width, height))

    def _apply(
        self, outline: Outline, stated: Stated, reach: Box, places: NDArray[np.intp], overlay: Planes | None
    ) -> None:
        box, mask = outline.footprint(reach)
        rows, columns = np.nonzero(mask)
        xs, ys = places[:, :1] + (columns + box.left), places[:, 1:] + (rows + box.top)
        inside = (xs >= 0) & (xs < self._bounds.width) & (ys >= 0) & (ys < self._bounds.height)
        cells = ys[inside], xs[inside]
        for name, value in stated.items():
            if overlay is not None:
                if name not in overlay:
                    overlay[name] = np.full_like(
                        self._planes[name], _UNSTATED, np.int32 if name == "terrain" else np.int8
                    )
                overlay[name][cells] = value
                continue
            self._planes[name][cells] = value
            for _, beneath in self._overlays:
                if name in beneath:
                    beneath[name][cells] = _UNSTATED

    def _read(self, planes: Planes, cell: int, terrains: list[str | None]) -> dict[str, Any]:
        numbers = ((name, int(planes[name].flat[cell])) for name in _PLANES if name in planes)
        readers: dict[str, Callable[[int], Any]] = dict.fromkeys(_CHOICES, _WAYS.__getitem__)
        readers |= {"terrain": terrains.__getitem__, "walls": _walls}
        return {name: readers.get(name, bool)(each) for name, each in numbers if each != _UNSTATED}

    def _traits(self, cell: int, terrains: list[str | None]) -> Traits:
        own = self._read(self._planes, cell, terrains)
        stated = ((conditions, self._read(planes, cell, terrains)) for conditions, planes in self._overlays)
        overlays = [Overlay(conditions, tuple(each.items())) for conditions, each in stated if each]
        plain = Overlay(frozenset(), (("solid", own["solid"]), ("ground", own["ground"])))
        has_ground = own.pop("ground")
        own["solid"] |= not has_ground
        return Traits(**own, overlays=(plain, *overlays) if overlays else ())

    def rows(self) -> list[list[Traits]]:
        """Cells that are alike in every plane share one `Traits`."""
        kinds, count = np.zeros(self._bounds.area, np.int64), 1
        for plane in (each for _, planes in ((None, self._planes), *self._overlays) for each in planes.values()):
            span = int(plane.max()) + 2
            if count * span >= 1 << 62:
                kinds, count = np.unique(kinds, return_inverse=True)[1], self._bounds.area
            kinds, count = kinds * span + plane.ravel() + 1, count * span
        _, firsts, kinds = np.unique(kinds, return_index=True, return_inverse=True)
        table: NDArray[Any] = np.empty(firsts.size, object)
        terrains = list(self._terrains)
        for index, cell in enumerate(firsts.tolist()):
            table[index] = self._traits(cell, terrains)
        rows: list[list[Traits]] = table[kinds].reshape(self._bounds.height, self._bounds.width).tolist()
        return rows
