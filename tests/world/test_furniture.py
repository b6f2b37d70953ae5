"""Putting things down and taking them up: the readings of the tile ahead, flat pictures, and wide bodies."""

import pytest

from tallgrass.game.loading import check
from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tallgrass.tools.story.static.script_checks import check_scripts
from tests.games import write_pack
from tests.tools.story.tiny_stories import tiny_story
from tests.world.tiny import TinyPlayer, load_tiny

RECORDS = """
menu_entries:
  tidy: {name: Tidy, script: take_up}
prefabs:
  rug: {picture: rug}
  table: {picture: table, body: {size: [2, 1]}, talk: {script: knock}}
maps:
  den:
    name: Den
    legend: LEGEND
    grid: |
      .....T
      ......
      ......
      ......
    spots: {corner: [0, 3]}
    warps: {door: {at: [1, 0], to: den, spot: corner}}
    triggers: {wire: {at: [2, 0], when: armed, script: knock}}
    entities:
      desk: {prefab: table, at: [3, 3]}
      mat: {prefab: rug, at: [3, 0]}
"""
STORY = """
script look:
    set seen = ahead.free * 1000 + ahead.warp * 100 + ahead.entity * 10 + (1 if ahead is rug else 0)
script put_table:
    spawn table ahead
    set placed = 1 if entity else 0
script take_up:
    select ahead
    if entity:
        remove entity
script knock:
    add knocks 1
    move entity tile 0 1
    walk entity up 1
"""


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    folder = tmp_path_factory.mktemp("den")
    return TinyPlayer.on(load_tiny(folder, RECORDS, STORY), folder / "home", "den", (0, 1))


def test_the_readings_tell_open_ground_from_warps_triggers_entities_and_walls(player):
    seen = [player.put("den", (x, 1), "up").run("look").flag("seen") for x in range(6)]
    assert seen == [1000, 100, 0, 1011, 1000, 0]
    assert player.put("den", (4, 2)).run("look").flag("seen") == 10


def test_a_wide_body_blocks_and_answers_on_all_its_tiles_and_never_moves(player):
    assert player.put("den", (5, 3), "left").walk("left") == (5, 3)
    player.walk("confirm")
    assert (player.flag("knocks"), player.at("desk")) == (1, (3, 3))


def test_a_wide_body_is_spawned_only_where_all_of_it_fits_and_can_be_taken_up(player):
    assert not player.put("den", (4, 1), "up").run("put_table").flag("placed")
    assert not player.put("den", (0, 1), "up").run("put_table").flag("placed")
    assert player.put("den", (2, 2), "left").run("put_table").flag("placed")
    assert {(0, 2), (1, 2)} <= player.world.taken_tiles()
    assert player.run("take_up").world.taken_tiles() == {(3, 3), (4, 3)}


def test_a_script_that_selects_what_is_ahead_is_known_to_have_an_entity(player):
    assert "no-entity" not in [each.code for each in check_scripts(player.content)]


def test_an_entity_whose_terrain_has_only_edges_is_drawn(player):
    sheet = player.content.terrains["pixel_kit:rug"].edges
    assert sheet in [getattr(each, "picture", None) for each in player.game.view().items]


def test_mistakes_with_wide_bodies_and_the_entity_ahead_are_explained(tmp_path):
    records = """
prefabs:
  cart: {body: {size: [2, 1]}, pushable: true}
  narrow: {picture: table, body: true}
maps:
  den: {name: Den, legend: {".": grass, T: tree}, grid: ".T", entities: {desk: {at: [0, 0], body: {size: [2, 1]}}}}
"""
    story = "script a:\n    remove ahead.entity\n    set entity = ahead.entity\n"
    found = check("tiny_game", [write_pack(tmp_path, {"a.yaml": records, "a.story": story}, "tiny_game")]).problems
    said = " ".join(f"{each.message} {each.hint}" for each in found)
    assert all(each in said for each in ("cannot move, but it has 'pushable'", "one tile only", "reaches [1, 0]"))
    assert said.count("select ahead") == 2


def test_the_checker_and_the_bot_know_every_tile_of_a_wide_body(tmp_path):
    # Its second tile fills the only gap, and it can be reached only at that tile.
    grid = "\n".join(["....#.."] * 2 + ["...##..", ".......", "....#..", "....#.."])
    bed = {"bed": {"at": [5, 2], "body": {"size": [1, 2]}, "talk": {"script": "shove"}}}

    def story(name, line):
        return tiny_story(tmp_path / name, f"script shove:\n    {line}", "day or night", grid=grid, entities=bed)

    assert "error" in [each.severity for each in check_story(story("stays", 'say "No."')).problems]
    assert playtest(story("goes", "remove bed"), 0, tmp_path / "out").finished
