"""Entities, and layers with conditions, in a Tiled map."""

from fractions import Fraction

import pytest

from tallgrass.game.loading import check
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.ground import Ground
from tests.packs.tiled_maps import (
    FLIP_X,
    Workshop,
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

RECORDS = """
prefabs:
  crate: {picture: rock, body: true, pushable: true}
  plate: {sensor: {of: pushable}}
  heavy_plate: {like: plate}
maps:
  yard:
    name: Yard
    tiled: maps/field.tmx
    states:
      winter: {when: night, swap: {water: ice}}
"""
TILES = tileset(
    tile(1, properties(terrain="water", solid=True)),
    tile(2, properties(solid=False)),
    tile(3, properties(carries="right")),
    tile(4, properties(**{"pushable.refusal": "No."}), type="crate"),
)


def at(x, y, *children, **attributes):
    return thing(*children, x=16 * x, y=16 * y, **attributes)


def checked(folder, *children):
    shop = Workshop(folder / "mine")
    shop.write("pack.yaml", "id: mine\nname: Mine\nversion: 1.0.0\nrequires: {tiny_game: '*'}\n")
    shop.write("records.yaml", RECORDS)
    shop.map(TILES, *children)
    return check("tiny_game", [shop.folder])


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    light = tag("property", properties(radius=2, colour="#ffff8000"), name="light", type="class")
    body = tag("property", name="body", type="class")
    sensor = properties(**{"sensor.sets": "map.down", "Sensor.Of": "player, body"})
    talk = properties(talk="Hi.\nBye.", **{"talk.name": "Al", "picture.look": "kid"})
    things = objects(
        at(0, 0, tag("properties", light, body), type="entity", name="lamp"),
        at(1, 1, sensor, type="Heavy_Plate", name="wide", width=32, height=32),
        at(0, 2, properties(prefab="crate"), name="row", width=32, height=16),
        at(3, 0, talk, tag("polyline", points="0,0 0,32"), type="entity", name="walker"),
        at(2, 3, properties(**{"pushable.slides": True}), gid=5, name="slider"),
        at(0, 0, type="player"),
    )  # fmt: skip
    bridge = layer([[0, 3, 0, 0], [0] * 4, [0] * 4], properties(when="money > 5"), visible=0)
    by_night = objects(at(3, 1, properties(look="kid", when="money > 1 or money > 2"), type="npc", name="owl"))
    base = layer([[1, 2, 2, 1], [4, 4 | FLIP_X, 1, 1], [1] * 4])
    outcome = checked(
        tmp_path_factory.mktemp("tiled"), base, bridge, things, tag("group", properties(when="night"), by_night)
    )
    assert outcome.problems == []
    return outcome.content


def parts(content, name):
    return content.entities["mine:yard"][f"mine:{name}"].components


def test_components_are_class_typed_or_dotted_properties(yard):
    lamp, walker = parts(yard, "lamp"), parts(yard, "walker")
    assert (lamp["light"].radius, lamp["light"].colour, "body" in lamp) == (Fraction(2), (255, 128, 0), True)
    assert (walker["talk"].dialogue, walker["talk"].name) == (["Hi.", "Bye."], "Al")


def test_a_shape_is_a_sensor_s_size_a_route_or_one_entity_a_tile(yard):
    sensor = parts(yard, "wide")["sensor"]
    assert (sensor.size, sensor.of, sensor.sets.text) == ((2, 2), ["player", "body"], "map.down")
    assert parts(yard, "walker")["wander"].route == [(3, 0), (3, 2)]
    assert [yard.entities["mine:yard"][f"mine:row_{number}"].tile for number in (1, 2)] == [(0, 2), (1, 2)]


def test_an_object_adds_to_the_fields_of_its_tile_which_shows_only_in_the_editor(yard):
    pushable = parts(yard, "slider")["pushable"]
    assert (pushable.refusal, pushable.slides) == ("No.", True)
    assert len(yard.boards["mine:yard"].painting.layers(2, 2, False)) == 1
    assert len(yard.entities["mine:yard"]) == 7, "the object of the class 'player' is none"


def test_a_flipped_tile_carries_the_other_way(yard):
    assert [yard.boards["mine:yard"].terrain(Tile(x, 1)).carries for x in (0, 1)] == ["right", "left"]


def test_a_layer_with_a_condition_counts_and_shows_only_while_that_holds(yard):
    board = yard.boards["mine:yard"]
    [index] = [index for index, each in enumerate(board.changes) if each.when.text == "money > 5"]
    both = board, board.variant((index,))
    assert [(each.solid(Tile(1, 0)), each.solid(Tile(2, 0))) for each in both] == [(True, True), (False, True)]
    assert [len([*Ground(each, 16).layers(1, 0, False)]) for each in both] == [1, 2]
    assert [each.affects_walking for each in board.changes] == [True, False, True]
    assert yard.entities["mine:yard"]["mine:owl"].when.text == "(money > 1 or money > 2) and night"


def test_a_swap_changes_the_rules_and_the_picture_of_tiles_that_name_the_terrain(yard):
    board = yard.boards["mine:yard"]
    frozen = board.variant(tuple(index for index, each in enumerate(board.changes) if each.swap))
    assert (frozen.terrain(Tile(2, 0)).carries, frozen.solid(Tile(2, 0))) == ("onward", False)
    assert frozen.terrain_ids(Tile(2, 0)) == ["pixel_kit:ice"]
    ice = [*Ground(frozen, 16).layers(2, 0, False)][-1]
    assert ice.picture is yard.terrains["pixel_kit:ice"].edges
    bridged = board.variant(tuple(range(len(board.changes))))
    assert [*Ground(bridged, 16).layers(2, 0, False)][-1] == ice, "it shows no edge toward the bridge that lies over it"


def test_mistakes_are_reported_where_they_stand_in_the_file(tmp_path):
    things = objects(
        at(0, 0, properties(**{"sensor.set": "x"}), type="entity"),
        at(1, 0, properties(prefab="crat")),
        at(2, 0, type="entity"),
        at(3, 0, properties(lihgt=3, body=True), type="entity"),
        at(0, 1, properties(prefab="barrel"), type="entity"),
    )
    problems = checked(tmp_path, ground(), things).problems
    assert [(each.severity, each.message, text_at(each.place)[:6]) for each in problems] == [
        ("error", "unknown field 'set'", "sensor"),
        ("warning", "the property 'prefab' is ignored, because there is no prefab 'crat'", 'crat"/'),
        ("warning", "this entity is ignored, because it has no prefab and no component", "<objec"),
        ("warning", "the property 'lihgt' is ignored", 'lihgt"'),
        ("error", "there is no prefab 'barrel'", "barrel"),
    ]
