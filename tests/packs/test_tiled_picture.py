"""A Tiled map looks in the game as Tiled's own tmxrasterizer draws it, whether saved as XML or as JSON."""

import itertools
import time

import numpy as np
import pytest
from PIL import Image

from tests.packs.tiled_maps import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    MAP,
    Workshop,
    chunked,
    difference,
    drawn,
    ground,
    layer,
    noise,
    objects,
    properties,
    run_tiled,
    tag,
    thing,
    tile,
    tileset,
)

FLIPS = [sum(flags) for flags in itertools.product((0, FLIP_X), (0, FLIP_Y), (0, FLIP_DIAGONAL))]
ROWS = [[1, 2, 3, 4], [5, 0, 7, 8], [16, 15, 0, 13]]
SPARSE = [[0, 0, 0, 0], [0, 17, 18, 0], [19, 17, 20, 18]]


@pytest.fixture
def shop(tmp_path):
    shop = Workshop(tmp_path)
    shop.write("tiles/holes.png", noise(64, 64, holes=True))
    shop.write("tiles/tree.png", noise(24, 40, holes=True))
    shop.write("tiles/pebble.png", noise(7, 5))
    return shop


def holes(**attributes):
    return tileset(source="../tiles/holes.png", firstgid=17, name="holes", **attributes)


def collection(**attributes):
    tree, pebble = (tag("image", source=f"../tiles/{name}.png") for name in ("tree", "pebble"))
    return tileset(tile(0, tree), tile(5, pebble), source=None, firstgid=17, tilewidth=24, tileheight=40, **attributes)


def assert_same(shop, corner=(0, 0), tolerance=0):
    """tmxrasterizer widens its picture for layers that are moved, and `corner` is where the map then starts."""
    reference = shop.reference()
    for name in (MAP, shop.exported()):
        ours = drawn(shop.read(name))
        assert ours.getbbox()
        theirs = reference.crop((*corner, corner[0] + ours.width, corner[1] + ours.height))
        assert difference(ours, theirs) <= tolerance, name


@pytest.mark.parametrize("encoding", ["xml", "csv", "base64", "zlib", "gzip"])
def test_every_encoding(shop, encoding):
    assert_same(shop.map(tileset(), holes(), layer(ROWS, encoding=encoding), layer(SPARSE, encoding=encoding)))


def test_every_flip(shop):
    assert_same(shop.map(tileset(), layer([[6 + flip for flip in FLIPS]]), width=8, height=1))


@pytest.mark.parametrize("flip", FLIPS)
def test_flipped_tiles_of_other_sizes(shop, flip):
    assert_same(
        shop.map(tileset(), collection(), ground(), layer([[0] * 4, [0, 0, 0, 22 + flip], [17 + flip, 0, 0, 0]]))
    )


def test_an_external_tileset_with_margin_spacing_and_a_transparent_colour(shop):
    sheet = noise(3 + 3 * 18 + 5, 3 + 2 * 18)
    sheet.paste((255, 0, 255, 255), (8, 8, 30, 30))
    shop.write("tiles/spaced.png", sheet)
    shop.write(
        "tiles/spaced.tsx",
        tileset(source="spaced.png", trans="ff00ff", margin=3, spacing=2).replace('firstgid="1"', ""),
    )
    external = tag("tileset", firstgid=17, source="../tiles/spaced.tsx")
    assert_same(shop.map(tileset(), external, ground(), layer([[17, 18, 19, 0], [20, 21, 22, 0], [0] * 4])))


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_large_tiles_overlap_in_the_render_order(shop, order):
    large = holes(tilewidth=32, tileheight=32)
    assert_same(shop.map(tileset(), large, ground(), layer(SPARSE), renderorder=order))


def test_large_tiles_across_a_large_map(shop):
    rows = np.random.default_rng(1).choice([0, 0, 0, 17, 22, 17 + FLIP_DIAGONAL], (36, 36)).tolist()
    assert_same(shop.map(tileset(), collection(), ground(36, 36), layer(rows), width=36, height=36))


@pytest.mark.parametrize(("x", "y"), [(3, -5), (-20, 7)])
def test_a_tile_offset(shop, x, y):
    moved = tileset(tag("tileoffset", x=x, y=y), source="../tiles/holes.png", firstgid=17)
    assert_same(shop.map(tileset(), moved, ground(), layer(SPARSE)))


