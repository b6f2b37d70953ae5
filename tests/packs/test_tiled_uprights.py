"""Tall tiles stand among the people, and leave the map's picture as Tiled draws it."""

import numpy as np
import pytest
from PIL import Image

from tallgrass.grid.board import Board
from tallgrass.model.media.art import Terrain
from tallgrass.ui.toolkit.ground import Ground
from tests.packs.tiled_maps import (
    Workshop,
    difference,
    drawn,
    ground,
    layer,
    noise,
    objects,
    properties,
    tag,
    text_at,
    thing,
    tile,
    tileset,
)

TALL, SOLID_TALL, ROOTED, RUG, WIDE, SOLID_WIDE, SOLID = 101, 102, 103, 104, 201, 202, 2
SHAPE = objects(thing(x=2, y=16, width=12, height=12))
TILESETS = (
    tileset(tile(1, properties(solid=True)), tile(2, properties(upright=True))),
    tileset(
        tile(1, properties(solid=True)), tile(2, SHAPE), tile(3, properties(upright=False)), firstgid=101, tileheight=32
    ),
    tileset(tile(1, properties(solid=True)), firstgid=201, tilewidth=32),
)


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path)


def column(*gids):
    return [[0, gid, 0, 0] for gid in gids]


def depths(shop, *layers):
    """Of the top picture in each cell of the second column. None is flat."""
    tiled = shop.map(*TILESETS, *layers, height=4).read()
    cells = (tiled.art.painting(16).layers(1, y, False) for y in range(4))
    return [each[-1].stand.depth if each and each[-1].stand else None for each in cells]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (layer(column(0, 0, TALL, 0)), [None, 3, 3, None]),
        (layer(column(0, 0, ROOTED, 0)), [None, 2.75, 2.75, None]),
        (layer(column(0, 0, RUG, 0)), [None] * 4),
        (layer(column(0, 0, TALL, 0), properties(solid=False)), [None] * 4),
        (layer(column(0, 0, TALL, 0), properties(road=True)), [None] * 4),
        (layer(column(WIDE, 0, SOLID_WIDE, SOLID)), [None, None, 3, None]),
        (objects(thing(gid=TALL, x=16, y=40)), [2.5, 2.5, 2.5, None]),
        (objects(thing(gid=1, x=16, y=16), thing(gid=SOLID, x=16, y=48)), [None, None, 3, None]),
        (layer(column(3, 3, 0, 3)), [2, 2, None, 4]),
        (layer(column(1, SOLID, SOLID, 0), properties(upright=True)), [3, 3, 3, None]),
        (layer(column(1, SOLID, 1, SOLID), properties(upright=True)), [2, 2, 4, 4]),
    ],
)
def test_what_stands_and_where(shop, written, expected):
    assert depths(shop, ground(4, 4), written) == expected


def test_large_tiles_of_the_lowest_layer_are_ground_unless_they_are_solid(shop):
    assert depths(shop, layer(column(0, ROOTED, 0, SOLID_TALL))) == [None, None, 4, 4]


def test_a_later_layer_sticks_to_what_it_covers(shop):
    assert depths(shop, ground(4, 4), layer(column(0, 0, TALL, 0)), layer(column(1, 1, 0, 1))) == [None, 3, 3, None]


def test_upright_must_be_true_or_false(shop):
    problem = shop.map(tileset(), ground(), layer([[1] * 4] * 3, properties(upright="very"))).problem()
    assert "'upright'" in problem.message and "very" in text_at(problem.place)


@pytest.mark.parametrize("order", ["right-down", "left-up"])
def test_sorting_never_changes_the_picture(shop, order):
    shop.write("tiles/sheet.png", noise(64, 64, holes=True))
    generator, side = np.random.default_rng(5), 18
    choices = [0] * 12 + [1, SOLID, 3, TALL, ROOTED, RUG, WIDE, SOLID_WIDE]
    layers = [layer(generator.choice(choices, (side, side))) for _ in range(2)]
    loose = objects(*(thing(gid=TALL, x=x, y=y) for x, y in generator.integers(0, 16 * side, (20, 2))))
    shop.map(*TILESETS, ground(side, side), layers[0], loose, layers[1], width=side, height=side, renderorder=order)
    tiled = shop.read()
    area = Ground(Board([["plain"] * side] * side, {"plain": Terrain()}, "wild", tiled.art.painting(16)), 16)
    page = Image.new("RGBA", (16 * side, 16 * side))
    for y, x in np.ndindex(side, side):
        for each in area.layers(x, y, False):
            page.alpha_composite(each.picture.image, (16 * x, 16 * y))
    uprights = sorted(area.uprights(0, 0, *page.size), key=lambda each: (each.depth, each.thing))
    for each in uprights:
        page.alpha_composite(each.layer.picture.image, (each.left, each.top))
    assert len(uprights) > 100 and difference(page, drawn(tiled)) == 0


def test_a_tall_tile_keeps_its_animation_and_is_one_picture(shop):
    frames = tag("animation", tag("frame", tileid=0, duration=100), tag("frame", tileid=1, duration=100))
    tiled = shop.map(
        tileset(), tileset(tile(0, frames), firstgid=101, tileheight=32), ground(), layer(column(0, TALL, 0))
    ).read()
    area = Ground(Board([["plain"] * 4] * 3, {"plain": Terrain()}, "wild", tiled.art.painting(16)), 16)
    [upright] = area.uprights(0, 0, 64, 48)
    left, top, width, height = upright.layer.frame_at(150)
    shown = upright.layer.picture.image.crop((left, top, left + width, top + height))
    assert difference(shown, noise(64, 64).crop((16, 0, 32, 32))) == 0
