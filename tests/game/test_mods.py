import json
import shutil

from tallgrass.game.game import Game
from tallgrass.game.mod_selection import ModSelection
from tests.games import content_of, write_pack
from tests.player import Player

GREETING = "patch: {messages: {new_game: Off we go}}"


def launch(home, *mods):
    player = Player(Game.of(ModSelection("base_game", mods, home), 1), home)
    player.listen()
    return player


def listed(run):
    return {each["id"]: each["enabled"] for each in json.loads(run("mods", "list", "--json")[1])["packs"]}


def test_a_mod_is_installed_disabled_enabled_and_removed(run, tmp_path, home):
    archive = shutil.make_archive(tmp_path / "My mod (1)", "zip", tmp_path, write_pack(tmp_path, GREETING).name)
    assert (run("mods", "install", archive)[0], listed(run)["trial"]) == (0, True)
    assert "Off we go" in launch(home).look()
    assert (run("mods", "disable", "trial")[0], "New game" in launch(home).look()) == (0, True)
    assert (run("mods", "enable", "trial")[0], "Off we go" in launch(home).look()) == (0, True)
    assert (run("mods", "remove", "trial")[0], "trial" in listed(run)) == (0, False)
    assert "New game" in launch(home).look()


def test_what_cannot_be_done_is_refused_and_changes_nothing(run, tmp_path, home):
    run("mods", "install", write_pack(tmp_path, GREETING))
    before = {file: file.read_bytes() for file in home.rglob("*.*")}
    for arguments, words in (
        (("install", write_pack(tmp_path / "worse", "patch: {mesages: {}}")), "Did you mean 'messages'"),
        (("install", write_pack(tmp_path, GREETING, name="hard_mode")), "comes with Tallgrass"),
        (("remove", "hard_mode"), "comes with Tallgrass"),
        (("enable", "hard_mod"), "Did you mean 'hard_mode'"),
        (("disable", "../trial"), "No pack called"),
        (("enable", "pixel_kit"), "is a library"),
    ):
        status, _, told = run("mods", *arguments)
        assert (status, words in told) == (1, True), told
    assert {file: file.read_bytes() for file in home.rglob("*.*")} == before


def test_removing_a_folder_that_was_put_there_by_hand_keeps_it(run, home):
    write_pack(home / "packs", GREETING)
    assert "is kept as" in run("mods", "remove", "trial")[1]
    assert [file.read_text() for file in home.glob("removed packs/*/records.yaml")] == [GREETING]


def test_the_mods_screen_turns_a_pack_on_and_off(home):
    player = Player(content_of(), home)
    player.pick("Mods")
    assert "Roll First" not in player.look()
    player.pick("Lily Pond")
    assert ("lily_pond" in player.content.versions, "lily_pond" in launch(home).content.versions) == (True, True)
    player.pick("Lily Pond")
    assert ("lily_pond" in player.content.versions, "lily_pond" in launch(home).content.versions) == (False, False)


def test_a_mod_that_conflicts_is_refused_with_the_reason(home):
    pack = write_pack(home / "packs", GREETING)
    (pack / "pack.yaml").write_text((pack / "pack.yaml").read_text() + "conflicts: {lily_pond: '*'}")
    player = launch(home)
    player.pick("Mods")
    player.pick("Lily Pond")
    player.pick("Trial")
    player.listen()
    assert (player.has_read("cannot be loaded with"), "trial" in player.content.versions) == (True, False)


def test_a_mod_that_breaks_is_left_out_and_the_others_still_load(run, home):
    pack = write_pack(home / "packs", GREETING)
    run("mods", "enable", "trial"), run("mods", "enable", "lily_pond"), run("mods", "enable", "roll_first")
    (pack / "records.yaml").write_text("creatures: 5")
    player = launch(home)
    assert (player.has_read("Trial has a mistake"), set(player.content.versions) & {"trial", "lily_pond"}) == (
        True,
        {"lily_pond"},
    )
    player.pick("Mods")
    assert "Broken" in player.look()
    player.pick("Trial")
    assert launch(home).read == []


def test_a_folder_given_on_the_command_line_takes_the_place_of_the_installed_copy(run, tmp_path, home):
    run("mods", "install", write_pack(tmp_path, GREETING))
    assert "Onward" in launch(home, write_pack(tmp_path, GREETING.replace("Off we go", "Onward"))).look()


def test_a_damaged_list_of_mods_is_named_and_left_alone(home):
    home.mkdir()
    (home / "mods.json").write_text("{")
    assert (launch(home).has_read("No mods are loaded"), (home / "mods.json").read_text()) == (True, "{")
