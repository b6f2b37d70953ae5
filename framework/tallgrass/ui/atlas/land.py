"""Paints a region that has no picture: an island around its places, or chambers in rock if none is under the sky."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from tallgrass.grid.board import Board
from tallgrass.model.fields import Rgb
from tallgrass.model.rng import Rng
from tallgrass.ui.atlas.layout import Point
from tallgrass.ui.atlas.survey import GRASS, Survey, survey
from tallgrass.ui.toolkit.drawn import from_rows, mixed

Size = tuple[int, int]
Road = tuple[Point, Point]
Array = NDArray[Any]
SHORE = 36
"""About how far the land reaches from a place or a road."""
_DEEP, _SEA, _SHALLOW, _FOAM = (72, 132, 204), (88, 156, 220), (128, 196, 236), (216, 240, 248)
_SAND, _CLIFF, _ROCK = (240, 220, 164), (164, 120, 92), (64, 56, 84)
_DARK, _LIGHT = (32, 40, 72), (255, 252, 216)
_TREE = "..ooo.. .ollmo. olmmmdo ommmddo .odddo. ..oto.."
_PEAK = """......o...... .....owo..... ....owwdo.... ....owlddo... ...ollmddo... ..ollmmdddo.. ..olmmmmdddo.
    .olmmmmdddddo olmmmmmmddddo"""
_PEAK_COLOURS = {
    "o": (84, 68, 92),
    "w": (248, 244, 236),
    "l": (204, 184, 164),
    "m": (172, 148, 140),
    "d": (128, 108, 124),
}


def noise(size: Size, grain: int, seed: int) -> Array:
    """Smooth values from about -1 to 1, which change over `grain` pixels."""
    rng, columns, rows = Rng(seed), size[0] // grain + 2, size[1] // grain + 2
    coarse = np.array([2 * rng.random() - 1 for _ in range(columns * rows)], np.float32).reshape(rows, columns)
    fine = Image.fromarray(coarse).resize((columns * grain, rows * grain), Image.Resampling.BICUBIC)
    return np.asarray(fine)[: size[1], : size[0]]


def nearness(size: Size, points: Sequence[Point], roads: Sequence[Road], reach: int, blur: int) -> Array:
    """1 near the points and roads, 0 far from them, and a half at a distance of `reach`."""
    mask = Image.new("L", size)
    pen = ImageDraw.Draw(mask)
    for road in roads:
        pen.line(road, 255, round(1.6 * reach))
    for x, y in points:
        pen.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    return np.asarray(mask.filter(ImageFilter.GaussianBlur(blur)), np.float32) / 255


def _grown(mask: Array, by: int) -> Array:
    for _ in range(by):
        padded = np.pad(mask, 1)
        mask = mask | padded[2:, 1:-1] | padded[:-2, 1:-1] | padded[1:-1, 2:] | padded[1:-1, :-2]
    return mask


def _lowered(mask: Array, by: int) -> Array:
    return np.pad(mask, ((by, 0), (0, 0)))[:-by]


def _owners(size: Size, points: Sequence[Point]) -> Array:
    """The index of the nearest point to each pixel near one, with ragged borders."""
    owners, best = np.zeros(size[::-1], np.int32), np.full(size[::-1], np.inf, np.float32)
    rows, columns = np.indices(size[::-1], np.float32)
    ragged = 3 * noise(size, 3, 3)
    rows, columns = rows + 7 * noise(size, 14, 1) + ragged, columns + 7 * noise(size, 14, 2) - ragged
    for index, (x, y) in enumerate(points):
        part = np.s_[max(0, y - 3 * SHORE) : y + 3 * SHORE, max(0, x - 3 * SHORE) : x + 3 * SHORE]
        distance = np.hypot(columns[part] - x, rows[part] - y)
        owners[part][distance < best[part]] = index
        best[part] = np.minimum(best[part], distance)
    return owners


def _ground(size: Size, colours: Sequence[Rgb], owners: Array) -> Array:
    """Each place's colour, in patches of three shades."""
    shades = np.array([[mixed(each, _DARK, 0.08), each, mixed(each, _LIGHT, 0.14)] for each in colours], np.uint8)
    patches = np.digitize(noise(size, 12, 4) + 0.3 * noise(size, 3, 5), (-0.45, 0.45))
    return np.asarray(shades[owners, patches])


def _tree(colour: Rgb) -> Image.Image:
    shades = {"o": mixed(colour, _DARK, 0.6), "d": mixed(colour, _DARK, 0.25), "l": mixed(colour, _LIGHT, 0.35)}
    return from_rows(_TREE, {**shades, "m": colour, "t": _CLIFF})


