"""Finds the surface at each pixel by orthographic ray marching."""

from dataclasses import dataclass

import numpy as np

from tallgrass.tools.art.clay.scene import Body
from tallgrass.tools.art.clay.space import Floats, Ints, Mask

NOTHING = -1
FAR = -1e9

_MOST_STEPS = 48
_MARGIN = 4


@dataclass(frozen=True, slots=True)
class Surface:
    """What each pixel's ray hit, in arrays indexed by row and column."""

    body: Ints
    """An index into the scene's bodies, or `NOTHING`."""
    point: Floats
    """Where the ray ended. Its z is `FAR` if it hit nothing."""
    zoom: float

    @property
    def filled(self) -> Mask:
        return self.body > NOTHING

    def locate(self, point: Floats) -> tuple[float, float]:
        """The row and column of a point, where pixels' middles are whole numbers."""
        left, top, _ = self.point[0, 0]
        return (top - point[1]) * self.zoom, (point[0] - left) * self.zoom


def bounds(bodies: list[Body]) -> tuple[Floats, Floats]:
    """The lower left and upper right of the picture, roughly."""
    hull = np.vstack([body.hull[:, :2] for body in bodies])
    return hull.min(axis=0), hull.max(axis=0)


def trace(bodies: list[Body], zoom: float, swell: float, window: tuple[Floats, Floats] | None = None) -> Surface:
    """`swell` is how many pixels a ray may miss by and still hit, which keeps thin things whole.

    The surface covers the `window`, by default the bodies' bounds, and a margin.
    """
    low, high = window or bounds(bodies)
    # The grid is pinned to the origin, so that changing one part does not shift the pixels of the others.
    xs = np.arange(np.floor(low[0] * zoom) - _MARGIN, np.ceil(high[0] * zoom) + _MARGIN) + 0.5
    ys = np.arange(np.ceil(high[1] * zoom) + _MARGIN, np.floor(low[1] * zoom) - _MARGIN, -1) - 0.5
    x, y = np.meshgrid(xs / zoom, ys / zoom)
    points = np.column_stack([x.ravel(), y.ravel(), np.full(x.size, FAR)])
    owners = np.full(x.size, NOTHING)
    # Nearest first, so that rays into the bodies behind can stop early.
    for index, body in sorted(enumerate(bodies), key=lambda entry: -entry[1].high[2]):
        owners[_march(body, points, swell / zoom)] = index
    owners = owners.reshape(x.shape)
    owners[[0, -1]] = owners[:, [0, -1]] = NOTHING  # The outline needs a clear border.
    return Surface(owners, points.reshape(*x.shape, 3), zoom)


def _march(body: Body, points: Floats, swell: float) -> Mask:
    """Moves each point that this body hides onto its surface. Returns the mask of the points moved."""
    rays = points.copy()
    rays[:, 2] = body.high[2]
    ends = np.maximum(points[:, 2], body.low[2])
    live = np.flatnonzero(body.is_near(rays) & (rays[:, 2] > ends))
    hit = np.zeros(len(points), bool)
    for _ in range(_MOST_STEPS):
        if not len(live):
            break
        gap = body.distance(rays[live])
        arrived = gap < swell
        # The minimum step gets a ray past a surface that it only grazes.
        rays[live, 2] -= np.where(arrived, gap, np.maximum(gap * 0.95, 0.25))
        hit[live[arrived]] = True
        live = live[~arrived & (rays[live, 2] > ends[live])]
    hit &= rays[:, 2] > points[:, 2]
    points[hit] = rays[hit]
    return hit
