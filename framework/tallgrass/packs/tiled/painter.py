"""A Tiled map's `Painting`. It is painted a block at a time, when a cell of the block is first asked for."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from PIL import ImageChops

from tallgrass.grid.painting import Layer, Stand
from tallgrass.model.fields import Picture
from tallgrass.packs.tiled.cutting import Cutter
from tallgrass.packs.tiled.drawables import Drawable, Filled
from tallgrass.packs.tiled.geometry import Box, Cell, enclosing
from tallgrass.packs.tiled.kinds import is_marker
from tallgrass.packs.tiled.properties import filled
from tallgrass.packs.tiled.uprights import Footing

_BLOCK = 16


def _span(thing: Drawable, bounds: Box) -> Box:
    box = thing.outline.touched()
    box = box._replace(left=0, right=bounds.right) if thing.repeats[0] else box
    return box._replace(top=0, bottom=bounds.bottom) if thing.repeats[1] else box


@lru_cache(maxsize=4096)
def _overlap(one: Picture, other: Picture) -> bool:
    """Whether two cells have a pixel in the same place, in their first frames."""
    box = (0, 0, one.tile_size, one.tile_size)
    return bool(ImageChops.darker(*(each.image.crop(box).getchannel("A") for each in (one, other))).getbbox())


def _laid_over(piece: Layer, beneath: list[Layer], depth: float | None, thing: tuple[int, ...]) -> Layer:
    """What Tiled draws over an upright thing stays in front of it, as a window does on its house."""
    for lower in beneath:
        if not lower.stand or (depth is not None and lower.stand.depth <= depth):
            continue
        if lower.conditions <= piece.conditions and _overlap(lower.picture, piece.picture):
            depth = lower.stand.depth
    return piece if depth is None else piece._replace(stand=Stand(depth, thing))


class _LayerPainter:
    """Paints the visible tiles, objects and images of one layer."""

    def __init__(self, content: Filled, footing: Footing, number: int, order: str, bounds: Box, cutter: Cutter) -> None:
        self._footing = footing
        self._number = number
        self._content = content
        self._order = order
        self._bounds = bounds
        self._cutter = cutter
        self._pieces: dict[tuple[Drawable, int, int], Layer | None] = {}
        drawn = [thing for thing in content.things if thing.frames and not is_marker(thing)]
        if content.grid is None and content.layer.node.get("draworder") != "index":
            drawn.sort(key=lambda thing: thing.node.number("y", 0))
        self._spans = {thing: _span(thing, bounds) for thing in drawn}
        self._reach = enclosing([*self._spans.values()] or [Box(0, 0, 0, 0)])

    def _near(self, block: Box) -> Iterator[tuple[Drawable, int, int]]:
        """Yields (thing, x offset, y offset) for all that may show in a block, in draw order."""
        if (grid := self._content.grid) is None:
            yield from ((thing, 0, 0) for thing in self._spans)
            return
        left, top, right, bottom = self._reach
        near = Box(block.left - right + 1, block.top - bottom + 1, block.right - left, block.bottom - top)
        near = near.within(self._bounds)
        rows = list(enumerate(grid[near.slices].tolist(), near.top))
        for y, row in reversed(rows) if self._order.endswith("up") else rows:
            cells = list(enumerate(row, near.left))
            for x, index in reversed(cells) if self._order.startswith("left") else cells:
                if index >= 0 and (thing := self._content.things[index]) in self._spans:
                    yield thing, x, y

    def _cut(self, thing: Drawable, x: int, y: int) -> Layer | None:
        layer = self._content.layer
        if not (piece := self._cutter.cut(thing, layer.tint, x, y)):
            return None
        named = filled(layer.properties) | filled(thing.all_properties) if thing.flipped else {}
        terrain = str(named["terrain"].value) if "terrain" in named else None
        return piece._replace(terrain=terrain, conditions=layer.states) if terrain or layer.conditions else piece

    def paint(self, block: Box, cells: dict[Cell, list[Layer]]) -> None:
        across, down = -1 if self._order.startswith("left") else 1, -1 if self._order.endswith("up") else 1
        for index, (thing, moved_x, moved_y) in enumerate(self._near(block)):
            depth = self._footing.depth(thing, moved_x, moved_y)
            order = self._number, moved_y * down, moved_x * across, index if self._content.grid is None else 0
            shown = self._spans[thing].within(block.moved(-moved_x, -moved_y))
            for y in range(shown.top, shown.bottom):
                for x in range(shown.left, shown.right):
                    if (thing, x, y) not in self._pieces:
                        self._pieces[thing, x, y] = self._cut(thing, x, y)
                    if piece := self._pieces[thing, x, y]:
                        cell = cells[x + moved_x, y + moved_y]
                        cell.append(_laid_over(piece, cell, depth, order))


class TiledPainting:
    def __init__(self, layers: list[tuple[Filled, Footing]], order: str, bounds: Box, cutter: Cutter) -> None:
        self._bounds = bounds
        self._coats: dict[bool, list[_LayerPainter]] = {False: [], True: []}
        for number, (content, footing) in enumerate(layers):
            self._coats[content.layer.above].append(_LayerPainter(content, footing, number, order, bounds, cutter))
        self._blocks: dict[tuple[int, int, bool], dict[Cell, list[Layer]]] = {}

    def layers(self, x: int, y: int, above: bool) -> list[Layer]:
        left, top = x - x % _BLOCK, y - y % _BLOCK
        if (cells := self._blocks.get((left, top, above))) is None:
            cells = self._blocks[left, top, above] = defaultdict(list)
            for coat in self._coats[above]:
                coat.paint(Box(left, top, left + _BLOCK, top + _BLOCK).within(self._bounds), cells)
        return list(cells.get((x, y), ()))
