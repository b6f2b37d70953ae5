"""Finds a map's bounds, and reads each layer's tiles, objects and images as `Drawable`s."""

from collections import Counter

import numpy as np

from tallgrass.packs.tiled.cells import Patch, check_size, read_patch, size_of
from tallgrass.packs.tiled.drawables import Drawable, Filled
from tallgrass.packs.tiled.geometry import Affine, Box, enclosing, rectangle
from tallgrass.packs.tiled.layers import MapLayer, flatten
from tallgrass.packs.tiled.nodes import Node, Refused
from tallgrass.packs.tiled.objects import read_object
from tallgrass.packs.tiled.sources import Sources
from tallgrass.packs.tiled.tilesets import Cutout, TilesetCache

MAX_LAYERS = 256
MAX_CELLS = 1 << 25
MAX_THINGS = 65_536
MAX_OVERLAP = 256


class Filler:
    """Reads the contents of a map's layers. Raises `Refused` if the map as a whole cannot be read."""

    def __init__(self, root: Node, side: int, sources: Sources) -> None:
        self._root = root
        self._side = side
        self._sources = sources
        self._tilesets = TilesetCache(sources)
        self._spent: Counter[str] = Counter()
        self._layers = list(flatten(MapLayer(root), sources))
        if len(self._layers) > MAX_LAYERS:
            raise Refused("limit", root.place(), f"a map may have {MAX_LAYERS} layers", "Merge some.")
        size = None if root.flag("infinite") else size_of(root)
        self._patches = [self._decode(layer.node) for layer in self._layers]
        self._drawn = Box(0, 0, *size) if size else self._painted_bounds()
        self.bounds = Box(0, 0, self._drawn.width, self._drawn.height)

    def _spend(self, what: str, amount: int, most: int) -> None:
        self._spent[what] += amount
        if self._spent[what] > most:
            raise Refused("limit", self._root.place(), f"this map may have {most} {what}", "Simplify it, or split it.")

    def _decode(self, layer: Node) -> list[Patch]:
        patches = []
        with self._sources.going_on():
            for data in layer.all("data") if layer.tag == "layer" else ():
                whole = [] if self._root.flag("infinite") and not data.text.strip() else [(data, layer)]
                for holder, sized in [(chunk, chunk) for chunk in data.all("chunk")] or whole:
                    self._spend("cells stored in its layers", Box(0, 0, *size_of(sized)).area, MAX_CELLS)
                    if patch := read_patch(data, holder, sized).trimmed():
                        patches.append(patch)
        return patches

    def _painted_bounds(self) -> Box:
        boxes = [patch.box for patches in self._patches for patch in patches]
        if not boxes and not self._sources.failed:
            raise Refused("bad-map", self._root.place("infinite"), "this infinite map has no tiles", "Paint some.")
        bounds = enclosing(boxes or [Box(0, 0, 1, 1)])
        check_size(self._root, bounds.width, bounds.height)
        return bounds

    def fill(self) -> list[Filled]:
        layers = []
        for layer, patches in zip(self._layers, self._patches, strict=True):
            with self._sources.going_on():
                layers.append(self._tiles(layer, patches) if patches else Filled(layer, self._loose(layer)))
        return layers

    def _count(self, thing: Drawable, copies: int = 1) -> Drawable:
        """Counts `thing` toward the map's limits: a tiny file can stack shapes that would take hours to paint."""
        self._spend("objects and different tiles", 1, MAX_THINGS)
        touched = thing.outline.touched()
        width, height = min(touched.width, self.bounds.width), min(touched.height, self.bounds.height)
        extra_edges = max(len(thing.outline.points) - 4, 0)
        area = width * height + extra_edges * max(width, height) // 4
        most = min(MAX_OVERLAP * max(self.bounds.area, 1024), MAX_CELLS)
        self._spend("cells under tiles and objects", area * copies, most)
        return thing

    def _tiles(self, layer: MapLayer, patches: list[Patch]) -> Filled:
        # A sparse infinite layer is small in the file, but takes the whole map in memory.
        self._spend("cells over all its layers", self.bounds.area, MAX_CELLS)
        gids = np.zeros((self.bounds.height, self.bounds.width), np.uint32)
        for patch in patches:
            shared = patch.box.within(self._drawn)
            part = patch.gids[shared.moved(-patch.box.left, -patch.box.top).slices]
            gids[shared.moved(-self._drawn.left, -self._drawn.top).slices] = part
        used, copies = np.unique(gids[gids != 0], return_counts=True)
        to_cells = Affine().moved(*layer.offset).scaled(1 / self._side, 1 / self._side).moved(0, 1)
        things, place = [], layer.node.place()
        for gid, count in zip(used.tolist(), copies.tolist(), strict=True):
            flipped = self._tilesets.find(self._root, gid, place)
            tile = flipped.tile
            size = (self._side, self._side) if tile.tileset.fills_grid else (tile.cutout.width, tile.cutout.height)
            pose = flipped.fitted(*size).then(to_cells)
            thing = Drawable(tile.node, tile.outline.through(pose), tile.kind, None, {}, flipped, tile.frames, pose)
            things.append(self._count(thing, count))
        return Filled(layer, things, np.where(gids == 0, -1, np.searchsorted(used, gids)).astype(np.int32))

    def _loose(self, layer: MapLayer) -> list[Drawable]:
        node = layer.node
        to_cells = Affine().moved(*layer.offset).scaled(1 / self._side, 1 / self._side)
        to_cells = to_cells.moved(-self._drawn.left, -self._drawn.top)
        if (
            node.tag == "imagelayer"
            and (written := node.first("image"))
            and (written.get("source") or written.children)
        ):
            image = self._sources.image(written)
            # Before Tiled 0.15, an image layer had a position instead of an offset.
            pose = Affine().moved(node.number("x", 0), node.number("y", 0)).then(to_cells)
            outline, frames = rectangle(*image.size).through(pose), [(Cutout(image, 0, 0, *image.size), 0)]
            return [
                Drawable(node, outline, frames=frames, pose=pose, repeats=(node.flag("repeatx"), node.flag("repeaty")))
            ]
        things = []
        for written in node.all("object"):
            with self._sources.going_on():
                things.append(self._count(read_object(written, self._root, to_cells, self._tilesets, self._sources)))
        return things
