import json
import os

import pytest

from tests.games import LILY_POND, content_of
from tests.player import Player


@pytest.fixture
def saved(home):
    player = Player(content_of("base_game", LILY_POND), home).begin("{player} %s")
    player.progress.bag["lily_pond:lily_tea"] = 1
    player.save()
    return player, home / "saves" / "base_game" / "1.json"


def continued(home, *mods):
    player = Player(content_of("base_game", *mods), home)
    player.pick("Continue")
    player.listen()
    return player


def test_a_save_carries_its_format_and_packs(saved, home):
    data = json.loads(saved[1].read_text(encoding="utf-8"))
    assert (data["format"], data["packs"]) == (1, {"pixel_kit": "0.1.0", "base_game": "0.1.0", "lily_pond": "1.0.0"})
    player = continued(home, LILY_POND)
    player.talk_to("ferryman")
    assert player.has_read("Lily Pond, {player} %s?")


def test_a_full_disk_leaves_the_last_save_whole(saved, monkeypatch):
    player, file = saved
    before = file.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    player.save()
    assert player.has_read("not saved")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: text.replace('"level":5', '"level":"five"'), "damaged"),
        (lambda text: text.replace('"format":1', '"format":99'), "newer Tallgrass"),
        (lambda text: "[]", "not a save"),
    ],
)
def test_a_save_that_cannot_be_opened_is_explained_and_left_alone(saved, home, damage, words):
    file = saved[1]
    file.write_text(text := damage(file.read_text(encoding="utf-8")), encoding="utf-8")
    player = continued(home, LILY_POND)
    assert words in " ".join(player.read)
    assert file.read_text(encoding="utf-8") == text


def test_a_save_that_needs_a_missing_pack_names_it(saved, home):
    assert continued(home).has_read("needs the pack 'lily_pond'")


def test_a_new_game_asks_before_it_replaces_a_save(saved, home):
    before = saved[1].read_bytes()
    player = Player(content_of(), home).begin()
    player.save()
    assert player.has_read("Another game is saved here")
    assert saved[1].read_bytes() == before
