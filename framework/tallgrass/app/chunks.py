"""Draws the ground in chunks, so that a frame costs the same on any size of map."""

import arcade

from tallgrass.app.textures import texture
from tallgrass.grid.painting import Layer, Region
from tallgrass.model.art import TILE
from tallgrass.screens.canvas import GroundView
from tallgrass.screens.ground import Ground

CHUNK = 8
SIDE = CHUNK * TILE
MOST_CHUNKS = 256


class _Chunk:
    def __init__(self, ground: Ground, column: int, row: int, above: bool) -> None:
        self.sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList()
        self._animated: dict[Layer, list[arcade.BasicSprite]] = {}
        self._showing: dict[Layer, Region] = {}
        for y in range(row * CHUNK, (row + 1) * CHUNK):
            for x in range(column * CHUNK, (column + 1) * CHUNK):
                for layer in ground.layers(x, y, above):
                    sprite = arcade.BasicSprite(
                        texture(layer.picture, layer.frames[0]), 1, (x + 0.5) * TILE, -(y + 0.5) * TILE
                    )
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
        self._chunks: dict[tuple[int, int, bool], _Chunk] = {}

    def draw(self, view: GroundView, width: int, height: int) -> None:
        """The camera must already look at the view's part of the map."""
        if view.ground is not self._ground:
            self._ground, self._chunks = view.ground, {}
        built = False
        for margin in (0, SIDE // 2):
            rows = range((view.top - margin) // SIDE, (view.top + height + margin - 1) // SIDE + 1)
            columns = range((view.left - margin) // SIDE, (view.left + width + margin - 1) // SIDE + 1)
            for key in ((column, row, view.above) for row in rows for column in columns):
                # Those just out of sight are built one a frame, so that walking into a new row costs no spike.
                if key not in self._chunks and not (margin and built):
                    self._chunks[key], built = _Chunk(view.ground, *key), True
                if not margin:
                    self._chunks[key] = self._chunks.pop(key)
                    self._chunks[key].draw(view.milliseconds)
        while len(self._chunks) > MOST_CHUNKS:
            del self._chunks[next(iter(self._chunks))]
