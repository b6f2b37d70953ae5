"""Whatever is wrong with a Tiled file gives a problem that names it, and never a traceback."""

import base64
import json
import random
import re
import zlib

import pytest
from PIL import Image

from tests.packs.tiled_maps import (
    MAP,
    Workshop,
    chunked,
    drawn,
    ground,
    layer,
    objects,
    properties,
    tag,
    text_at,
    thing,
    tile,
    tileset,
)


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path / "pack")


def stored(text, **how):
    return tag("layer", tag("data", text, **how), width=4, height=3)


def packed(raw):
    return stored(base64.b64encode(zlib.compress(raw)).decode(), encoding="base64", compression="zlib")


def sound(*more, **attributes):
    return (tileset(), ground(), *more), attributes


def broken(*parts):
    return parts, {}


# The map, then the problem's code, words of its message, and the text at its place.
MISTAKES = {
    "isometric": (sound(orientation="isometric"), "bad-map", "isometric maps", "isometric"),
    "hexagonal": (sound(orientation="hexagonal"), "bad-map", "hexagonal maps", "hexagonal"),
    "staggered": (sound(orientation="staggered"), "bad-map", "staggered maps", "staggered"),
    "oblong": (sound(tilewidth=32), "bad-map", "32×16", "32"),
    "wide": (sound(width=5000), "limit", "1024", "5000"),
    "not a number": (sound(height="nan"), "bad-map", "'height'", "nan"),
    "zstd": (sound(stored("AA==", encoding="base64", compression="zstd")), "bad-map", "Zstandard", "zstd"),
    "short": (sound(stored("1,2", encoding="csv")), "bad-map", "fewer tiles", "<data"),
    "negative": (sound(stored("-1," * 12, encoding="csv")), "bad-map", "decoded", "<data"),
    "not base64": (sound(stored("é!", encoding="base64")), "bad-map", "decoded", "<data"),
    "bomb": (sound(packed(bytes(20_000_000))), "bad-map", "more tiles", "<data"),
    "no such tile": (sound(layer([[99] * 4] * 3)), "bad-map", "no tile 98", "<layer"),
    "no tileset": (broken(ground()), "bad-map", "no tileset", "<layer"),
    "far chunks": (((tileset(), chunked({(0, 0): [[1]], (9000, 0): [[1]]})), {"infinite": 1}), "limit", "9001×1", "4"),
    "empty infinite": (((), {"infinite": 1}), "bad-map", "no tiles", "1"),
    "misspelt image": (broken(tileset(source="../tiles/shet.png"), ground(), ground()), "bad-file", "no file", "../"),
    "outside": (broken(tileset(source="../../sheet.png"), ground()), "bad-file", "outside the pack", "../../"),
    "drive": (broken(tileset(source="C:/art/sheet.png"), ground()), "bad-file", "outside the pack", "C:"),
    "not an image": (broken(tileset(source="../pack.yaml"), ground()), "bad-file", "not an image", "../"),
    "embedded image": (
        broken(tileset(tag("image", tag("data")), source=None), ground()),
        "bad-map",
        "embedded",
        "<image",
    ),
    "itself": (
        broken(tag("tileset", firstgid=1, source="field.tmx"), ground()),
        "bad-file",
        "not a Tiled tileset",
        "field",
    ),
    "no template": (sound(objects(thing(template="gone.tx"))), "bad-file", "maps/gone.tx", "gone"),
    "ledge": (broken(tileset(tile(0, properties(ledge="dwon"))), ground()), "bad-map", "direction", "dwon"),
    "truth": (broken(tileset(tile(0, properties(solid="very"))), ground()), "bad-map", "true or false", "very"),
    "twins": (sound(objects(*[thing(name="tom", type="npc")] * 2)), "duplicate", "two npcs", "tom"),
    "section": (sound(properties(npcs="none")), "bad-map", "property of the map", "npcs"),
    "pile": (sound(objects(*[thing(width=64, height=48)] * 22_000)), "limit", "cells under", "<map"),
    "class": (sound(objects(thing(type="wrap"))), "bad-map", "'wrap' is ignored", "<object "),
    "parallax": (sound(objects(parallaxx=0.5)), "bad-map", "parallax", "<objectgroup"),
    "blend": (sound(objects(mode="multiply")), "bad-map", "blend mode", "multiply"),
    "text": (sound(objects(thing(tag("text", "Hi")))), "bad-map", "text objects", "<object>"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_one_mistake_gives_one_problem(shop, name):
    (parts, attributes), code, words, written = MISTAKES[name]
    problem = shop.map(*parts, **attributes).problem()
    assert (problem.code, problem.severity == "warning") == (code, name in ("class", "parallax", "blend", "text"))
    assert words in problem.message and problem.hint
    assert text_at(problem.place).startswith(written)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "bad-file", "not valid JSON"),
        ("<map>\n<layer></map>", "bad-file", "not valid XML"),
        ('<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "bad-file", "entities"),
        ("<map>" + "<group>" * 500, "limit", "deep"),
        ("[" * 100_000, "limit", "deep"),
        ('{"width": ' + "9" * 9000 + "}", "bad-file", "too long"),
        ('{"maps": [], "type": "world"}', "bad-file", "not a Tiled map"),
        ('{"layers": 3}', "bad-map", "list of objects"),
        ('{"layers": [], "orientation": "\\ud800"}', "bad-map", "? maps"),
    ],
    ids=range(9),
)
def test_files_that_are_not_maps(shop, text, code, words):
    shop.write(MAP, text)
    problem = shop.problem()
    assert problem.code == code and words in problem.message


