"""Tilesets, and the tile that each number of a map stands for."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from tallgrass.model.problems import Place
from tallgrass.packs.tiled.geometry import Affine, Box, Outline, Point, rectangle
from tallgrass.packs.tiled.nodes import Node, Refused
from tallgrass.packs.tiled.properties import Properties, class_of, read_properties
from tallgrass.packs.tiled.shapes import outline_of
from tallgrass.packs.tiled.sources import MAX_SHEET_SIDE, Sources, path_in

MAX_FRAMES = 256
MAX_SHAPES = 64
MAX_GID = 2**32 - 1
_HORIZONTAL, _VERTICAL, _DIAGONAL = 1 << 31, 1 << 30, 1 << 29
# Bit 28 turns hexagonal tiles. It may be left over from another orientation, and means nothing here.
_NUMBER = (1 << 28) - 1
_MISSING_HINT = "Its tileset may have shrunk or been removed. Tiled marks such tiles with a red cross."


class Cutout(NamedTuple):
    """The part of an image that a tile shows."""

    sheet: Image.Image
    left: int
    top: int
    width: int
    height: int

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def image(self, part: Box) -> Image.Image:
        return self.sheet.crop(part.moved(self.left, self.top))


@dataclass(eq=False)
class Tile:
    tileset: "Tileset"
    node: Node
    cutout: Cutout
    frames: list[tuple[Cutout, int]]
    """Each frame with its milliseconds. A still tile has one frame."""
    kind: str
    properties: Properties
    shapes: list[Outline]

    @cached_property
    def outline(self) -> Outline:
        return rectangle(self.cutout.width, self.cutout.height)


class Flipped(NamedTuple):
    """A tile with the flips that a map applies to it."""

    tile: Tile
    flips: Affine

    def fitted(self, width: float, height: float) -> Affine:
        """The transform from the tile's pixels to a box of this size whose bottom left is the origin."""
        cutout, tileset = self.tile.cutout, self.tile.tileset
        across, down = width / cutout.width, height / cutout.height
        if tileset.keeps_aspect:
            across = down = min(across, down)
        if self.flips.b:
            width, height = height, width
        centred = Affine().moved(-cutout.width / 2, -cutout.height / 2).scaled(across, down).then(self.flips)
        return centred.moved(width / 2 + tileset.offset[0] * across, tileset.offset[1] * down - height / 2)


class Tileset:
    def __init__(self, node: Node, sources: Sources) -> None:
        self._node = node
        self._sources = sources
        self._written = {tile.whole("id", least=0): tile for tile in node.all("tile")}
        self._sheet = sources.image(image) if (image := node.first("image")) else None
        self._tiles: dict[int, Tile] = {}
        offset = node.first("tileoffset")
        self.offset: Point = (offset.number("x", 0), offset.number("y", 0)) if offset else (0, 0)
        self.fills_grid = node.get("tilerendersize") == "grid"
        self.keeps_aspect = node.get("fillmode") == "preserve-aspect-fit"
        self.alignment = node.get("objectalignment")

    def tile(self, number: int, used_at: Place) -> Tile:
        if number not in self._tiles:
            cutout = self._cutout(number, used_at)
            node = self._written.get(number) or Node("tile", self._node.lines, self._node.offset)
            shapes = [outline_of(shape) for group in node.all("objectgroup") for shape in group.all("object")]
            if len(shapes) > MAX_SHAPES:
                raise Refused("limit", node.place(), f"a tile may have {MAX_SHAPES} collision shapes", "Merge some.")
            frames = self._frames(node) or [(cutout, 0)]
            self._tiles[number] = Tile(self, node, cutout, frames, class_of(node), read_properties(node), shapes)
        return self._tiles[number]

    def _frames(self, tile: Node) -> list[tuple[Cutout, int]]:
        frames = [frame for animation in tile.all("animation") for frame in animation.all("frame")]
        if len(frames) > MAX_FRAMES:
            raise Refused("limit", tile.place(), f"an animation may have {MAX_FRAMES} frames", "Remove some.")
        return [(self._cutout(each.whole("tileid"), each.place()), each.whole("duration", least=0)) for each in frames]

    def _cutout(self, number: int, used_at: Place) -> Cutout:
        if self._sheet:
            width, height = (self._node.whole(name, least=1) for name in ("tilewidth", "tileheight"))
            margin, spacing = (self._node.whole(name, 0, least=0) for name in ("margin", "spacing"))
            columns = (self._sheet.width - margin + spacing) // (width + spacing)
            rows = (self._sheet.height - margin + spacing) // (height + spacing)
            if columns > 0 and 0 <= number < columns * rows:
                row, column = divmod(number, columns)
                left, top = margin + column * (width + spacing), margin + row * (height + spacing)
                return Cutout(self._sheet, left, top, width, height)
        elif (tile := self._written.get(number)) and (image := tile.first("image")):
            sheet = self._sources.image(image)
            left, top, width, height = (
                tile.whole(name, 0, 0, MAX_SHEET_SIDE) for name in ("x", "y", "width", "height")
            )
            return Cutout(sheet, left, top, width or sheet.width, height or sheet.height)
        raise Refused("bad-map", used_at, f"the tileset '{self._node.get('name')}' has no tile {number}", _MISSING_HINT)


class TilesetCache:
    """Reads each tileset once, whether the map or a template names it, and only if one of its tiles is used."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._tilesets: dict[Node, Tileset | Refused] = {}
        self._collections: dict[Node, Tileset] = {}
        self._ranges: dict[Node, list[tuple[int, Node]]] = {}

    def _read(self, node: Node) -> Tileset:
        if source := node.get("source"):
            node = self._sources.tree(path_in(node, source), "tileset", node.place("source"))
        if image := node.first("image"):
            # It counts toward this map's limit, whichever map read it first. A collection's are read tile by tile.
            self._sources.image(image)
        known = self._sources.shared.tilesets if image else self._collections
        if node not in known:
            known[node] = Tileset(node, self._sources)
        return known[node]

    def _tileset(self, node: Node) -> Tileset:
        if node not in self._tilesets:
            try:
                self._tilesets[node] = self._read(node)
            except Refused as refusal:
                self._tilesets[node] = refusal
        if isinstance(tileset := self._tilesets[node], Refused):
            raise tileset
        return tileset

    def find(self, owner: Node, gid: int, used_at: Place) -> Flipped:
        """The tile for a global id. `owner` is the map or template whose tilesets the id refers to."""
        if owner not in self._ranges:
            ranges = [(node.whole("firstgid", least=1, most=_NUMBER), node) for node in owner.all("tileset")]
            self._ranges[owner] = sorted(ranges, key=lambda pair: pair[0])
        number = gid & _NUMBER
        if not (after := bisect_right(self._ranges[owner], number, key=lambda pair: pair[0])):
            raise Refused("bad-map", used_at, f"tile {number} is in no tileset", _MISSING_HINT)
        first, node = self._ranges[owner][after - 1]
        flips = Affine(0, 1, 0, 1, 0, 0) if gid & _DIAGONAL else Affine()
        flips = flips.scaled(-1 if gid & _HORIZONTAL else 1, -1 if gid & _VERTICAL else 1)
        return Flipped(self._tileset(node).tile(number - first, used_at), flips)
