"""Shows what blocks walking, what sets something off, and who sees where."""

from itertools import product

from tallgrass.model.art import TILE
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.world.world import World

_BLOCKED, _WARP, _TRIGGER, _SIGHT = (255, 40, 60), (40, 90, 255), (220, 60, 255), (255, 240, 40)


def draw_overlay(canvas: Canvas, world: World, left: int, top: int) -> None:
    """`left` and `top` are the map pixel at the screen's corner."""
    board, bag, watched, taken = world.stage.board, world.progress.bag, world.watched_tiles(), world.taken_tiles()
    columns = range(max(0, left // TILE), min(board.width, (left + canvas.width) // TILE + 1))
    rows = range(max(0, top // TILE), min(board.height, (top + canvas.height) // TILE + 1))
    for tile in (Tile(x, y) for x, y in product(columns, rows)):
        x, y = tile.x * TILE - left, tile.y * TILE - top
        marks = (
            (tile in taken or not board.walkable(tile, bag), _BLOCKED),
            (tile in board.warps, _WARP),
            (board.triggers_at(tile), _TRIGGER),
            (tile in watched, _SIGHT),
        )
        for colour in (colour for applies, colour in marks if applies):
            canvas.rectangle(x + 1, y + 1, TILE - 1, TILE - 1, colour, 0.45)
    here = world.stage.position.tile
    label = f"[{here.x}, {here.y}]"
    canvas.dark(4, canvas.height - 20, canvas.metrics.width(label) + 14, 16)
    canvas.text(label, 11, canvas.height - 18, canvas.theme.paper)
