"""Which pictures each tile of a map shows."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product
from math import ceil
from typing import NamedTuple

from tallgrass.grid.autotile import shape_index
from tallgrass.grid.board import Board
from tallgrass.grid.edge_sheets import edge_region, edge_variants
from tallgrass.grid.joins import Area, Rect
from tallgrass.grid.painting import Layer, Stand
from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id
from tallgrass.model.media.art import MOST_SPRITE_TILES, Terrain
from tallgrass.model.media.repainting import Repainter
from tallgrass.model.places import Tile
from tallgrass.model.rng import Rng
from tallgrass.ui.toolkit.uprights import Upright, joined

TERRAIN_FRAME_MS = 240
_BUCKET = 8
_LEAST_OVERHANG = 8
# Sideways first, since a cliff face runs that way.
_AROUND = ((-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1))
_ADAPTS_WITHIN = 4


class Standing(NamedTuple):
    """An upright object. `x` and `y` are the pixel of its bottom middle."""

    x: int
    y: int
    terrain: Terrain
    sprite: Picture
    reach: tuple[int, int, int]
    """How many pixels it and its shadow extend from there at most: to each side, up and down."""

    def shows_in(self, left: int, top: int, right: int, bottom: int) -> bool:
        across, up, down = self.reach
        return left - across < self.x < right + across and top - down < self.y < bottom + up


def _reach(terrain: Terrain, sprite: Picture, side: int) -> tuple[int, int, int]:
    shadow = terrain.shadow
    wide, tall = (each * side / shadow.tile_size / 2 for each in shadow.size) if shadow else (0, 0)
    scale = side / sprite.tile_size
    across, up = max(wide, sprite.size[0] * scale / terrain.frames / 2), max(tall, sprite.size[1] * scale)
    return ceil(across + scale), ceil(up + (terrain.lift + 1) * scale), ceil(tall + scale)


def _scatter(x: int, y: int) -> int:
    return Rng(x * 73_856_093 ^ y * 19_349_663).draw()


class _Part:
    """One map of an area. Its methods take the area's coordinates."""

    def __init__(self, board: Board, place: Rect, repainter: Repainter | None) -> None:
        self.board, self.place, self.repainter = board, place, repainter
        self._enclosed = board.style == "indoor" and not board.painting and board.terrain(Tile(0, 0)).solid
        self._shown: dict[int, Terrain] = {}
        self._stacks: dict[Id, tuple[Id, ...]] = {}
        self.props: dict[tuple[int, int], list[tuple[Tile, Id]]] = defaultdict(list)
        for (x, y), terrain in board.props:
            at = Tile(x + place.left, y + place.top)
            self.props[at.x // _BUCKET, at.y // _BUCKET].append((at, terrain))

    def source(self, x: int, y: int) -> tuple[int, int]:
        """The board's tile that is shown there."""
        board, x, y = self.board, x - self.place.left, y - self.place.top
        if 0 <= x < board.width and 0 <= y < board.height:
            return x, y
        return (0, 0) if self._enclosed else board.rect.nearest(x, y)

    def cell(self, x: int, y: int) -> Id:
        x, y = self.source(x, y)
        return self.board.cells[y][x]

    def shown(self, terrain: Terrain) -> Terrain:
        """One of the board's terrains, in the map's palette."""
        if self.repainter and id(terrain) not in self._shown:
            self._shown[id(terrain)] = self.repainter.terrain(terrain)
        return self._shown.get(id(terrain), terrain)

    def shown_layer(self, layer: Layer) -> Layer:
        """A painted layer, in the map's palette."""
        if not self.repainter:
            return layer
        named = self.board.terrains.get(self.board.painted_names.get(layer.terrain or "", ""))
        return layer._replace(picture=self.repainter.picture(layer.picture, "ground", named))

    def stack(self, full: Id) -> tuple[Id, ...]:
        """A terrain, after those that lie beneath it."""
        if full not in self._stacks:
            under = self.board.terrains[full].under
            self._stacks[full] = (*self.stack(under), full) if under else (full,)
        return self._stacks[full]

    def _adapting_layer(self, stack: tuple[Id, ...]) -> int | None:
        return next((depth for depth, full in enumerate(stack) if self.board.terrains[full].adapts), None)

    def stack_at(self, full: Id, x: int, y: int) -> tuple[Id, ...]:
        """The same on a tile. What `adapts` takes as many layers from the nearest ground as its `under` has."""
        stack = self.stack(full)
        if not (depth := self._adapting_layer(stack)):
            return stack
        for reach in range(1, _ADAPTS_WITHIN + 1):
            around = (self.stack(self.cell(x + dx * reach, y + dy * reach)) for dx, dy in _AROUND)
            if grounds := [each[:depth] for each in around if self._lends_ground(each)]:
                return (*max(grounds, key=len), *stack[depth:])
        return stack

    def _lends_ground(self, stack: tuple[Id, ...]) -> bool:
        lowest = self.board.terrains[stack[0]]
        return bool(lowest.tiles) and not lowest.solid and self._adapting_layer(stack) is None

    def swapped_in(self, written: str | None) -> Id | None:
        """The terrain whose pictures take the place of Tiled tiles that name this one, if any."""
        full = self.board.swap.get(self.board.painted_names.get(written or "", ""))
        terrain = self.board.terrains.get(full or "")
        return full if terrain and (terrain.tiles or terrain.edges or terrain.sprites) else None

    def terrains_at(self, x: int, y: int) -> tuple[Id, ...]:
        """What edges join on a tile: its terrain, all beneath that, and any swapped in under a painted bridge."""
        board, cell = self.board, self.cell(x, y)
        found = self.stack_at(board.named_cells.get(cell, cell), x, y)
        if board.painting and board.swap and cell in board.painted:
            layers = board.painting.layers(*board.rect.nearest(x - self.place.left, y - self.place.top), False)
            shown = (each.terrain for each in layers if each.conditions <= board.shown_layers)
            found += tuple(filter(None, map(self.swapped_in, shown)))
        return found

    def upright(self, x: int, y: int) -> Id:
        """The terrain whose sprite stands on a tile."""
        cell, board = self.cell(x, y), self.board
        traits = board.painted.get(cell) if board.swap else None
        return (traits and self.swapped_in(traits.showing(board.shown_layers).terrain)) or cell


class Ground:
    """The tile layers and upright objects of a map and those joined to it, in the coordinates of their area.

    Beyond the maps' edges, the nearest tile of a map of terrains repeats. Around a room its solid top left tile does
    instead, so that neither its wall nor its doorway runs on to the edge of the screen.
    """

    def __init__(
        self, board: Board, tile_size: int, board_of: Callable[[Id], Board] | None = None,
        repainter_of: Callable[[Id], Repainter | None] = lambda _: None,
    ) -> None:  # fmt: skip
        """With no `board_of`, which gives any map's board as it is now, the map is shown alone."""
        self.tile_size = tile_size
        self.area = board.area if board_of else Area({board.name: board.rect})
        self._board_of, self._repainter_of = board_of, repainter_of
        self._parts = {board.name: _Part(board, self.area.places[board.name], repainter_of(board.name))}
        self._only = self._parts[board.name] if len(self.area.places) == 1 else None
        self._standing: dict[tuple[int, int], list[Standing]] = {}
        self._uprights: dict[tuple[int, int], list[Upright]] = {}
        self._terrains = board.terrains

    @cached_property
    def overhang(self) -> int:
        """How many tiles beyond the screen something's feet can be while some of it shows."""
        sprites = ((each, terrain) for terrain in self._terrains.values() for each in terrain.sprites)
        reaches = (
            max(each.size[0] / terrain.frames / 2 + terrain.jitter, each.size[1] + terrain.lift) / each.tile_size
            for each, terrain in sprites
        )
        return min(max(_LEAST_OVERHANG, ceil(max(reaches, default=0))), MOST_SPRITE_TILES)

    def shows(self, board: Board) -> bool:
        """Whether it is still right for a player on this board. Crossing a join does not outdate it."""
        if any(self._repainter_of(name) is not each.repainter for name, each in self._parts.items()):
            return False
        if self._only or not self._board_of:
            return any(part.board is board for part in self._parts.values())
        return board.area is self.area and all(self._board_of(name) is each.board for name, each in self._parts.items())

    @property
    def is_painted(self) -> bool:
        """Whether any map that has been looked at is from Tiled."""
        return any(part.board.painting for part in self._parts.values())

    def _part(self, x: int, y: int) -> _Part:
        if self._only:
            return self._only
        if (name := self.area.map_at(x, y)) not in self._parts:
            assert self._board_of
            self._parts[name] = _Part(self._board_of(name), self.area.places[name], self._repainter_of(name))
        return self._parts[name]

    def terrain(self, x: int, y: int) -> Terrain:
        part = self._part(x, y)
        return part.shown(part.board.terrain(Tile(*part.source(x, y))))

    def as_shown(self, full: Id, x: int, y: int) -> Terrain:
        """The terrain that an entity's picture names, after the swaps of the map that it is on."""
        part = self._part(x, y)
        return part.shown(part.board.terrains[part.board.swap.get(full, full)])

    def _shape(self, x: int, y: int, alike: set[Id]) -> int:
        def is_alike(dx: int, dy: int) -> bool:
            part = self._part(x + dx, y + dy)
            return not alike.isdisjoint(part.terrains_at(x + dx, y + dy))

        return shape_index(is_alike)

    def _flat(self, part: _Part, full: Id, x: int, y: int) -> Iterator[Layer]:
        terrain, luck = part.shown(part.board.terrains[full]), _scatter(x - part.place.left, y - part.place.top)
        if picture := terrain.tiles:
            side = picture.tile_size
            columns, rows = (length // side for length in picture.size)
            frames = tuple((luck % columns * side, row * side, side, side) for row in range(rows))
            yield Layer(picture, frames, (TERRAIN_FRAME_MS,) * rows)
        if picture := terrain.edges:
            shape, variants = self._shape(x, y, {full, *terrain.joins}), edge_variants(picture)
            steps = range(variants if terrain.animated else 1)
            frames = tuple(edge_region(picture, shape, (luck + step) % variants) for step in steps)
            yield Layer(picture, frames, (TERRAIN_FRAME_MS,) * len(frames))

    def _painted(self, part: _Part, x: int, y: int, above: bool) -> Iterator[Layer]:
        board, own, is_first = part.board, Tile(x - part.place.left, y - part.place.top), True
        if not board.painting or not board.contains(own) or own in board.stamped:
            return
        for layer in board.painting.layers(*own, above):
            if not layer.conditions <= board.shown_layers:
                continue
            if not (swapped := part.swapped_in(layer.terrain)):
                yield part.shown_layer(layer)
            elif not above:
                # What the terrain lies on is needed only where the map has nothing of its own beneath.
                for full in part.stack(swapped) if is_first else (swapped,):
                    yield from self._flat(part, full, x, y)
            is_first = False

    def layers(self, x: int, y: int, above: bool) -> Iterator[Layer]:
        """The flat pictures of a tile, lowest first: those beneath whoever stands there, or those `above`."""
        part = self._part(x, y)
        if part.board.painting:
            yield from (each for each in self._painted(part, x, y, above) if not each.stand)
        if above:
            return
        props = [full for at, full in part.props.get((x // _BUCKET, y // _BUCKET), ()) if at == (x, y)]
        for full in (*part.stack_at(part.cell(x, y), x, y), *props):
            yield from self._flat(part, full, x, y)

    def uprights(self, left: int, top: int, right: int, bottom: int) -> Iterator[Upright]:
        """The painted things that stand up and show within these pixels."""
        side = _BUCKET * self.tile_size
        for key in product(range(left // side, right // side + 1), range(top // side, bottom // side + 1)):
            if key not in self._uprights:
                self._uprights[key] = list(joined(self._upright_pieces(*key), self.tile_size))
            yield from (each for each in self._uprights[key] if each.shows_in(left, top, right, bottom))

    def _upright_pieces(self, column: int, row: int) -> Iterator[tuple[int, int, Layer]]:
        for y, x in product(*(range(each * _BUCKET, (each + 1) * _BUCKET) for each in (row, column))):
            part = self._part(x, y)
            for layer in self._painted(part, x, y, False):
                if stand := layer.stand:
                    yield x, y, layer._replace(stand=Stand(stand.depth + part.place.top, (*stand.thing, *part.place)))

    def standing(self, left: int, top: int, right: int, bottom: int) -> Iterator[Standing]:
        """The objects whose feet are within these pixels."""
        side = _BUCKET * self.tile_size
        # A prop is filed by its top left corner, which may be a bucket away from its feet.
        for row in range(top // side - 1, bottom // side + 1):
            for column in range(left // side - 1, right // side + 1):
                if (column, row) not in self._standing:
                    self._standing[column, row] = list(self._objects(column, row))
                yield from (
                    each for each in self._standing[column, row] if left <= each.x <= right and top <= each.y <= bottom
                )

    def _objects(self, column: int, row: int) -> Iterator[Standing]:
        tiles = [Tile(column * _BUCKET + dx, row * _BUCKET + dy) for dy in range(_BUCKET) for dx in range(_BUCKET)]
        found = [(part := self._part(*tile), tile, part.upright(*tile)) for tile in tiles]
        parts = dict.fromkeys(each[0] for each in found)
        found += [(each, *prop) for each in parts for prop in each.props.get((column, row), ())]
        for part, at, full in found:
            terrain = part.shown(part.board.terrains[full])
            if terrain.sprites:
                luck = _scatter(at.x - part.place.left, at.y - part.place.top)
                sprite = terrain.sprites[luck % len(terrain.sprites)]
                lean = ((luck >> 8) % (2 * terrain.jitter + 1) - terrain.jitter) * self.tile_size // sprite.tile_size
                x = (2 * at.x + len(terrain.footprint[0])) * self.tile_size // 2 + lean
                feet = (at.y + len(terrain.footprint)) * self.tile_size
                yield Standing(x, feet, terrain, sprite, _reach(terrain, sprite, self.tile_size))
