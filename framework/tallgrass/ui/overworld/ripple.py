"""Shows a map's change of palette: the former ground stays until the new one has spread over it."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import cos, hypot, sin, tau
from typing import NamedTuple

from tallgrass.model.fields import Rgb
from tallgrass.ui.toolkit.canvas import WHITE, Canvas, GroundView, Quad
from tallgrass.ui.toolkit.ground import Ground

RIPPLE_TICKS = 60
_SOFT_EDGE = 2.5
"""The tiles over which the former ground gives way to the new."""
_RINGS = ((0, 1.0), (0.6, 0.6), (1.3, 0.3))
"""How many tiles each lies behind the front, and its opacity."""
_GONE = Quad(None, None, -1, -1, 1, 1, WHITE, 0)


class FormerGround:
    """The ground before the change. It has no chunks, so it keeps each tile's layers."""

    def __init__(self, ground: Ground) -> None:
        self.tile_size, self.standing = ground.tile_size, ground.standing
        self.layers = cache(lambda x, y: list(ground.layers(x, y, False)))


class Ripple(NamedTuple):
    former: FormerGround
    share: float
    """How far it has got, from 0 to 1."""
    centre: tuple[float, float]
    """A pixel of the ground's area."""
    reach: float
    """The pixels from there to the furthest corner of the screen."""
    colour: Rgb | None
    """That of its rings. With none, the whole screen changes evenly."""

    @property
    def _radius(self) -> float:
        return self.share * (self.reach + _SOFT_EDGE * self.former.tile_size)

    def remaining(self, x: float, y: float) -> float:
        """How much of the former ground shows at a pixel, from 0 to 1."""
        if not self.colour:
            return 1 - self.share
        ahead = hypot(x - self.centre[0], y - self.centre[1]) - self._radius
        return min(1, max(0, 1 + ahead / (_SOFT_EDGE * self.former.tile_size)))

    def tiles(self, canvas: Canvas, view: GroundView) -> Iterator[Quad]:
        """What remains of the former ground, to lay over the new."""
        side = canvas.tile_size
        columns = range(view.left // side, (view.left + canvas.width - 1) // side + 1)
        rows = range(view.top // side, (view.top + canvas.height - 1) // side + 1)
        for y, x in product(rows, columns):
            alpha = round(255 * self.remaining((x + 0.5) * side, (y + 0.5) * side))
            corner = x * side - view.left, y * side - view.top
            for layer in self.former.layers(x, y):
                # A tile that has gone keeps its place in the list, so that a renderer need not redo those after it.
                region = layer.frame_at(view.milliseconds)
                yield Quad(layer.picture, region, *corner, side, side, WHITE, alpha) if alpha else _GONE

    def draw_rings(self, canvas: Canvas, view: GroundView) -> None:
        dot, (across, down) = max(1, round(2 * canvas.zoom)), self.centre
        for behind, opacity in _RINGS if self.colour else ():
            radius = self._radius - (behind + _SOFT_EDGE / 2) * canvas.tile_size
            count = int(tau * radius * opacity / dot / 2)
            for angle in (tau * index / count for index in range(count)):
                x, y = across - view.left + radius * cos(angle), down - view.top + radius * sin(angle)
                if -dot < x < canvas.width and -dot < y < canvas.height:
                    canvas.rectangle(x, y, dot, dot, self.colour or WHITE, opacity)