def _plant(image: Image.Image, room: Array, owners: Array, looks: Sequence[Survey], rocky: Sequence[bool]) -> None:
    """Woods and mountains, from the back to the front."""
    rng, clumps, peak = Rng(6), noise(image.size, 16, 7), from_rows(_PEAK, _PEAK_COLOURS)
    trees = [_tree(each.trees) for each in looks]
    for row in range(4, image.height - 4, 4):
        for column in range(4 + row % 8 * 3 // 4, image.width - 4, 6):
            x, y = column + rng.between(-1, 1), row + rng.between(-1, 1)
            if not room[y, x]:
                continue
            if rocky[owner := owners[y, x]]:
                sprite = peak if rng.chance(0.4) else None
            else:
                sprite = trees[owner] if clumps[y, x] > 0.75 - 2 * looks[owner].wooded or rng.chance(0.03) else None
            if sprite:
                image.paste(sprite, (x - sprite.width // 2, y + 3 - sprite.height), sprite)


def _island(size: Size, boards: Mapping[Point, Board], roads: Sequence[Road]) -> Image.Image:
    points, looks = list(boards), [survey(each) for each in boards.values()]
    rocky = [not each.under_sky for each in boards.values()]
    owners, kept = _owners(size, points), nearness(size, points, roads, 6, 1) > 0.4
    kept |= nearness(size, points, (), 10, 1) > 0.5
    height = nearness(size, points, roads, SHORE, 14) + 0.2 * noise(size, 22, 8) + 0.07 * noise(size, 7, 9)
    wet = np.array([each.wet for each in looks])[owners]
    lakes = (noise(size, 16, 10) > 1 - 2.5 * np.minimum(wet, 0.3)) & (wet > 0.02) & ~kept
    island = (height > 0.45) | kept
    land, coast = island & ~lakes, island | _lowered(island, 2)
    pixels = np.empty((*size[::-1], 3), np.uint8)
    pixels[:] = _DEEP
    pixels[_grown(coast, 9) | (height > 0.2)] = _SEA
    rows, columns = np.indices(size[::-1])
    pixels[(rows % 9 == 0) & ((columns + rows * 7) % 23 < 4) & (noise(size, 10, 11) > 0.1)] = _SHALLOW
    for mask, colour in ((_grown(coast, 4), _SHALLOW), (_grown(coast, 1), _FOAM), (coast, _CLIFF), (island, _SAND)):
        pixels[mask] = colour
    inland = ~_grown(~island, 2)
    grounds = [mixed(each.ground, GRASS, 0.5 * is_rocky) for each, is_rocky in zip(looks, rocky, strict=True)]
    pixels[inland] = _ground(size, grounds, owners)[inland]
    pixels[island & lakes] = _SHALLOW
    pixels[island & lakes & _lowered(land, 1)] = _DEEP
    image = Image.fromarray(pixels)
    _plant(image, ~_grown(~land, 4) & ~kept, owners, looks, rocky)
    return image


def _chambers(size: Size, boards: Mapping[Point, Board], roads: Sequence[Road]) -> Image.Image:
    mask = Image.new("1", size)
    pen = ImageDraw.Draw(mask)
    for road in roads:
        pen.line(road, 1, 9)
    for (x, y), board in boards.items():
        wide, tall = (max(8, 19 * side // max(board.width, board.height)) for side in (board.width, board.height))
        pen.rounded_rectangle((x - wide, y - tall, x + wide, y + tall), 3, 1)
    floor, (rows, columns) = np.asarray(mask), np.indices(size[::-1])
    pixels = _ground(size, [_ROCK], np.zeros(size[::-1], np.int32)) // 4 + np.array(_ROCK, np.uint8) // 2
    bricks = (rows % 3 == 0) | ((columns + rows // 3 * 3) % 6 == 0)
    walls = _grown(floor, 4)
    pixels[_grown(walls, 1)] = _DARK
    pixels[walls] = mixed(_ROCK, _LIGHT, 0.35)
    pixels[walls & bricks] = mixed(_ROCK, _LIGHT, 0.15)
    colours = [mixed(survey(each).ground, _LIGHT, 0.2) for each in boards.values()]
    pixels[floor] = _ground(size, colours, _owners(size, list(boards)))[floor]
    pixels[floor & ~_lowered(floor, 2)] //= 2
    return Image.fromarray(pixels)


def paint_land(size: Size, boards: Mapping[Point, Board], roads: Sequence[Road]) -> Image.Image:
    """`boards` has the map of the place at each point. The same places always give the same picture."""
    return (_island if any(each.under_sky for each in boards.values()) else _chambers)(size, boards, roads)
