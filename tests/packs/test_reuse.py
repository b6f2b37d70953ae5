"""A load reuses the records of unchanged packs, and must give what a first load would."""

import shutil

import pytest
from PIL import Image

from tallgrass.game.loading import check, load
from tallgrass.packs.merge import reuse
from tallgrass.packs.read import parse_cache, pictures
from tallgrass.packs.read.documents import read_document
from tests.games import DATA, FIRST_CHAPTER, LILY_POND, ROOT, write_pack

PATCHES = """
    patch:
      creatures: {pebble: {name: Gravel, learnset: {1: {add: [growl]}}}}
      moves: {harden: {delete: true}}
      messages: {fight: Attack}
    creatures: {cobble: {like: pebble, stats: {hp: 1}}}
"""


def everything(content):
    return {
        (kind, full): (record.model_dump(), content.entries[kind][full].plain())
        for kind, records in content.records.items()
        for full, record in records.items()
    }


def first_load(*arguments):
    reuse._slot.cache_clear()
    return load(*arguments)


def test_a_mod_leaves_no_trace_in_the_next_load_and_finds_none_from_the_last(tmp_path):
    mod = write_pack(tmp_path, PATCHES, "tiny_game")
    modded, plain = everything(first_load("tiny_game", [mod])), first_load("tiny_game")
    before = everything(plain)
    assert everything(load("tiny_game", [mod])) == modded != before
    again = load("tiny_game")
    assert everything(again) == everything(plain) == before
    assert again.terrains["pixel_kit:tree"] is plain.terrains["pixel_kit:tree"]


@pytest.mark.parametrize("name", ["face.png", ".hidden/face.png"])
def test_a_changed_picture_of_a_required_pack_is_seen(tmp_path, name):
    below = write_pack(tmp_path, {name: b""}, "tiny_game", "below")
    above = write_pack(tmp_path, f"badges: {{star: {{name: Star, icon: 'below:{name}'}}}}", "below")
    for side in (8, 9):
        Image.new("RGBA", (side, side)).save(below / name)
        assert load("tiny_game", [below, above]).badges["trial:star"].icon.size == (side, side)
    (below / name).unlink()
    assert [each.code for each in check("tiny_game", [below, above]).problems] == ["bad-file"]


def test_an_id_is_resolved_again_when_a_required_pack_changes(tmp_path):
    game = shutil.copytree(ROOT / "mods/testing/tiny_game", tmp_path / "game")
    mod = write_pack(tmp_path, "items: {rope: {name: Rope, category: tools}}", "tiny_game")
    assert load(game, [mod]).items["trial:rope"].category == "tiny_game:tools"
    (game / "items.yaml").write_text((game / "items.yaml").read_text().replace("tools", "gear"))
    assert [each.message for each in check(game, [mod]).problems] == ["there is no item category 'tools'"]


def test_a_records_warning_is_given_on_every_load(tmp_path):
    mod = write_pack(tmp_path, "badges:\n  star:\n    name: Follow #us", "tiny_game")
    assert [[each.severity for each in check("tiny_game", [mod]).problems] for _ in range(3)] == [["warning"]] * 3


def test_reused_pictures_count_toward_the_limit_on_pixels(monkeypatch):
    load("tiny_game")
    monkeypatch.setattr(pictures, "MAX_PACK_PIXELS", 100_000)
    assert "limit" in [each.code for each in check("tiny_game").problems]


@pytest.mark.parametrize(
    "packs", [("dungeon", []), ("tiny_game", [DATA / "workshop/tests"]), (FIRST_CHAPTER, [LILY_POND])]
)
def test_a_load_leaves_the_cached_parse_of_each_file_as_it_was_written(packs):
    load(*packs)
    files = check(*packs).texts.keys() & parse_cache._PARSED.keys()
    assert len(files) > 10
    for parsed in map(parse_cache._PARSED.get, files):
        fresh = read_document(parsed.document, pytest.fail)
        assert [root.plain() for root in parsed.roots] == [root.plain() for root in fresh]
