"""What a Tiled map's properties, shapes and objects mean to the game."""

import json
import zipfile

import pytest

from tallgrass.grid.painting import Traits
from tallgrass.packs.read.pack import PackFiles
from tallgrass.packs.tiled import read_tiled
from tests.packs.tiled_maps import (
    FLIP_DIAGONAL,
    FLIP_X,
    MAP,
    MAP_SHAPE,
    Workshop,
    chunked,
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

MIDDLE = [[0, 0, 0, 0], [0, 2, 2, 0], [0, 0, 0, 0]]


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path / "pack")


@pytest.mark.parametrize(
    ("name", "above"),
    [
        *((name, True) for name in ("Above Player", "AbovePlayer", "above_player_2", "Trees (over the hero)")),
        *((name, True) for name in ("Foreground 2", "Roofs Above", "Above layer", "AlwaysFront", "OVERHEAD")),
        *((name, False) for name in ("Below Player", "Above Ground", "Overworld", "Clover", "Background")),
    ],
)
def test_a_layer_is_over_people_if_its_name_says_so(shop, name, above):
    painting = shop.map(tileset(), ground(), layer(MIDDLE, name=name)).read().art.painting(16)
    assert len(painting.layers(1, 1, True)) == above


def test_a_map_makers_own_properties_are_left_alone_and_slips_are_pointed_out(shop):
    own = {"author": "me", "Title": "Draft"}
    npc = thing(properties(**own, Dialogue="Hi", facng="up"), name="Guard", type="NPC", x=0, y=0)
    tiles = tileset(tile(1, properties(**own, SOLID=True, wlid=True)))
    layers = ground(), layer(MIDDLE, properties(**own, abve=True)), objects(npc)
    tiled, problems = shop.map(properties(**own, Name="Field", musik="town"), tiles, *layers).attempt()
    record = tiled.objects.plain()
    assert (record["name"], record["npcs"]) == ("Field", {"Guard": {"dialogue": ["Hi"], "at": ["0", "0"]}})
    assert ("author" in record, plan(tiled)) == (False, ".... .##. ....")
    assert sorted((each.severity, each.hint) for each in problems) == [
        ("warning", f"Did you mean '{name}'?") for name in ("above", "facing", "music", "wild")
    ]


def plan(tiled, trait="solid"):
    return " ".join("".join("#" if getattr(cell, trait) else "." for cell in row) for row in tiled.traits)


def records(shop, *things, tiles=()):
    written = shop.map(tileset(*tiles), ground(), objects(*things)).read().objects.plain()
    return {key: value for key, value in written.items() if value}


@pytest.mark.parametrize(
    ("name", "trait"),
    [("solid", "solid"), ("Collides", "solid"), ("collision", "solid"), ("road", "road"), ("wild", "wild")],
)
def test_traits_come_from_a_tile_a_layer_or_a_group(shop, name, trait):
    stated = properties(**{name: True})
    for parts in (
        (tileset(tile(1, stated)), ground(), layer(MIDDLE)),
        (tileset(), ground(), layer(MIDDLE, stated)),
        (tileset(), ground(), tag("group", stated, layer(MIDDLE), visible=0)),
        (tileset(), ground(), objects(thing(stated, x=16, y=16, width=32, height=16))),
    ):
        assert plan(shop.map(*parts).read(), trait) == ".... .##. ...."


def test_a_cell_with_no_tile_is_solid_unless_an_image_is_its_ground(shop):
    assert plan(shop.map(tileset(), layer(MIDDLE)).read()) == "#### #..# ####"
    image = tag("image", source="../tiles/sheet.png")
    assert plan(shop.map(tag("imagelayer", image, offsetx=16)).read()) == "#... #... #..."
    assert plan(shop.map(tag("imagelayer", image, repeatx=1)).read()) == "#### #### ####"