def test_groups_add_their_offsets_and_hide_their_layers(shop):
    moved = tag("group", tag("group", layer(SPARSE, offsety=2), offsetx=-9), offsetx=4, offsety=3)
    hidden = tag("group", layer(ROWS), visible=0)
    assert_same(shop.map(tileset(), holes(), ground(), moved, hidden, layer(ROWS, visible=0)), corner=(5, 0))


def test_opacity_and_tint_multiply_through_groups(shop):
    group = tag("group", layer(SPARSE, opacity=0.8, tintcolor="#ffc080"), opacity=0.7, tintcolor="#c080ffff")
    # Qt rounds to eight bits after each multiplication, and this rounds once.
    assert_same(shop.map(tileset(), holes(), layer(ROWS, tintcolor="#80ff40"), group), tolerance=3)


@pytest.mark.parametrize("repeats", [{}, {"repeatx": 1}, {"repeaty": 1}, {"repeatx": 1, "repeaty": 1}])
@pytest.mark.parametrize("name", ["tree", "pebble"])
def test_image_layers(shop, name, repeats):
    image = tag("imagelayer", tag("image", source=f"../tiles/{name}.png"), offsetx=19, offsety=3, **repeats)
    assert_same(shop.map(tileset(), ground(), image))


@pytest.mark.parametrize("order", ["topdown", "index"])
def test_tile_objects_overlap_in_their_order(shop, order):
    things = [thing(gid=17, x=9, y=45), thing(gid=17 + FLIP_X, x=18, y=41), thing(gid=22, x=3, y=9, visible=0)]
    assert_same(shop.map(tileset(), collection(), ground(), objects(*things, draworder=order, offsetx=2)))


@pytest.mark.parametrize(
    "pose", [{"width": 32, "height": 48}, {"rotation": 90}, {"rotation": 180}, {"rotation": -90, "width": 32}]
)
def test_tile_objects_stretch_and_turn(shop, pose):
    stretched = thing(**{"gid": 18 + FLIP_Y, "x": 24, "y": 30, "width": 16, "height": 16} | pose)
    assert_same(shop.map(tileset(), holes(), ground(), objects(stretched)))


@pytest.mark.parametrize(
    "alignment", ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"]
)
def test_tile_objects_follow_their_tilesets_alignment(shop, alignment):
    placed = objects(thing(gid=17, x=30, y=25, width=24, height=40))
    assert_same(shop.map(tileset(), collection(objectalignment=alignment), ground(), placed))


def test_a_template_brings_its_own_tileset(shop):
    shop.write("tiles/holes.tsx", tileset(source="holes.png").replace('firstgid="1"', ""))
    model = thing(gid=3, width=32, height=16)
    shop.write("parts/bush.tx", tag("template", tag("tileset", firstgid=1, source="../tiles/holes.tsx"), model))
    external = tag("tileset", firstgid=17, source="../tiles/holes.tsx")
    copies = thing(template="../parts/bush.tx", x=3, y=20), thing(template="../parts/bush.tx", gid=2, x=20, y=44)
    shop.map(tileset(), external, ground(), objects(*copies))
    ours = [drawn(shop.read(name)) for name in (MAP, shop.exported())]
    # Debian's tmxrasterizer does not load templates, so the editor fills them in for it.
    run_tiled("tiled", "--detach-templates", "--export-map", "tmx", shop.folder / MAP, shop.folder / MAP)
    assert [difference(image, shop.reference()) for image in ours] == [0, 0]


@pytest.mark.parametrize("encoding", ["xml", "csv", "zlib"])
def test_an_infinite_map_starts_at_its_first_tile(shop, encoding):
    west, east = np.zeros((2, 16, 16), int)
    west[13:, 12:], east[:3, :4] = ROWS, ROWS
    placed = objects(thing(gid=9, x=-20, y=5, width=16, height=16))
    shop.map(tileset(), chunked({(-16, -16): west, (0, 0): east}, encoding), placed, infinite=1)
    assert (shop.read().width, shop.read().height) == (8, 6)
    assert_same(shop, corner=(12 * 16, 13 * 16))


