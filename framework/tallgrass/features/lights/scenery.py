"""The lights and the shining parts of the scenery that has just been drawn on a canvas."""

from collections.abc import Iterator

from tallgrass.features.lights.fixtures import Shine, fixtures_of
from tallgrass.features.lights.records import LARGEST_RADIUS, Light
from tallgrass.features.lights.shining import Part, visible_parts
from tallgrass.grid.board import Board
from tallgrass.grid.painting import Layer
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.ui.overworld.layers import MapView
from tallgrass.ui.toolkit.canvas import Canvas, GroundView, Quad


class LitScenery:
    def __init__(self, canvas: Canvas, view: MapView) -> None:
        self._canvas, self._stage = canvas, view.world.stage
        self._view = next(each for each in canvas.items if isinstance(each, GroundView))
        self._fixtures, self._place = fixtures_of(self._stage, self._view.ground), self._stage.board.place
        self._tiles = view.tiles(canvas).moved(*self._place[:2])
        self._blocks = list(self._fixtures.within(self._stage, self._view.ground, self._tiles))
        beyond = view.world.actors_beyond(view.tiles(canvas).grown(LARGEST_RADIUS))
        swap = self._stage.board.swap
        self._things = [
            (each, swap.get(prop, prop)) for each in (*view.actors, *beyond) if (prop := each.appearance.prop)
        ]

    def lights(self) -> Iterator[tuple[float, float, Light]]:
        """Those of terrains, also where one is an entity's picture, in the current map's coordinates."""
        left, top = self._place[:2]
        yield from ((x - left, y - top, light) for block in self._blocks for x, y, light in block.lights)
        for actor, full in self._things:
            if (terrain := self._fixtures.terrains.get(full)) and terrain.light:
                yield actor.x + (actor.size[0] - 1) / 2, actor.y + (actor.size[1] - 1) / 2, terrain.light

    def parts(self) -> tuple[Part, ...]:
        return visible_parts(self._drawn(), self._canvas.width, self._canvas.height) if self._fixtures.terrains else ()

    def _flat(self, x: int, y: int, layer: Layer) -> Quad:
        view, side = self._view, self._canvas.tile_size
        return Quad(
            layer.picture, layer.frame_at(view.milliseconds), x * side - view.left, y * side - view.top, side, side
        )

    def _board_at(self, x: int, y: int) -> Board:
        return self._stage.neighbours.board(self._view.ground.area.map_at(x, y))

    def _terrains_under(self, quad: Quad) -> list[Id]:
        side = self._canvas.tile_size
        x, y = (quad.x + quad.width // 2 + self._view.left) // side, (quad.y + quad.height - 1 + self._view.top) // side
        own, board = (x - self._place.left, y - self._place.top), self._board_at(x, y)
        things = [full for actor, full in self._things if (round(actor.x), round(actor.y)) == own]
        return things + board.terrain_ids(Tile(x - board.place.left, y - board.place.top))

    def _uprights(self) -> dict[tuple[object, ...], Shine | None]:
        """How the tall tiles of Tiled maps shine, by the picture, the region and the place of their quads."""
        view, side = self._view, self._canvas.tile_size
        bounds = view.left, view.top, view.left + self._canvas.width, view.top + self._canvas.height
        return {
            (layer.picture, layer.frame_at(view.milliseconds), x - view.left, y - view.top): self._fixtures.shine_on(
                self._board_at(x // side, y // side), layer, []
            )
            for _, _, x, y, layer in (view.ground.uprights(*bounds) if view.ground.is_painted else ())
            if layer.terrain
        }

    def _drawn(self) -> Iterator[tuple[Quad, Shine | None]]:
        """What is on the screen, from the back, but for ground that neither shines nor covers what does."""
        fixtures, shines, tiles = self._fixtures, self._fixtures.shines, self._tiles
        for x, y, layers in (each for block in self._blocks for each in block.flats if tiles.contains(*each[:2])):
            yield from ((self._flat(x, y, layer), shine) for layer, shine in layers)
        uprights = self._uprights()
        for quad in self._canvas.items:
            if type(quad) is Quad and uprights and quad[:4] in uprights:
                yield quad, uprights[quad[:4]]
            elif type(quad) is Quad:
                users = shines.get(quad.picture.original or quad.picture) if quad.picture else None
                under = self._terrains_under(quad) if users and len(users) > 1 else []
                yield quad, fixtures.shine_of(quad.picture, under) if users and quad.picture else None
        for block in self._blocks:
            for x, y, layers in (each for each in block.above if tiles.contains(*each[:2])):
                yield from ((self._flat(x, y, layer), shine) for layer, shine in layers)