@pytest.mark.parametrize("visible", [0, 1])
def test_a_collision_layer_blocks_whether_it_is_drawn_or_not(shop, visible):
    tiled = shop.map(tileset(), ground(), layer(MIDDLE, name="Collisions", visible=visible)).read()
    assert plan(tiled) == ".... .##. ...."
    assert len(tiled.art.painting(16).layers(1, 1, False)) == 1 + visible


def test_a_bridge_opens_what_lies_beneath(shop):
    water = tile(0, properties(solid=True, terrain="water"))
    tiled = shop.map(tileset(water), ground(), layer(MIDDLE, properties(solid=False, road=True))).read()
    assert tiled.traits[1][:2] == [Traits("water", solid=True), Traits(road=True)]
    assert text_at(tiled.terrain_places["water"]).startswith('water"')


def test_a_flipped_ledge_leads_the_way_that_it_is_drawn(shop):
    row = [1, 1 + FLIP_X, 1 + FLIP_DIAGONAL, 2]
    tiled = shop.map(tileset(tile(0, properties(ledge="left"))), layer([row]), height=1).read()
    assert [cell.ledge for cell in tiled.traits[0]] == ["left", "right", "up", None]


def test_any_collision_shape_makes_a_small_tile_solid(shop):
    rail = tile(1, objects(thing(x=-1, y=13, width=18, height=3)))
    assert plan(shop.map(tileset(rail), ground(), layer(MIDDLE)).read()) == ".... .##. ...."


def test_a_large_tile_is_solid_where_its_shapes_are(shop):
    shop.write("tiles/tree.png", noise(32, 48))
    image = tag("image", source="../tiles/tree.png")
    trunk, whole = objects(thing(x=2, y=34, width=12, height=14)), properties(solid=True)
    trees = tileset(tile(0, image, trunk), tile(1, image, whole), source=None, firstgid=17)
    for gid, expected in ((17, ".... .... .#.."), (17 + FLIP_X, ".... .... ..#."), (18, ".##. .##. .##.")):
        assert plan(shop.map(tileset(), trees, ground(), layer([[0] * 4, [0] * 4, [0, gid, 0, 0]])).read()) == expected
        assert plan(shop.map(tileset(), trees, ground(), objects(thing(gid=gid, x=16, y=48))).read()) == expected


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        (thing(x=15, y=17, width=34, height=14), ".... .##. ...."),
        (thing(x=0, y=16, width=64, height=2), ".... #### ...."),
        (thing(x=32, y=0, width=48, height=16, rotation=90), ".#.. .#.. .#.."),
        (thing(x=-900, y=-900, width=916, height=9000), "#... #... #..."),
        (thing(x=900, y=0, width=16, height=16), ".... .... ...."),
        (thing(tag("point"), x=50, y=40), ".... .... ...#"),
        (thing(tag("ellipse"), x=0, y=0, width=64, height=48), ".##. #### .##."),
        (thing(tag("capsule"), x=4, y=4, width=56, height=40), ".##. #### .##."),
        (thing(tag("polygon", points="0,0 52,0 0,52"), x=0, y=0), "###. ##.. #..."),
        (thing(tag("polyline", points="0,0 48,0 48,32"), x=8, y=8), "#### ...# ...#"),
    ],
)
def test_collision_objects(shop, shape, expected):
    assert plan(shop.map(tileset(), ground(), objects(shape, name="Collision")).read()) == expected
    classed = shape.replace("<object ", '<object class="Collision" ')
    assert plan(shop.map(tileset(), ground(), objects(classed)).read()) == expected


