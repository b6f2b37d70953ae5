"""Seeded random shapes: hills, grass and foliage."""

import math
from random import Random

import numpy as np

from tallgrass.tools.art.canvas import Mask, Pixels, blank, looking
from tallgrass.tools.art.colours import Rgba, shade
from tallgrass.tools.art.shapes import Size, coordinates, curve, oval, stroke
from tallgrass.tools.art.values import Box, Point

GOLDEN_ANGLE = 2.39996


def spots(box: Box, count: int, random: Random) -> list[Point]:
    """Points spread over the box without clumps, farthest (highest) first."""
    # Steps by the plastic number's powers fill a rectangle evenly; the jitter hides their lattice.
    start_x, start_y, jitter = random.random(), random.random(), 0.6 / math.sqrt(count)
    points = [
        (
            box.x + box.width * ((start_x + 0.754878 * index + jitter * random.random()) % 1),
            box.y + box.height * ((start_y + 0.569840 * index + jitter * random.random()) % 1),
        )
        for index in range(count)
    ]
    return sorted(points, key=lambda point: point[1])


def hills(size: Size, base: int, height: int, span: int, random: Random) -> Mask:
    """Everything below a rolling line that rises up to `height` above `base`, about once in `span` pixels."""
    x, y = coordinates(size)
    waves = ((1.0, 0.6), (0.43, 0.25), (2.3, 0.15))
    rise = sum(share * np.sin(math.tau * (x * rate / span + random.random())) for rate, share in waves)
    return np.asarray(y >= base - height * (rise + 1) / 2)


def blades(size: Size, roots: list[Point], height: int, width: int, lean: int, random: Random) -> Mask:
    covered = np.zeros(size[::-1], bool)
    for x, y in roots:
        length = height * (0.55 + 0.45 * random.random())
        bend = length * (lean / 100 + 0.6 * (random.random() - 0.5))
        covered |= stroke(
            size, curve([(x, y), (x + bend * 0.28, y - length * 0.55), (x + bend, y - length)]), width, 0.7
        )
    return covered


def tufts(box: Box, radius: int) -> int:
    return min(400, max(4, round(box.width * box.height / radius**2 / 2.4)))


def _span(inside: Mask) -> slice:
    """The one run of true values in a row of them."""
    first = int(inside.argmax())
    return slice(first, first + int(inside.sum()))


def foliage(size: Size, box: Box, colour: Rgba, radius: int, random: Random) -> Pixels:
    """An oval mass of tufts, lit from the upper left. A tuft's tone depends on its position."""
    x, y = coordinates(size)
    reach_x, reach_y = max(box.width / 2 - radius, 1), max(box.height / 2 - radius, 1)
    count = tufts(box, radius)
    turn = random.random() * math.tau
    places = [(math.sqrt((index + 0.6) / (count - 0.4)), turn + index * GOLDEN_ANGLE) for index in range(count)]
    covered = oval(size, Box(box.x + radius, box.y + radius, round(2 * reach_x), round(2 * reach_y)))
    tones = np.full(covered.shape, -1)
    # High and outer tufts come first, so that each lit top shows against the dark underside of the one behind.
    for out, angle in sorted(places, key=lambda place: place[0] * (math.sin(place[1]) - 0.6)):
        across, down = out * math.cos(angle), out * math.sin(angle)
        dx = (x + 0.5 - box.x - box.width / 2 - across * reach_x) / radius
        dy = (y + 0.5 - box.y - box.height / 2 - down * reach_y) / radius
        # Only the pixels that the tuft and its shadow can reach are worked on.
        rows, columns = _span(np.abs(dy[:, 0]) < 1.1 + 1 / radius), _span(np.abs(dx[0]) < 1.2)
        dx, dy, near = dx[:, columns], dy[rows], tones[rows, columns]
        lobes = 1 + 0.1 * np.sin(6 * np.arctan2(dy, dx) + random.random() * math.tau)
        tuft = np.hypot(dx, dy * 1.1) < lobes
        behind = looking(tuft, 0, 1) & ~tuft
        near[behind] = np.maximum(np.minimum(near[behind], 1) - 1, -2)
        light = -0.45 * across - 0.7 * down - 0.1 + 0.95 * (0.95 - np.hypot(dx + 0.25, dy + 0.45) / lobes)
        near[tuft] = np.digitize(light, [-0.9, -0.25, 0.42, 1.15])[tuft] - 2
        covered[rows, columns] |= tuft
    layer = blank(*size)
    for tone in range(-2, 3):
        layer[covered & (tones == tone)] = shade(colour, tone)
    return layer
