import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from tallgrass.game.loading import load
from tallgrass.storage.saves import SaveSlot
from tests.games import FIRST_CHAPTER, LILY_POND, ROOT, content_of
from tests.player import Player
from tests.world.yard import flags, give, go, step, yard, yard_pack


@pytest.fixture
def player(home):
    player = Player(content_of("base_game", LILY_POND), home).begin("{player} %s")
    player.save()
    return player


@pytest.fixture
def file(home):
    return home / "saves" / "base_game" / "1.json"


def everything_read(player):
    return "".join(player.read).replace(" ", "")


def test_a_save_carries_its_format_and_packs(player, file):
    data = json.loads(file.read_text(encoding="utf-8"))
    assert (data["format"], data["packs"]) == (2, {"pixel_kit": "0.1.0", "base_game": "0.1.0", "lily_pond": "1.0.0"})
    again = player.reloaded()
    again.talk_to("ferryman")
    assert again.has_read("Lily Pond, {player} %s?")


def test_three_slots_and_an_autosave_are_kept_apart(player, home):
    player.progress.money = 2
    player.save("Slot 3")
    player.progress.money = 3
    player.go("home")
    player.wait(2)
    for label, money in (("Slot 1", 500), ("Slot 3", 2), ("Autosave", 3)):
        other = Player(player.content, home)
        other.pick("Load game")
        other.pick(label)
        assert other.progress.money == money
    assert player.reloaded().map == "home"


def test_a_full_disk_leaves_the_last_save_whole(player, file, monkeypatch):
    before = file.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    player.save()
    assert player.has_read("not saved")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


