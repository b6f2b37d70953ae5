"""What features and plugins get to draw over the map."""

from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.grid.joins import Rect
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.world import Actor, World


class MapView(NamedTuple):
    ui: Ui
    world: World
    actors: Sequence[Actor]
    left: int
    """`left` and `top` are the map pixel at the screen's corner."""
    top: int
    now: float
    """The world's time in ticks. A window draws frames between ticks, so what moves should be placed by this."""

    def tiles(self, canvas: Canvas) -> Rect:
        """The tiles in view. Some may be off the map, or on one that is joined to it."""
        right, bottom, side = self.left + canvas.width, self.top + canvas.height, canvas.tile_size
        return Rect(self.left // side, self.top // side, -(-right // side), -(-bottom // side))