def test_the_doctype_of_old_maps_is_accepted(shop):
    path = shop.map(tileset(), ground()).folder / MAP
    shop.write(MAP, path.read_text().replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map'))
    assert shop.read().width == 4


def test_an_image_may_not_be_huge(shop):
    shop.write("tiles/sheet.png", Image.new("1", (4097, 16)))
    assert shop.map(tileset(), ground()).problem().code == "limit"


def test_an_unused_tileset_is_not_opened(shop):
    assert shop.map(tileset(), tag("tileset", firstgid=17, source=":/automap-tiles.tsx"), ground()).read()


def test_mistakes_in_different_parts_are_all_reported(shop):
    shop.map(tileset(), stored("1", encoding="csv"), objects(thing(x="far"), thing(gid=99)))
    assert len(shop.attempt()[1]) == 3


def everything(shop):
    shop.write("model.tx", tag("template", thing(properties(look="a"), type="npc", width=16, height=16)))
    animation = tag("animation", tag("frame", tileid=2, duration=9), tag("frame", tileid=3, duration=9))
    shape = objects(thing(tag("polygon", points="0,0 9,0 0,9"), x=1, y=1))
    image = tag("image", source="../tiles/sheet.png", trans="ff00ff")
    return shop.map(
        properties(name="All"),
        tileset(
            tag("tileoffset", x=1, y=2),
            tile(0, animation, shape, properties(ledge="up", terrain="t")),
            margin=0,
            spacing=0,
        ),
        tileset(tile(0, image, x=1, y=1, width=20, height=30), source=None, firstgid=17),
        tag(
            "group",
            ground(),
            layer([[17, 0, 0, 2]] * 3, encoding="zlib", x=0),
            offsetx=1,
            opacity=0.5,
            tintcolor="#ffeedd",
        ),
        tag("imagelayer", image, repeatx=1, offsety=3),
        objects(
            thing(id=1, gid=2, x=3, y=20, width=9, height=9, rotation=30),
            thing(properties(to="a", spot="b"), tag("ellipse"), id=2, type="warp", x=0, y=0, width=40, height=40),
            thing(tag("polyline", points="0,0 30,9"), id=3, type="collision", x=1, y=1),
            thing(properties(dialogue="a\nb", route="c,d"), id=4, template="../model.tx", x=1, y=1),
        ),
        infinite=0,
    )


def survives(shop, name, text):
    shop.write(name, text)
    if tiled := shop.attempt(name)[0]:
        tiled.objects.plain()
        drawn(tiled)


ODD = ["", "0", "-1", "1", "0.5", "1e-300", "255", "9999999", "-9999999", "4294967295", "1e99", "inf", "é", "..", "a,b"]


def test_no_value_in_xml_causes_a_traceback(shop):
    text = (everything(shop).folder / MAP).read_text()
    shop.read()
    chance = random.Random(0)
    for value in re.finditer(r'(?<==")[^"]*', text):
        for odd in chance.sample(ODD, 3):
            survives(shop, MAP, text[: value.start()] + odd + text[value.end() :])


def test_no_value_in_json_causes_a_traceback(shop):
    name = everything(shop).exported()
    root = json.loads((shop.folder / name).read_text())
    chance = random.Random(0)
    holders = [root]
    for holder in holders:
        for key, value in list(holder.items() if isinstance(holder, dict) else enumerate(holder)):
            holders += [value] if isinstance(value, dict | list) else []
            for odd in chance.sample([*ODD, None, True, [], {}, [1], [{}], {"a": {"b": [{}]}}, -3, 1e300], 2):
                holder[key] = odd
                survives(shop, name, json.dumps(root))
            holder[key] = value
