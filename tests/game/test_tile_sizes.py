"""Games whose tiles are not 16 pixels, and people from sheets of other shapes."""

import pytest
from PIL import Image, ImageChops

from tallgrass.model.fields import Picture
from tallgrass.model.media.walkers import creature_sheet
from tallgrass.state.looks import CreatureLook
from tallgrass.text.metrics import Metrics
from tallgrass.tools.painter import paint, png_of
from tallgrass.ui.overworld.figures import head_height
from tallgrass.ui.overworld.scenery import draw_scenery
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.fitting import reduced
from tallgrass.ui.toolkit.ground import Ground
from tallgrass.world.components import Appearance
from tallgrass.world.world import Actor
from tests.games import content_of, with_pack

RED = (255, 0, 0)


def blank(content):
    return Canvas(content, Metrics(content.fonts[content.setup.theme.font]))


def scene(content, board, *actors, corner=(0, 0)):
    canvas = blank(content)
    draw_scenery(canvas, content, Ground(board, canvas.tile_size), actors, 0, corner)
    return paint(canvas)


def person(x, y, look, facing="down", stride=0, height=0):
    return Actor(x, y, facing, stride, height, Appearance(look), False)


def sheet(frame, body, columns=4):
    """A red box in each frame."""
    image = Image.new("RGBA", (frame[0] * columns, frame[1] * 4))
    for x in range(0, image.width, frame[0]):
        for y in range(0, image.height, frame[1]):
            image.paste(RED, (x + body[0], y + body[1], x + body[2], y + body[3]))
    return image


@pytest.fixture(scope="module")
def orchard(tmp_path_factory):
    records = """
    looks:
      snug: {image: snug.png}
      roomy: {image: roomy.png}
      three: {image: three.png, columns: 3, rows: [up, right, down, left]}
      ghost: {image: roomy.png, lift: 6}
    """
    sheets = {"snug": sheet((32, 48), (6, 8, 26, 48)), "roomy": sheet((64, 64), (22, 12, 42, 52))}
    sheets["three"] = Image.new("RGBA", (144, 192))
    for column, top in enumerate((6, 4, 6)):
        sheets["three"].paste(RED, (48 * column + 14, 96 + top, 48 * column + 34, 140))
    files = {f"{name}.png": png_of(image) for name, image in sheets.items()}
    return with_pack(tmp_path_factory.mktemp("looks"), files | {"looks.yaml": records}, "big_tiles")


def red_box(image):
    red, green, blue = image.point([255 * (level == part) for part in RED for level in range(256)]).split()
    return ImageChops.darker(red, ImageChops.darker(green, blue)).getbbox()


@pytest.mark.parametrize(("look", "lift"), [("snug", 0), ("roomy", 0), ("three", 0), ("ghost", 6)])
def test_any_sheet_stands_on_its_tile(orchard, look, lift):
    actor, feet = person(12, 4, f"trial:{look}"), 5 * 32 - 4 - lift
    assert red_box(scene(orchard, orchard.boards["big_tiles:yard"], actor)) == (390, feet - 40, 410, feet)
    assert head_height(blank(orchard), orchard, actor) == 44 + lift


@pytest.mark.parametrize("column", [6, 13], ids=["a tall tile", "stacked tiles"])
def test_people_pass_behind_and_in_front_of_tall_things(orchard, column):
    board, foot = orchard.boards["big_tiles:orchard"], {6: 4, 13: 5}[column]
    behind, in_front = (scene(orchard, board, person(column, foot + rows, "trial:snug")) for rows in (-1, 1))
    assert behind.getpixel((column * 32 + 16, foot * 32 - 10)) != RED
    assert in_front.crop((column * 32 + 6, foot * 32 + 20, column * 32 + 26, foot * 32 + 60)).getcolors() == [
        (800, RED)
    ]


def test_art_for_16_pixels_is_exactly_doubled_on_tiles_of_32(tmp_path):
    small = content_of()
    large = with_pack(tmp_path, "patch: {game: {tile_size: 32, resolution: [768, 432]}}")
    species, hero = next(iter(small.creatures)), "pixel_kit:hero"
    actors = [person(3.5, 4, hero, "right", 0.5), person(6, 6, hero, height=1)]
    actors += [Actor(8, 5, "left", 0, 0, Appearance(creature=CreatureLook(species)), False)]
    actors += [Actor(9, 7, "up", 0, 0, Appearance(prop=f"pixel_kit:{name}"), False) for name in ("path", "rock")]
    for name in list(small.boards)[:3]:
        expected = scene(small, small.boards[name], *actors, corner=(5, 3)).resize((768, 432), Image.Resampling.NEAREST)
        assert not ImageChops.difference(scene(large, large.boards[name], *actors, corner=(10, 6)), expected).getbbox()


def test_each_picture_is_for_the_tiles_of_the_pack_that_holds_it(orchard):
    pictures = orchard.terrains["big_tiles:grass"].tiles, orchard.looks["trial:snug"].image, orchard.setup.theme.alert
    assert [each.tile_size for each in pictures] == [32, 32, 16]


def test_a_creature_walks_from_a_sheet_of_four_columns_or_one(orchard):
    assert creature_sheet(Picture("", None, sheet((64, 64), (12, 20, 52, 60)))).frame("left", 1) == (64, 64, 64, 64)
    assert creature_sheet(orchard.creatures["big_tiles:russetuft"].walk).frame("left", 1) == (0, 32, 32, 32)


@pytest.mark.parametrize(
    ("size", "drawn"),
    [
        ((512, 384), (0, 0, 512, 384)),
        ((1024, 768), (0, 0, 512, 384)),
        ((384, 216), (-128, -24, 768, 432)),
        ((1920, 1080), (-86, 0, 683, 384)),
        ((1, 384), (0, 0, 512, 384)),
    ],
)
def test_a_picture_fills_the_screen_without_distortion(orchard, size, drawn):
    canvas = blank(orchard)
    canvas.cover(Picture("", None, Image.new("RGBA", size)))
    assert canvas.items[0][2:6] == drawn


def test_a_title_of_another_shape_is_shown_whole(orchard):
    canvas = blank(orchard)
    canvas.poster(Picture("", None, Image.new("RGBA", (384, 216))))
    assert canvas.items[-1][2:6] == (0, 48, 512, 288)


@pytest.mark.parametrize("draw", [Canvas.cover, Canvas.poster, lambda canvas, it: canvas.still(it, 256, 384, 0.25)])
def test_a_large_picture_keeps_its_thin_lines_when_it_is_shrunk(draw):
    image, canvas = Image.new("RGBA", (2048, 1536), "white"), blank(content_of("big_tiles"))
    image.paste(Image.linear_gradient("L"), (0, 1280))
    image.paste("black", (1000, 0, 1001, 1536))
    draw(canvas, Picture("dawn.png", None, image))
    (quad,) = canvas.items
    assert quad.picture.size == (quad.width, quad.height) == (512, 384)
    assert min(quad.picture.image.getpixel((x, 100))[0] for x in range(248, 253)) < 230


def test_a_doubled_picture_is_halved_exactly():
    own = Image.frombytes("RGB", (12, 12), bytes(each * 37 % 256 for each in range(432))).convert("RGBA")
    doubled = Picture("face.png", None, own.resize((24, 24), Image.Resampling.NEAREST))
    assert reduced(doubled, 12, 12).image.tobytes() == own.tobytes()
