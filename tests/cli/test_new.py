import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from tallgrass.game.loading import check
from tallgrass.model.problems import UserError
from tallgrass.tools.art import bake
from tallgrass.tools.scaffold import identity_of, write_folder
from tallgrass.ui.overworld.screen import OverworldScreen
from tests.games import ROOT, content_of, write_pack
from tests.player import Player

TEMPLATES = ROOT / "mods" / "templates"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def follow_advice(run, *arguments):
    """Makes a pack, and runs each command that it suggests. Returns their names."""
    status, printed, _ = run("new", *arguments)
    assert status == 0
    commands = [shlex.split(line)[1:] for line in printed.partition("Next:\n")[2].splitlines()]
    for command in commands:
        if command[0] == "check":
            assert run(*command)[1].endswith("0 errors, 0 warnings.\n")
        elif command[0] == "test":
            assert run(*command)[0] == 0
        elif command[0] == "simulate":
            assert run(*command, "--battles", 2, "--jobs", 1)[0] == 0
    return [command[0] for command in commands]


def assert_files_fit_their_schemas(folder):
    for file in Path(folder).rglob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        schema = file.parent / re.match(r"# yaml-language-server: \$schema=(.+)\n", text)[1]
        validator = Draft7Validator(json.loads(schema.read_text()))
        validator.validate(json.loads(json.dumps(yaml.safe_load(text))))
        assert not validator.is_valid({"no_such": {"thing": 1}})


def test_a_new_mod_passes_the_commands_that_it_suggests(run):
    assert follow_advice(run, "3 Café: #1 'mod'") == ["check", "test", "play"]
    manifest = yaml.safe_load(Path("3 Café: #1 'mod'/pack.yaml").read_text(encoding="utf-8"))
    assert (manifest["id"], manifest["name"]) == ("pack_3_cafe_1_mod", "3 Café: #1 'mod'")
    assert_files_fit_their_schemas("3 Café: #1 'mod'")


def test_a_new_game_stands_on_the_kit_alone_and_takes_mods(run):
    assert follow_advice(run, "bell-quest", "--game-template") == ["check", "test", "play"]
    content = check("bell-quest").content
    assert (list(content.versions), content.setup.title) == (["pixel_kit", "bell_quest"], "Bell Quest")
    assert_files_fit_their_schemas("bell-quest")
    assert follow_advice(run, "extra", "--game", "bell-quest") == ["check", "test", "play"]
    assert "already has a pack" in run("new", "other", "--game", "bell-quest", "--id", "bell_quest")[2]


def test_a_mod_for_a_game_with_no_screens_can_be_simulated(run):
    shutil.copytree(TEMPLATES / "game", "bare", ignore=shutil.ignore_patterns("game.yaml", "maps", "*.story", "tests"))
    assert follow_advice(run, "deeper", "--game", "bare") == ["check", "simulate"]


@pytest.mark.parametrize("name", ["{odd} one", "森のゲーム", "null"])
def test_any_name_makes_a_sound_game(run, name):
    assert run("new", name, "--game-template")[0] == 0
    assert check(name).problems == []


@pytest.mark.parametrize("starter", range(3))
def test_the_game_can_be_played_from_title_to_credits(starter, home):
    player = Player(content_of(TEMPLATES / "game"), home).begin(starter=starter)
    player.go("hill")
    player.meet_roamer()
    while player.battle:
        player.throw("basket")
    player.go("village")
    player.talk_to("baker")
    player.answer("A rest")
    player.go("hill")
    player.walk_to((12, 5))
    player.fight()
    assert not isinstance(player.screen, OverworldScreen)
    player.until(lambda: "Made with" in player.look())


@pytest.mark.parametrize("template", ["mod", "game"])
def test_the_templates_pictures_equal_a_fresh_bake(template, tmp_path):
    baked = bake(shutil.copytree(TEMPLATES / template, tmp_path / "pack"))
    assert (baked.problems, baked.written) == ([], [])


@pytest.mark.parametrize(
    ("typed", "pack_id", "name"),
    [
        ("my_pack", "my_pack", "My Pack"),
        ("Zoë's  Große-Insel!", "zoes_grosse_insel", "Zoë's Große-Insel!"),
        ("Cafe\u0301 Søby", "cafe_soby", "Café Søby"),
        ("2nd try", "pack_2nd_try", "2nd Try"),
        ("がっこう", "がっこう", "がっこう"),
        ("mods/deep/../v1.2/", "v1_2", "V1.2"),
        ("a" * 100, "a" * 64, "A" + "a" * 63),
    ],
)
def test_the_id_and_name_come_from_the_folder(typed, pack_id, name):
    assert identity_of(Path(typed), None) == (pack_id, name)


def test_the_current_folder_will_do_if_it_is_empty(run, monkeypatch):
    Path("Here Now").mkdir()
    monkeypatch.chdir("Here Now")
    assert run("new", ".")[1].startswith("Made the mod 'here_now'")


def test_only_bundled_ids_are_taken(home):
    write_pack(home / "packs", "", name="mine")
    assert identity_of(Path("mine"), None).id == "mine"
    assert identity_of(Path("lily_pond"), "my_pond") == ("my_pond", "Lily Pond")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["Lily Pond"], 1, "Try --id my_lily_pond"),
        (["fresh", "--id", "base_game"], 1, "comes with Tallgrass"),
        (["tallgrass"], 1, "comes with Tallgrass"),
        (["fresh", "--id", "2 Cool"], 1, "Try --id pack_2_cool"),
        (["fresh", "--id", ""], 1, "cannot be an id"),
        (["!!!"], 1, "Give one with --id"),
        (["x" * 300], 1, "cannot be used"),
        (["fresh", "--game", "dungeom"], 1, "Did you mean 'dungeon'?"),
        (["fresh", "--game", "lily_pond"], 1, "not a game"),
        (["fresh", "--game", "dungeon", "--game-template"], 2, "cannot go with"),
        (["full"], 1, "is not empty"),
        (["full/.notes"], 1, "is a file"),
        (["full/.notes/below"], 1, "could not be written"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(run, arguments, status, words):
    Path("full").mkdir()
    Path("full/.notes").write_text("mine")
    refused, _, complaint = run("new", *arguments)
    assert (refused, words in complaint) == (status, True), complaint
    assert (sorted(Path().rglob("*")), Path("full/.notes").read_text()) == ([Path("full"), Path("full/.notes")], "mine")


@pytest.mark.parametrize("folder", [".", "fresh"])
def test_a_failed_write_leaves_nothing_behind(folder):
    with pytest.raises(UserError, match="could not be written"):
        write_folder(Path(folder), {"art/one": b"", "two": b"", "two/three": b""})
    assert list(Path().iterdir()) == []
