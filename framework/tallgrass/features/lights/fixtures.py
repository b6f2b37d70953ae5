"""Finds the terrains that give light or shine, a block of tiles at a time, so that a frame need not search the map."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from tallgrass.features.lights.records import Light
from tallgrass.grid.board import Board
from tallgrass.grid.joins import Rect
from tallgrass.grid.painting import Layer
from tallgrass.model.fields import Picture, Rgb
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.ground import Ground
from tallgrass.world.stage import Stage

_BLOCK = 8


class Shine(NamedTuple):
    """Which parts of a picture shine."""

    colours: tuple[tuple[Rgb, Rgb], ...]
    overlay: Picture | None = None


class Block(NamedTuple):
    lights: list[tuple[float, float, Light]]
    """Each with the tile on whose middle it is, which may be a fraction."""
    flats: list[tuple[int, int, list[tuple[Layer, Shine | None]]]]
    """The tiles with ground that shines, each with its layers from the lowest such one up."""
    above: list[tuple[int, int, list[tuple[Layer, Shine | None]]]]
    """The tiles with painted layers that are drawn over people."""


def _shines(terrain: Any) -> Iterator[tuple[Picture, Shine | None]]:
    colours, overlays = tuple(terrain.lit.items()), iter(terrain.lit_sprites)
    for picture in filter(None, (*terrain.sprites, terrain.tiles, terrain.edges)):
        overlay = next(overlays, None)
        yield picture, Shine(colours, overlay) if colours or overlay else None


class Fixtures:
    """Those of one `Ground`, in the coordinates of its area. It holds no reference to that, which is its key."""

    def __init__(self, stage: Stage) -> None:
        terrains: dict[Id, Any] = dict(stage.content.terrains)
        self.terrains = {full: each for full, each in terrains.items() if each.light or each.lit or each.lit_sprites}
        shining = {picture for each in self.terrains.values() for picture, shine in _shines(each) if shine}
        self.shines: dict[Picture, dict[Id, Shine | None]] = defaultdict(dict)
        """For each picture that may shine, how it does on each terrain that has it."""
        for full, terrain in terrains.items():
            for picture, shine in (each for each in _shines(terrain) if each[0] in shining):
                self.shines[picture][full] = shine
        lights = [each.light for each in self.terrains.values() if each.light]
        self._reach = ceil(max((each.radius + max(map(abs, each.offset)) for each in lights), default=0))
        self._blocks: dict[tuple[int, int], Block] = {}
        self._props: dict[Id, dict[tuple[int, int], list[tuple[float, float, Light]]]] = {}

    def shine_of(self, picture: Picture, terrains: list[Id]) -> Shine | None:
        """`terrains` are those at the picture's place, which decide if several share it, as a lamp on and off may."""
        users = self.shines.get(picture.original or picture, {})
        return next((users[each] for each in (*terrains, *users) if each in users), None)

    def within(self, stage: Stage, ground: Ground, part: Rect) -> Iterator[Block]:
        """The blocks whose lights may reach these tiles."""
        left, top, right, bottom = (each // _BLOCK for each in part.grown(self._reach))
        for key in product(range(left, right + 1), range(top, bottom + 1)) if self.terrains else ():
            if key not in self._blocks:
                self._blocks[key] = self._block(stage, ground, *key)
            yield self._blocks[key]

    def _block(self, stage: Stage, ground: Ground, column: int, row: int) -> Block:
        block, whole = Block([], [], []), Rect(column * _BLOCK, row * _BLOCK, (column + 1) * _BLOCK, (row + 1) * _BLOCK)
        for name in ground.area.within(whole):
            board, place = stage.neighbours.board(name), ground.area.places[name]
            block.lights.extend(self._prop_lights(board, place).get((column, row), ()))
            left, top, right, bottom = place.shared(whole) or whole
            for y, x in product(range(top, bottom), range(left, right)):
                ids = board.terrain_ids(Tile(x - place.left, y - place.top))
                if (terrain := self.terrains.get(ids[-1])) and terrain.light:
                    block.lights.append((x, y, terrain.light))
                if board.painting or any(self._has_lit_ground(board, each) for each in ids):
                    layers = [(each, self.shine_on(board, each, ids)) for each in ground.layers(x, y, False)]
                    if shining := [index for index, (_, shine) in enumerate(layers) if shine]:
                        block.flats.append((x, y, layers[shining[0] :]))
                if board.painting and (over := list(ground.layers(x, y, True))):
                    block.above.append((x, y, [(each, self.shine_on(board, each, ids)) for each in over]))
        return block

    def _has_lit_ground(self, board: Board, full: Id) -> bool:
        terrain = board.terrains[full]
        is_lit = full in self.terrains and bool(terrain.tiles or terrain.edges)
        return is_lit or bool(terrain.under and self._has_lit_ground(board, terrain.under))

    def shine_on(self, board: Board, layer: Layer, terrains: list[Id]) -> Shine | None:
        """A Tiled tile shines in the colours of the terrain that it names."""
        named = board.painted_names.get(layer.terrain or "", "")
        if (terrain := self.terrains.get(board.swap.get(named, named))) and terrain.lit:
            return Shine(tuple(terrain.lit.items()))
        return self.shine_of(layer.picture, terrains)

    def _prop_lights(self, board: Board, place: Rect) -> dict[tuple[int, int], list[tuple[float, float, Light]]]:
        if board.name not in self._props:
            found = self._props[board.name] = defaultdict(list)
            for at, terrain in ((at, self.terrains[full]) for at, full in board.props if full in self.terrains):
                x = place.left + at.x + (len(terrain.footprint[0]) - 1) / 2
                y = place.top + at.y + (len(terrain.footprint) - 1) / 2
                found[int(x // _BLOCK), int(y // _BLOCK)] += [(x, y, terrain.light)] if terrain.light else []
        return self._props[board.name]


_FIXTURES: WeakKeyDictionary[Ground, Fixtures] = WeakKeyDictionary()


def fixtures_of(stage: Stage, ground: Ground) -> Fixtures:
    if ground not in _FIXTURES:
        _FIXTURES[ground] = Fixtures(stage)
    return _FIXTURES[ground]
