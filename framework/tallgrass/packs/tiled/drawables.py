"""One representation for all that layers hold: tiles, objects and images, with their positions."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tiled.geometry import Affine, Cell, Outline
from tallgrass.packs.tiled.layers import MapLayer
from tallgrass.packs.tiled.nodes import Node
from tallgrass.packs.tiled.properties import Properties
from tallgrass.packs.tiled.tilesets import Cutout, Flipped


@dataclass(eq=False)
class Drawable:
    """A tile, object or image. Its geometry is in cells; a layer's tile is positioned as if in cell (0, 0)."""

    node: Node
    outline: Outline
    kind: str = ""
    name: Entry | None = None
    properties: Properties = field(default_factory=dict)
    """An object's own properties, without its tile's."""
    flipped: Flipped | None = None
    frames: list[tuple[Cutout, int]] = field(default_factory=list)
    """Each frame with its milliseconds. Empty if nothing is drawn."""
    pose: Affine = field(default_factory=Affine)
    """The transform from its picture's pixels to cells."""
    opacity: float = 1
    repeats: tuple[bool, bool] = (False, False)
    """Whether an image repeats across, and down."""
    entity_fields: frozenset[str] | None = None
    """If it stands for an entity, the fields that it or its prefab has."""
    prefab: Entry | None = None
    """Its class, if that names a prefab."""

    @property
    def all_properties(self) -> Properties:
        return self.flipped.tile.properties | self.properties if self.flipped else self.properties

    def feet(self) -> Cell:
        """The cell that the thing stands on."""
        if not self.flipped:
            return self.outline.middle() if self.outline.closed else self.outline.corners()[0]
        _, top, _, bottom = self.outline.extent()
        return self.outline.middle()[0], math.floor(max(bottom - 0.5, (top + bottom) / 2))


@dataclass
class Filled:
    """A layer and what it holds."""

    layer: MapLayer
    things: list[Drawable]
    grid: NDArray[np.int32] | None = None
    """For a tile layer, each cell's index in `things`, or -1."""

    def places(self) -> list[NDArray[np.intp]]:
        """For each thing, an array of the (x, y) offsets of its copies. An object has one copy, at (0, 0)."""
        if self.grid is None:
            return [np.zeros((1, 2), np.intp)] * len(self.things)
        order = np.argsort(self.grid, axis=None, kind="stable")
        ys, xs = np.divmod(order, self.grid.shape[1])
        starts = np.searchsorted(self.grid.ravel()[order], np.arange(len(self.things)))
        return np.split(np.column_stack((xs, ys)), starts)[1:] if self.things else []
