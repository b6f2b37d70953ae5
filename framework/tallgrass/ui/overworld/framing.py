"""Which part of the map is on the screen."""

from tallgrass.grid.joins import Rect
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.world.camera import view_edge
from tallgrass.world.stage import Stage


def camera_on(canvas: Canvas, bounds: Rect, x: float, y: float) -> tuple[int, int]:
    """The pixel at the screen's top left, looking at a tile. `bounds` is the area that may be shown."""
    side = canvas.tile_size
    left = view_edge((x + 0.5) * side, canvas.width, bounds.left * side, bounds.right * side)
    return left, view_edge((y + 0.5) * side, canvas.height, bounds.top * side, bounds.bottom * side)


def corner_of(canvas: Canvas, stage: Stage, now: float, calm: bool) -> tuple[int, int]:
    """The current map's pixel at the screen's top left. If `calm`, the camera cuts, and does not shake."""
    board, camera = stage.board, stage.camera
    bounds = board.area.bounds.moved(-board.place.left, -board.place.top)
    left, top = (0 if calm else each * canvas.tile_size for each in camera.jolt(now))
    for focus, weight in [(camera.goal, 1.0)] if calm else camera.blend(now):
        x, y = camera_on(canvas, bounds, *focus.motion.place(focus.position, now))
        left, top = left + x * weight, top + y * weight
    return round(left), round(top)
