"""Draws the ground in chunks, so that a frame costs the same on any size of map."""

from collections.abc import Iterator
from itertools import product

import arcade

from tallgrass.app.textures import SPARE_PIXELS, is_opaque, shed_textures, texture
from tallgrass.grid.painting import Layer, Region
from tallgrass.ui.toolkit.canvas import GroundView
from tallgrass.ui.toolkit.ground import Ground

CHUNK = 8
MOST_CHUNKS = 256
ROWS_A_FRAME = 2
RENEWED_A_FRAME = 3
"""Chunks, when the ground changes in full view."""
_Key = tuple[int, int, bool]


def _is_solid(layer: Layer) -> bool:
    return all(is_opaque(layer.picture, frame) for frame in layer.frames)


class _Chunk:
    def __init__(self, ground: Ground, column: int, row: int, above: bool) -> None:
        self.sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList(capacity=2 * CHUNK * CHUNK, lazy=True)
        self._animated: dict[Layer, list[arcade.BasicSprite]] = {}
        self._showing: dict[Layer, Region] = {}
        self._ground, self._above, self.key = ground, above, (column, row, above)
        self._columns = range(column * CHUNK, (column + 1) * CHUNK)
        self.rows_left = list(range(row * CHUNK, (row + 1) * CHUNK))

    def build(self, most_rows: int) -> None:
        rows, self.rows_left = self.rows_left[:most_rows], self.rows_left[most_rows:]
        side = self._ground.tile_size
        for y, x in product(rows, self._columns):
            layers = list(self._ground.layers(x, y, self._above))
            # Software GL pays for every pixel, even one that is then covered.
            lowest = next((at for at in range(len(layers) - 1, 0, -1) if _is_solid(layers[at])), 0)
            for layer in layers[lowest:]:
                first = texture(layer.picture, layer.frames[0])
                sprite = arcade.BasicSprite(first, side / first.width, (x + 0.5) * side, -(y + 0.5) * side)
                self.sprites.append(sprite)
                if len(layer.frames) > 1:
                    self._animated.setdefault(layer, []).append(sprite)

    def draw(self, milliseconds: int) -> None:
        for layer, sprites in self._animated.items():
            if (frame := layer.frame_at(milliseconds)) != self._showing.get(layer):
                self._showing[layer] = frame
                for sprite in sprites:
                    sprite.texture = texture(layer.picture, frame)
        self.sprites.draw(pixelated=True)


class GroundDrawer:
    def __init__(self) -> None:
        self._ground: Ground | None = None
        self._chunks: dict[_Key, _Chunk] = {}
        self._outdated: dict[_Key, _Chunk] = {}
        """Those from before the ground changed, which stand in until the new ones are built."""

    def draw(self, view: GroundView, width: int, height: int) -> None:
        """The camera must already look at the view's part of the map."""
        if view.ground is not self._ground:
            # Only a new area comes behind a fade. Ground that changes does so in full view.
            is_new_area = not self._ground or view.ground.area is not self._ground.area
            built = {key: each for key, each in self._chunks.items() if not each.rows_left}
            self._ground, self._chunks, self._outdated = view.ground, {}, {} if is_new_area else built
            if is_new_area:
                shed_textures(SPARE_PIXELS)
        unbuilt = 0
        for chunk in self._within(view, width, height, 0):
            unbuilt += bool(chunk.rows_left)
            if chunk.rows_left and unbuilt > RENEWED_A_FRAME and chunk.key in self._outdated:
                self._outdated[chunk.key].draw(view.milliseconds)
                continue
            chunk.build(CHUNK)
            chunk.draw(view.milliseconds)
        if not unbuilt and not view.above:
            self._outdated = {}
        # Chunks just off screen are built a little each frame, so that walking toward them causes no spike.
        near = list(self._within(view, width, height, CHUNK // 2))
        for chunk in [each for each in near if each.rows_left][:1]:
            chunk.build(ROWS_A_FRAME)
        # With small tiles on a large screen, those in view are many, and a Tiled map has two sets of them.
        while len(self._chunks) > max(MOST_CHUNKS, 3 * len(near)):
            del self._chunks[next(iter(self._chunks))]

    def _within(self, view: GroundView, width: int, height: int, tiles: int) -> Iterator[_Chunk]:
        side, margin = CHUNK * view.ground.tile_size, tiles * view.ground.tile_size
        rows = range((view.top - margin) // side, (view.top + height + margin - 1) // side + 1)
        columns = range((view.left - margin) // side, (view.left + width + margin - 1) // side + 1)
        for key in product(columns, rows, [view.above]):
            # Reinsert at the end, so that the first entry is always the least recently used.
            self._chunks[key] = self._chunks.pop(key) if key in self._chunks else _Chunk(view.ground, *key)
            yield self._chunks[key]