def test_objects_become_records(shop):
    talk = properties(dialogue="Hello.\n\nGo <north>.", sight=3, sees_all_ways=True, route="door, well", look="")
    assert records(
        shop,
        thing(tag("point"), name="door", type="spot", x=20, y=40),
        thing(talk, name="guide", class_="NPC", x=31, y=1, width=16, height=16),
        thing(properties(item="potion"), id=7, type="pickup", gid=2, x=48, y=48),
        thing(properties(script="ambush"), name="trap", type="trigger", x=16, y=0, width=32, height=48),
        thing(name="note", type="remark", x=0, y=0),
    ) == {
        "spots": {"door": ["1", "2"]},
        "npcs": {
            "guide": {
                "at": ["2", "0"],
                "dialogue": ["Hello.", "Go <north>."],
                "sight": "3",
                "sees_all_ways": "true",
                "route": ["door", "well"],
            }
        },
        "pickups": {"pickup_7": {"at": ["3", "2"], "item": "potion"}},
        "triggers": {"trap": {"at": ["1", "0"], "size": ["2", "3"], "script": "ambush"}},
    }


def test_a_wide_warp_is_one_warp_a_tile(shop):
    exit_ = thing(properties(to="town", spot="gate"), name="south", type="warp", x=16, y=32, width=32, height=16)
    assert records(shop, exit_)["warps"] == {
        f"south_{x}": {"at": [str(x), "2"], "to": "town", "spot": "gate"} for x in (1, 2)
    }


@pytest.mark.parametrize(
    "npc",
    [
        thing(tag("polyline", points="0,0 32,0 32,16"), name="guard", type="npc", x=8, y=8),
        thing(properties(route="beat"), name="guard", type="npc", x=8, y=8),
        thing(
            tag("properties", tag("property", name="route", type="object", value=5)), name="guard", type="npc", x=8, y=8
        ),
    ],
)
def test_a_polyline_is_a_route(shop, npc):
    beat = thing(tag("polyline", points="0,0 32,0 32,16"), id=5, name="beat", x=8, y=8)
    assert records(shop, npc, beat) == {
        "npcs": {"guard": {"at": ["0", "0"], "route": [["0", "0"], ["2", "0"], ["2", "1"]]}}
    }


@pytest.mark.parametrize(("marked", "kind"), [({"type": "warp"}, {}), ({}, {"type": "warp"}), ({}, {})])
def test_a_tile_gives_each_of_its_cells_a_record_of_its_own(shop, marked, kind):
    door = tile(1, properties(to="home", spot="mat", road=True, **kind), **marked)
    warps = shop.map(tileset(door), ground(), layer(MIDDLE)).read().objects.value["warps"]
    assert warps.plain() == {f"warp_{x}_1": {"at": [str(x), "1"], "to": "home", "spot": "mat"} for x in (1, 2)}
    assert warps.value["warp_1_1"].value["to"] is not warps.value["warp_2_1"].value["to"]


def test_a_tile_can_name_a_spot(shop):
    tiled = shop.map(tileset(tile(1, properties(spot="start"))), layer([[1, 2]]), width=2, height=1).read()
    assert tiled.objects.plain()["spots"] == {"start": ["1", "0"]}


def test_tiles_of_what_the_game_draws_itself_leave_no_trace(shop):
    gate = tile(1, properties(terrain="fence", until="flag open", solid=True), type="gate")
    sign = thing(properties(dialogue="Keep out."), type="npc", gid=3, x=0, y=16)
    tiled = shop.map(tileset(gate), ground(), layer(MIDDLE), objects(sign)).read()
    assert tiled.objects.plain()["gates"]["gate_1_1"] == {"at": ["1", "1"], "terrain": "fence", "until": "flag open"}
    assert tiled.traits[1][1] == Traits()
    assert [len(tiled.art.painting(16).layers(x, x, False)) for x in (0, 1)] == [2, 1]


