"""Turns colours and tones into pixel art: no lone pixels, lines where depth jumps, and a tinted outline."""

from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from tallgrass.tools.art.clay.palette import BASE, DEEP, OUTLINE, TONES, Colour
from tallgrass.tools.art.clay.space import Ints
from tallgrass.tools.art.clay.trace import NOTHING, Surface

Pixels: TypeAlias = NDArray[np.uint8]
_Value = TypeVar("_Value", bound=np.generic)

_BELOW, _RIGHT, _ABOVE, _LEFT = _SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))

# The jumps in depth above which a line is drawn.
_BETWEEN_BODIES = 1.1
_WITHIN_A_BODY = 4.5
_FOR_A_DARK_LINE = 2.6
_WHEN_CALM = 4.5


def _neighbour(grid: NDArray[_Value], side: tuple[int, int]) -> NDArray[_Value]:
    """Each pixel's neighbour on that side. Wrapping around is harmless, since the border is clear."""
    return np.roll(grid, (-side[0], -side[1]), axis=(0, 1))


def despeckle(colours: Ints, tones: Ints) -> tuple[Ints, Ints]:
    """Give each pixel that matches none of its neighbours their most common colour and tone."""
    looks = np.where(colours == NOTHING, NOTHING, colours * TONES + tones)
    for _ in range(2):
        around = np.stack([_neighbour(looks, side) for side in _SIDES])
        votes = np.stack([np.where(look == NOTHING, 0, (around == look).sum(axis=0)) for look in around])
        winners = np.take_along_axis(around, votes.argmax(axis=0)[None], axis=0)[0]
        lone = (looks != NOTHING) & (around != looks).all(axis=0) & (votes.max(axis=0) >= 2)
        looks = np.where(lone, winners, looks)
    return looks // TONES, looks % TONES


def ink(surface: Surface, colours: Ints, tones: Ints, palette: list[Colour], *, calm: bool) -> Pixels:
    ramps = np.array([[(*rgb, 255) for rgb in colour.ramp] for colour in palette])
    filled, depth = surface.filled, surface.point[..., 2]
    pixels = np.zeros((*colours.shape, 4), np.uint8)
    pixels[filled] = ramps[colours[filled], tones[filled]]
    for side in _SIDES:
        beside, colour = _neighbour(filled, side), _neighbour(colours, side)
        jump = _neighbour(depth, side) - depth
        same_body = _neighbour(surface.body, side) == surface.body

        # A line lies on the farther surface, in the colour of the nearer, so that it reads as the nearer's outline.
        if calm:
            line = filled & beside & ~same_body & (jump > _WHEN_CALM) & (colour == colours)
            pixels[line] = ramps[colour[line], DEEP]
        else:
            line = filled & beside & (jump > np.where(same_body, _WITHIN_A_BODY, _BETWEEN_BODIES))
            pixels[line] = ramps[colour[line], np.where(jump[line] > _FOR_A_DARK_LINE, OUTLINE, DEEP)]

        edge = ~filled & beside
        pixels[edge] = ramps[colour[edge], OUTLINE]
        if side in (_BELOW, _RIGHT) and not calm:
            sunlit = edge & (_neighbour(tones, side) >= BASE)
            pixels[sunlit] = (2 * ramps[colour[sunlit], OUTLINE] + ramps[colour[sunlit], DEEP]) // 3
    return pixels
