"""Shows what blocks walking, and what sets something off."""

from itertools import product

from tallgrass.model.fields import Rgb
from tallgrass.model.places import Tile
from tallgrass.ui.overworld.layers import MapView
from tallgrass.ui.toolkit.canvas import Canvas

_BLOCKED, _WARP, _SENSOR = (255, 40, 60), (40, 90, 255), (220, 60, 255)


def tint_tile(canvas: Canvas, view: MapView, tile: Tile, colour: Rgb) -> None:
    side = canvas.tile_size
    canvas.rectangle(tile.x * side - view.left + 1, tile.y * side - view.top + 1, side - 1, side - 1, colour, 0.45)


def draw_overlay(canvas: Canvas, view: MapView) -> None:
    world, left, top, side = view.world, view.left, view.top, canvas.tile_size
    board, bag, taken = world.stage.board, world.progress.bag, world.taken_tiles()
    columns = range(max(0, left // side), min(board.width, (left + canvas.width) // side + 1))
    rows = range(max(0, top // side), min(board.height, (top + canvas.height) // side + 1))
    for tile in (Tile(x, y) for x, y in product(columns, rows)):
        marks = (
            (tile in taken or not board.walkable(tile, bag), _BLOCKED),
            (tile in board.warps, _WARP),
            (board.sensors_at(tile), _SENSOR),
        )
        for colour in (colour for applies, colour in marks if applies):
            tint_tile(canvas, view, tile, colour)
    here = world.stage.position.tile
    label = f"[{here.x}, {here.y}]"
    # The mouse's buttons have the corner itself.
    canvas.dark(4, canvas.height - 40, canvas.metrics.width(label) + 14, 16)
    canvas.text(label, 11, canvas.height - 38, canvas.theme.paper)