@pytest.mark.parametrize("name", ["guard.tx", "guard.tj"])
def test_copies_of_a_template_override_it(shop, name):
    model = {"name": "guard", "type": "npc", "width": 16, "height": 16}
    listed = [{"name": "look", "value": "knight"}, {"name": "facing", "value": "up"}]
    shop.write("guard.tx", tag("template", thing(properties(look="knight", facing="up"), **model)))
    shop.write("guard.tj", json.dumps({"type": "template", "object": model | {"properties": listed}}))
    copies = (
        thing(template=f"../{name}", id=4, x=0, y=0),
        thing(properties(facing=""), template=f"../{name}", name="tom", x=16, y=0),
    )
    assert records(shop, *copies)["npcs"] == {
        "guard_4": {"at": ["0", "0"], "look": "knight", "facing": "up"},
        "tom": {"at": ["1", "0"], "look": "knight"},
    }


def test_objects_move_with_their_layer_and_with_an_infinite_map(shop):
    spots = objects(thing(name="here", type="spot", x=-40, y=-10), offsetx=16)
    tiled = shop.map(tileset(), chunked({(-4, -3): [[0, 1, 1, 1]] * 3}), spots, infinite=1).read()
    assert tiled.objects.plain()["spots"] == {"here": ["1", "2"]}


@pytest.mark.parametrize("saved_as_json", [False, True])
def test_entries_point_into_the_file(shop, saved_as_json):
    npc = thing(properties(look="elder", dialogue="One.\nTwo."), name="ana", type="npc", x=33, y=0)
    shop.map(properties(name="Fiéld", style="cave"), tileset(), ground(), objects(npc))
    tiled = shop.read(shop.exported() if saved_as_json else MAP)
    ana = tiled.objects.value["npcs"].value["ana"]
    assert tiled.objects.plain()["name"] == "Fiéld"
    assert ana.document.pack == "mine" and tiled.texts[ana.place.file] == ana.document.text
    look, line = ana.value["look"], ana.value["dialogue"].value[1]
    for place, start in (
        (ana.key_place, "ana"),
        (look.place, "elder"),
        (look.key_place, "look"),
        (ana.value["at"].place, "33"),
        (line.locate("Two.", 0), "Two."),
    ):
        assert text_at(place).startswith(start)


def test_old_json_and_class_properties(shop):
    sheet = {"firstgid": 1, "image": "../tiles/sheet.png", "tilewidth": 16, "tileheight": 16}
    old = {
        "width": 2,
        "height": 1,
        "tilewidth": 16,
        "tileheight": 16,
        "properties": {"name": "Old", "encounters": {"moth": {"levels": "2-4", "weight": 3}}},
        "tilesets": [sheet | {"tileproperties": {"1": {"wild": "true"}}}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}],
    }
    shop.write("maps/old.json", json.dumps(old))
    tiled = shop.read("maps/old.json")
    assert plan(tiled, "wild") == ".#"
    assert tiled.objects.plain()["encounters"] == {"moth": {"levels": "2-4", "weight": "3"}}


def test_a_zipped_pack_with_a_json_tileset(shop, tmp_path):
    shop.write("tiles/land.tsj", json.dumps({"image": "sheet.png", "tilewidth": 16, "tileheight": 16}))
    shop.map(tag("tileset", firstgid=1, source="..\\tiles\\land.tsj"), ground())
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        for path in shop.folder.rglob("*.*"):
            archive.write(path, path.relative_to(tmp_path))
    assert drawn(read_tiled(PackFiles(tmp_path / "pack.zip"), MAP, "mine", MAP_SHAPE, pytest.fail)) == drawn(
        shop.read()
    )


def test_walls_turn_with_their_tile(shop):
    walled = tileset(tile(1, properties(walls="Left, up")))
    rows = shop.map(walled, layer([[2, 2 | FLIP_X, 1, 1]] * 3)).read().traits
    assert [each.walls for each in rows[0]] == [("left", "up"), ("right", "up"), (), ()]


@pytest.mark.parametrize("wrong", [{"walls": "lfet"}, {"foot": 33}, {"foot": "low"}])
def test_wrong_walls_and_feet_are_refused_by_name(shop, wrong):
    assert (
        f"'{next(iter(wrong))}' must be" in shop.map(tileset(tile(0, properties(**wrong))), ground()).problem().message
    )
