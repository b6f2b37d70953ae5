"""Test beds, and the bundled mods that fit any game."""

import json
import shutil
import zipfile

import pytest

from tallgrass.game.loading import load
from tallgrass.packs.read import finding
from tallgrass.storage.mods import InstalledPacks
from tests.games import ROOT, write_pack

BED = "id: bell_tests\nname: Bell tests\nversion: 1.0.0\nrequires: {tiny_game: '*'}\n"
FILES = {
    "bell.story": 'script ring:\n    say "Dong"',
    "tests/pack.yaml": BED,
    "tests/tower.yaml": """
        items: {rope: {name: Rope, category: tools, icon: .art/rope.png}}
        patch: {maps: {field: {npcs: {ringer: {at: [5, 4], look: kid, script: ring}}}}}
    """,
    "tests/.art/rope.png": (ROOT / "mods/pixel_kit/art/props/rock.png").read_bytes(),
    "tests/a.scenario.yaml": "Rings: {given: {bag: {rope: 1}}, steps: [{talk: ringer, says: Dong}]}",
}
PASSED = (0, "ok  Rings\n1 passed, 0 failed.\n", "")


def bell(folder, changes=()):
    return write_pack(folder, FILES | dict(changes), "pixel_kit", "bell")


@pytest.fixture
def mechanic(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "mechanics_folder", lambda: tmp_path / "mechanics")
    return bell(tmp_path / "mechanics")


def test_a_bed_is_loaded_for_a_pack_named_by_id_by_folder_or_by_its_bed(run, mechanic):
    assert [run("test", name) for name in ("bell", mechanic, mechanic / "tests")] == [PASSED] * 3


def test_a_zip_keeps_its_bed_with_the_files_that_it_names_unless_tests_are_ignored(run, tmp_path):
    pack = bell(tmp_path)
    assert run("pack", pack, "--game", "tiny_game", "--out", "bell.zip")[0] == 0
    assert run("test", "bell.zip") == PASSED
    (pack / "pack.yaml").write_text((pack / "pack.yaml").read_text() + "ignore: [tests]")
    assert run("pack", pack, "--game", "tiny_game", "--out", "bare.zip")[0] == 0
    assert zipfile.ZipFile("bare.zip").namelist() == ["bell.story", "pack.yaml"]


def test_check_sees_a_bed_only_when_it_is_named(run, tmp_path):
    pack = bell(tmp_path, {"tests/tower.yaml": "itms: {}"})
    assert run("check", "--game", "tiny_game", "--mod", pack)[0] == 0
    for command in (("check", "--game", "tiny_game", "--mod", pack / "tests"), ("test", pack)):
        status, *printed = run(*command)
        assert (status, "tower.yaml:1:1: error" in "".join(printed)) == (1, True)


def test_a_bed_with_the_id_of_its_pack_is_told_to_take_another(run, tmp_path):
    status, *printed = run("test", bell(tmp_path, {"tests/pack.yaml": BED.replace("bell_tests", "bell")}))
    assert (status, "Call it bell_tests" in "".join(printed)) == (1, True)


def test_a_mechanic_is_offered_to_every_game_and_a_game_can_require_it(mechanic, home, tmp_path):
    for game in ("base_game", "dungeon", "tiny_game"):
        assert "bell" in [pack.id for pack in InstalledPacks(home).mods_for(game)]
    game = shutil.copytree(ROOT / "mods/testing/tiny_game", tmp_path / "game")
    (game / "pack.yaml").write_text((game / "pack.yaml").read_text() + "  bell: '*'\n")
    assert set(load(game).versions) == {"tiny_game", "pixel_kit", "bell"}


def test_an_installed_pack_takes_the_place_of_a_mechanic_until_it_is_removed(run, mechanic, tmp_path):
    def listed():
        rows = {row["id"]: row for row in json.loads(run("mods", "list", "--json")[1])["packs"]}
        assert "tiny_game" not in rows
        return rows["bell"]["version"], rows["bell"]["bundled"]

    own = write_pack(tmp_path, {"pack.yaml": "{id: bell, name: My Bell, version: 0.0.1}"}, name="own")
    assert run("mods", "install", own, "--no-enable")[0] == 0
    assert listed() == ("0.0.1", False)
    assert run("mods", "remove", "bell")[0] == 0
    assert listed() == ("1.0.0", True)


FLAGS = {
    "bell.story": "script ring:\n    set rung\n    add map.peals\n    set shared\n    if muffled:\n        set hushed",
    "tests/tower.yaml": "{}",
    "tests/tower.story": "script other:\n    set shared",
    "tests/a.scenario.yaml": """
        Pack: {given: {flags: {muffled: 1}}, steps: [{run: ring, expect: [rung, hushed, map.peals == 1]}]}
        Bed: {steps: [{run: ring, expect: [not shared, "bell:shared"]}]}
        Wrong: {steps: [{run: ring, expect: not rung}]}
        Idle: {given: {flags: {mufled: 1}}, steps: [{expect: not rang}]}
    """,
}


def test_a_bare_flag_is_the_tested_packs_unless_the_bed_has_it_and_an_idle_one_gets_a_warning(run, tmp_path):
    status, *printed = run("test", bell(tmp_path, FLAGS))
    text = "".join(printed)
    assert (status, text.count("warning:")) == (1, 2)
    for words in (
        "ok  Pack\nok  Bed\nok  Idle\n",
        "Wrong: 'not rung' does not hold",
        "nothing sets the flag 'rang'",
        "nothing reads the flag 'mufled'",
        "3 passed, 1 failed.",
    ):
        assert words in text
