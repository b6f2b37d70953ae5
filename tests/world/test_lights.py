"""Darkness, and the lights that lift it."""

import json
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tallgrass.game.loading import check, load
from tallgrass.tools.painter import paint
from tallgrass.ui.toolkit.canvas import GroundView, Veil
from tests.games import FIRST_CHAPTER
from tests.player import Player
from tests.world.scripted import put
from tests.world.seasons import visit
from tests.world.test_tiled_play import properties
from tests.world.yard import LEGEND, yard_pack


def pixel(player, picture, x, y):
    """The colour in the middle of a tile."""
    view = next(each for each in player.game.view().items if isinstance(each, GroundView))
    return picture.getpixel((16 * x + 8 - view.left, 16 * y + 8 - view.top))


def test_a_dark_map_shows_only_what_is_lit_and_has_no_minimap(home):
    player = visit(home, "cavern", (5, 8), torch=True)
    player.game.ui.settings.minimap = True
    dark = player.picture()
    player.game.ui.settings.minimap = False
    lit, ink = player.set(sunbeam=True).picture(), tuple(part // 3 for part in player.content.setup.theme.ink)
    assert pixel(player, dark, 6, 8) == pixel(player, lit, 6, 8) != ink
    assert pixel(player, dark, 9, 8) == ink
    red, _, blue = pixel(player, dark, 19, 3)
    assert red > pixel(player, lit, 19, 3)[0] and blue < pixel(player, lit, 19, 3)[2], "the brazier is orange"
    assert dark.crop((370, 0, 384, 30)).getcolors() == [(14 * 30, ink)]
    player.game.ui.settings.minimap = True
    assert ImageChops.difference(lit, player.picture()).getbbox()


def test_a_player_with_no_light_sees_themselves_and_no_further_than_a_step(home):
    player = visit(home, "cavern", (5, 8))
    dark = player.picture()
    lit, ink = player.set(sunbeam=True).picture(), tuple(part // 3 for part in player.content.setup.theme.ink)
    assert sum(pixel(player, dark, 5, 8)) >= sum(pixel(player, lit, 5, 8)) > sum(ink)
    assert pixel(player, dark, 6, 8) != ink == pixel(player, dark, 7, 8)


def test_a_light_moves_with_its_bearer_between_tiles(home):
    player = visit(home, "cavern", (5, 8), torch=True)
    lefts = []
    for _ in player.hold("right", 10):
        [veil] = [each for each in player.game.view().items if isinstance(each, Veil)]
        lefts.append(ImageChops.invert(veil.image.getchannel(3)).getbbox()[0])
    assert lefts == [40 + round(1.6 * tick) for tick in range(1, 11)]


def test_a_light_lifts_the_night_and_costs_nothing_by_day(home):
    player = visit(home, "pond", (8, 4), torch=True)
    day = player.picture()
    assert not any(isinstance(each, Veil) for each in player.game.view().items)
    player.progress.clock = 0
    night = player.picture()
    assert pixel(player, night, 9, 4) == pixel(player, day, 9, 4)
    assert sum(pixel(player, night, 1, 1)) < sum(pixel(player, day, 1, 1))


GLASS, SHINE = (0x8C, 0xD0, 0xF4), (0xFF, 0xE4, 0x88)


def png(size, colour):
    file = BytesIO()
    Image.new("RGBA", size, colour).save(file, "PNG")
    return file.getvalue()


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    """A dark yard with things of plain glass, and a Tiled map with a flat one and a tall one."""
    pane = {"sprites": ["pane.png"], "under": "grass"}
    shining = {"lit": {"8cd0f4": "ffe488"}}
    terrains = {
        "pane": pane | shining,
        "dull_pane": pane,
        "painted_pane": {"sprites": ["other.png"], "lit_sprites": ["glow.png"]},
        "pool": {"tiles": "pane.png", **shining},
        "bridge": {"under": "pool", "tiles": "glow.png"},
        "beacon": {"under": "grass", "light": {"radius": 2, "offset": [0, 2]}},
    }
    tiles = [
        {"id": number, "properties": properties({"terrain": "pool", **more})}
        for number, more in enumerate(({}, {"upright": True}))
    ]
    tileset = {"firstgid": 1, "name": "set", "image": "set.png", "imagewidth": 48, "imageheight": 16, "tiles": tiles}
    size = {"tilewidth": 16, "tileheight": 16}
    layer = {"id": 1, "type": "tilelayer", "name": "Ground", "width": 8, "height": 1, "data": [3] * 5 + [1, 2, 3]}
    tiled = {"type": "map", "orientation": "orthogonal", "width": 8, "height": 1, **size, "layers": [layer]}
    pack = yard_pack(
        tmp_path_factory.mktemp("town"),
        "\n".join(["............", "....pd.oB.b.", *["............"] * 5]),
        records={"terrains": terrains, "maps": {"painted": {"name": "Map", "tiled": "map.tmj", "darkness": 1}}},
        legend=LEGEND | {"p": "pane", "d": "dull_pane", "o": "pool", "B": "bridge", "b": "beacon"},
        props={"prop": {"at": [4, 5], "terrain": "painted_pane"}},
        entities={"thing": {"at": [6, 5], "picture": "pane"}},
        darkness=1,
    )
    for name, picture in {"pane": GLASS, "other": GLASS, "glow": "red"}.items():
        (pack / f"{name}.png").write_bytes(png((16, 16), picture))
    (pack / "set.png").write_bytes(png((48, 16), GLASS))
    (pack / "map.tmj").write_text(json.dumps(tiled | {"tilesets": [tileset | size | {"columns": 3, "tilecount": 3}]}))
    return load(FIRST_CHAPTER, [pack])


def test_terrains_shine_and_give_light_wherever_they_are_used(town, home):
    player = Player(town, home).begin("Mo")
    dark, ink = paint(player.game.view()), tuple(part // 3 for part in town.setup.theme.ink)
    tiles = {(4, 1): SHINE, (5, 1): ink, (7, 1): SHINE, (8, 1): ink, (4, 5): (255, 0, 0), (6, 5): SHINE, (10, 0): ink}
    assert {tile: pixel(player, dark, *tile) for tile in tiles} == tiles
    assert pixel(player, dark, 10, 3) != ink
    dark = paint(put(player, "painted", (0, 0)).game.view())
    assert [pixel(player, dark, x, 0) for x in (4, 5, 6, 7)] == [ink, SHINE, SHINE, ink]


def test_whoever_stands_in_front_hides_what_shines(town, home):
    player = put(Player(town, home).begin("Mo"), "yard", (7, 1))
    assert pixel(player, paint(player.game.view()), 7, 1) != SHINE


def test_lit_sprites_must_match_the_sprites(tmp_path):
    lamp = {"sprites": ["pixel_kit:art/props/lamp.png"], "lit_sprites": ["pixel_kit:art/props/rock.png"]}
    [problem] = check(FIRST_CHAPTER, [yard_pack(tmp_path, records={"terrains": {"odd": lamp}})]).problems
    assert problem.hint == "Their sizes are: 12×26."