@pytest.mark.parametrize("now", [0, 50, 150, 420, 480])
def test_animations_keep_their_durations(shop, now):
    frames = (tag("frame", tileid=number, duration=length) for number, length in ((4, 100), (9, 300), (2, 50)))
    shop.map(tileset(tile(0, tag("animation", *frames))), layer([[1, 1 + FLIP_X, 2, 1]] * 3))
    reference = shop.reference("--advance-animations", str(now))
    assert difference(drawn(shop.read(), now), reference) == 0
    assert difference(drawn(shop.read(shop.exported()), now), reference) == 0


def test_part_of_an_image_can_fill_the_grid(shop):
    """Debian's Tiled is older than these two features."""
    part = tile(0, tag("image", source="../tiles/sheet.png"), x=5, y=9, width=8, height=4)
    shop.map(
        tileset(part, source=None, tilerendersize="grid", fillmode="preserve-aspect-fit"),
        layer([[1]]),
        width=1,
        height=1,
    )
    expected = Image.new("RGBA", (16, 16))
    expected.paste(noise(64, 64).crop((5, 9, 13, 13)).resize((16, 8), Image.Resampling.NEAREST), (0, 4))
    assert difference(drawn(shop.read()), expected) == 0


@pytest.mark.parametrize("side", [8, 32, 48])
def test_other_tile_sizes_are_scaled_silently_when_nothing_is_lost(shop, side):
    small = noise(32, 32)
    shop.write("tiles/sheet.png", small.resize((side * 4, side * 4), Image.Resampling.NEAREST))
    size = {"tilewidth": side, "tileheight": side}
    shop.map(tileset(**size), layer(np.arange(1, 17).reshape(4, 4)), height=4, **size)
    assert shop.read().art.scaling_problem(16) is None
    assert difference(drawn(shop.read()), small.resize((64, 64), Image.Resampling.NEAREST)) == 0


@pytest.mark.parametrize("side", [24, 32])
def test_a_game_with_the_maps_tile_size_shows_every_pixel(shop, side):
    size = {"tilewidth": side, "tileheight": side}
    shop.map(
        tileset(**size), layer([[1, 2 + FLIP_X], [3, 4]]), objects(thing(gid=2, x=5, y=41)), width=2, height=2, **size
    )
    assert difference(drawn(shop.read(), side=side), shop.reference()) == 0


@pytest.mark.parametrize(("side", "harm"), [(32, "loses pixels"), (24, "loses pixels"), (12, "uneven")])
def test_scaling_that_does_harm_is_a_warning(shop, side, harm):
    size = {"tilewidth": side, "tileheight": side}
    problem = shop.map(tileset(**size), ground(), **size).read().art.scaling_problem(16)
    assert problem.severity == "warning" and harm in problem.message


@pytest.mark.parametrize(
    ("written", "above"),
    [
        (layer(ROWS, name="Overhead"), True),
        (layer(ROWS, properties(above=True)), True),
        (tag("group", layer(ROWS), name="foreground"), True),
        (tag("group", layer(ROWS, properties(above=False)), name="Above"), False),
    ],
)
def test_layers_above_the_player(shop, written, above):
    painting = shop.map(tileset(), written).read().art.painting(16)
    assert len(painting.layers(0, 0, above)) == 1
    assert painting.layers(0, 0, not above) == []


def test_equal_cells_share_a_picture_and_there_is_nothing_outside(shop):
    painting = shop.map(tileset(), ground(40, 1), ground(40, 1), width=40, height=1).read().art.painting(16)
    assert len({each.picture for x in range(40) for each in painting.layers(x, 0, False)}) == 1
    assert [painting.layers(x, y, False) for x, y in ((-1, 0), (40, 0), (0, 1), (-99, 99))] == [[]] * 4


def test_a_large_map_loads_quickly(shop):
    rows = np.random.default_rng(0).integers(0, 17, (512, 512))
    layers = [layer(rows, encoding=encoding) for encoding in ("csv", "csv", "zlib")]
    shop.map(tileset(tile(3, properties(solid=True))), *layers, width=512, height=512)
    start = time.process_time()
    shop.read().art.painting(16).layers(300, 300, False)
    assert time.process_time() - start < 3
