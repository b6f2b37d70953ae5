"""RGBA pictures as arrays, and operations on whole pictures."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tallgrass.model.media.repainting import in_hues, ramped
from tallgrass.tools.art.colours import CLEAR, OUTLINE, SHADES, Rgba, shade

Pixels = NDArray[np.uint8]
"""Indexed by row, column and RGBA channel."""
Mask = NDArray[np.bool_]
SIDES = {"north": (0, -1), "west": (-1, 0), "east": (1, 0), "south": (0, 1)}


def blank(width: int, height: int) -> Pixels:
    return np.zeros((height, width, 4), np.uint8)


def size_of(pixels: Pixels) -> tuple[int, int]:
    return pixels.shape[1], pixels.shape[0]


def painted(mask: Mask, colour: Rgba) -> Pixels:
    layer = blank(mask.shape[1], mask.shape[0])
    layer[mask] = colour
    return layer


def opaque(pixels: Pixels) -> Mask:
    return np.asarray(pixels[..., 3] == 255)


def coloured(pixels: Pixels, colour: Rgba) -> Mask:
    return np.asarray((pixels == colour).all(axis=2))


def looking(mask: Mask, dx: int, dy: int) -> Mask:
    """For each pixel, the mask's value at that offset from it; false beyond the border."""
    reach = max(abs(dx), abs(dy))
    height, width = mask.shape
    # On masks this small, `np.pad` takes ten times as long.
    padded = np.zeros((height + 2 * reach, width + 2 * reach), mask.dtype)
    padded[reach : reach + height, reach : reach + width] = mask
    return padded[reach + dy : reach + dy + height, reach + dx : reach + dx + width]


def paste(canvas: Pixels, layer: Pixels, x: int = 0, y: int = 0) -> None:
    """Draws the layer over the canvas, with its top left at (x, y). What falls outside is lost."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + layer.shape[1], canvas.shape[1]), min(y + layer.shape[0], canvas.shape[0])
    if left < right and top < bottom:
        below = Image.fromarray(canvas[top:bottom, left:right])
        above = Image.fromarray(layer[top - y : bottom - y, left - x : right - x])
        canvas[top:bottom, left:right] = np.asarray(Image.alpha_composite(below, above))


def outline(canvas: Pixels, colour: Rgba | None = None) -> None:
    """Surrounds what is opaque with a line: by default, in the darkest shade of the colour that it touches."""
    inside = opaque(canvas)
    for dx, dy in SIDES.values():
        ys, xs = np.nonzero(~inside & looking(inside, dx, dy))
        for x, y in zip(xs, ys, strict=True):
            red, green, blue, alpha = canvas[y + dy, x + dx].tolist()
            canvas[y, x] = colour or shade((red, green, blue, alpha), OUTLINE)


def swap(canvas: Pixels, old: Rgba, new: Rgba) -> None:
    """Replaces a colour, and each of its shades with the same shade of the new one."""
    before = canvas.copy()
    # The colour itself goes last, since the highlights of a very light one are no different from it.
    for step in sorted(SHADES, key=abs, reverse=True):
        canvas[coloured(before, shade(old, step))] = shade(new, step) if new[3] else CLEAR


def ramp(canvas: Pixels, colours: Sequence[Rgba], first_hue: int, last_hue: int) -> None:
    """Recolours the pixels in a range of hues by their brightness, along colours that stand for black to white.

    Hues are in degrees, and the range may pass through 0. Greys have no hue, and every pixel keeps its alpha.
    """
    image = Image.fromarray(canvas)
    chosen = (np.asarray(in_hues(image, first_hue, last_hue)) > 0) & (canvas[..., 3] > 0)
    canvas[chosen, :3] = np.asarray(ramped(image, [each[:3] for each in colours]))[chosen]