KILLED_SAVING = """
import os, pathlib, sys
from tallgrass.game.loading import load
from tallgrass.storage.saves import SaveSlot
slot = SaveSlot(load(sys.argv[2]), pathlib.Path(sys.argv[1]), "1")
snapshot = slot.read()
snapshot.progress.money = 1
slot.encode(snapshot)  # Or each child would build the encoder anew.
for fatal in range(1, 1000):
    if not os.fork():
        calls = iter(range(1, fatal))
        def count(frame, event, function):
            if event == "c_return" and getattr(function, "__name__", "") in ("open", "write", "flush", "fsync",
            "replace", "unlink"):
                next(calls, None) or os._exit(9)
        sys.setprofile(count)
        slot.write(snapshot)
        os._exit(0)
    survived = not os.wait()[1]
    print(slot.read().progress.money, flush=True)
    if survived:
        break
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_killing_the_process_at_any_point_of_a_save_leaves_a_whole_one(player, home):
    result = subprocess.run(
        [sys.executable, "-c", KILLED_SAVING, home, FIRST_CHAPTER], cwd=ROOT, capture_output=True, text=True, check=True
    )
    money = result.stdout.split()
    assert money.count("500") >= 8
    assert money == ["500"] * money.count("500") + ["1"] * money.count("1")


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:200],
        lambda text: text.replace('"level":5', '"level":"five"'),
        lambda text: "",
        lambda text: text.replace('"damage":0', f'"damage":-{10**400}'),
        lambda text: text.replace('"aside":[]', '"aside":[["move","x:y",0]]'),
    ],
)
def test_a_damaged_save_is_named_and_kept_and_its_backup_offered(player, file, damage):
    player.progress.money = 1
    player.save()
    file.write_text(text := damage(file.read_text(encoding="utf-8")), encoding="utf-8")
    again = player.reloaded()
    assert "1.jsonisdamaged" in everything_read(again)
    again.answer("Yes")
    assert again.progress.money == 500
    again.save()
    assert file.with_suffix(".damaged-1.json").read_text(encoding="utf-8") == text
    assert SaveSlot(again.content, again.game.ui.home, "1").read(backup=True).progress.money == 500


def test_a_save_from_a_newer_version_is_refused_and_never_written_over(player, file):
    file.write_text(text := file.read_text(encoding="utf-8").replace('"format":2', '"format":99'), encoding="utf-8")
    assert "newerTallgrass" in everything_read(player.reloaded())
    player.save()
    assert (player.has_read("not saved"), file.read_text(encoding="utf-8")) == (True, text)


def test_a_new_game_asks_before_it_replaces_a_save(player, file, home):
    before, other = file.read_bytes(), Player(content_of(), home).begin()
    other.press("menu")
    other.pick("Save")
    other.pick("Slot 1")
    other.answer("No")
    assert (other.has_read("Another game is saved here"), file.read_bytes()) == (True, before)


def test_a_removed_packs_things_are_set_aside_and_return_unchanged(player):
    progress = player.progress
    progress.party[0] = replace(
        progress.party[0], moves=("lily_pond:pollen_puff", "base_game:bunt"), item="lily_pond:lily_tea"
    )
    give(player, "padling", 9, nickname="Pad", damage=3)
    give(player, "geodab", 4)
    progress.storage.append(progress.party[1])
    progress.bag["lily_pond:lily_tea"], progress.flags["lily_pond:had_tea"] = 2, 1
    player.save()

    without = player.reloaded(content_of())
    assert "notloaded:lily_pond" in everything_read(without)
    assert (len(without.progress.party), without.progress.party[0].moves, without.progress.bag) == (
        2,
        ("base_game:bunt",),
        {},
    )
    without.save()

    back = without.reloaded(player.content).progress
    assert (back.party, back.storage, back.bag, back.flags) == (
        progress.party,
        progress.storage,
        progress.bag,
        progress.flags,
    )


def test_when_a_removed_pack_held_the_party_the_map_and_the_healer(player):
    player.talk_to("ferryman")
    player.answer("Yes, please")
    player.progress.party.clear()
    give(player, "padling", 9)
    player.progress.haven = player.progress.location
    player.save()
    without = player.reloaded(content_of())
    assert without.has_read("Thimbit is lent to you") and without.has_read("You are in Thistledown")
    assert (without.map, without.progress.haven, without.progress.party[0].level) == (
        "home_town",
        None,
        9,
    )
    without.go("home")
    assert without.map == "home"


def test_an_update_may_add_a_choice_rename_a_creature_and_wall_the_player_in(tmp_path):
    blob = {
        "name": "Blob",
        "stats": dict.fromkeys(("hp", "attack", "defense", "sp_attack", "sp_defense", "speed"), 50),
        "learnset": {1: ["bunt"]},
    }
    npcs = {"sign": {"at": [1, 2], "script": "ask"}}
    player = yard(tmp_path, story="script ask:\n    set asked", records={"creatures": {"blob": blob}}, npcs=npcs)
    give(player, "blob", 7)
    go(player).save()

    story = 'script ask:\n    choose:\n        "Again":\n            add asked_before'
    grid = "\n".join(["TTT......"] * 2 + ["........."] * 5)
    renames = "renames: {creatures: {blob: glob, glob: gloop}, flags: {asked: asked_before}}"
    pack = yard_pack(tmp_path, grid, story, {"creatures": {"gloop": blob}}, (5, 5), renames, npcs=npcs)
    again = player.reloaded(load(mods=[pack]))
    assert (again.progress.party[1].species, flags(again), again.read) == ("trial:gloop", {"asked_before": 1}, [])
    assert (again.tile, step(again, "down")) == ((1, 2), (1, 3))


def test_a_new_game_keeps_the_last_games_autosave(player, home):
    player.go("home")
    player.wait(2)
    other = Player(player.content, home, seed=2).begin("Next")
    other.go("home"), other.go("home_town"), other.wait(2)
    third = Player(player.content, home)
    third.pick("Load game")
    third.pick("Earlier game")
    assert (third.progress.name, third.map) == (player.progress.name, "home")


def test_a_backup_is_offered_when_its_save_is_missing(player, file):
    player.save()
    file.unlink()
    again = player.reloaded()
    again.answer("Yes")
    assert again.progress.name == player.progress.name


def test_a_creature_whose_every_move_was_set_aside_gives_back_the_one_it_was_lent(player):
    player.progress.party[0] = replace(player.progress.party[0], moves=("lily_pond:pollen_puff",))
    player.save()
    without = player.reloaded(content_of())
    assert without.progress.party[0].moves == ("base_game:cinder_spit",)
    without.save()
    assert without.reloaded(player.content).progress.party == player.progress.party


def test_a_player_whom_an_update_seals_in_wakes_at_the_healer(tmp_path):
    player = yard(tmp_path, ".....\n.....\n.....", start=(0, 0))
    step(player, "right", "right", "down")
    player.save()
    assert player.reloaded(load(mods=[yard_pack(tmp_path, ".TTT.\n.T.T.\n.TTT.", start=(0, 0))])).tile == (0, 0)
