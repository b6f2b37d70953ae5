"""Dungeon has the fewest rules of any game, and its screens show nothing that it lacks."""

import json
import re

import pytest

from tallgrass.features.index.listing import IndexScreen
from tallgrass.features.storage.screen import StorageScreen
from tallgrass.ui.menus.detail import DetailScreen
from tallgrass.ui.menus.options import ControlsScreen
from tallgrass.ui.menus.slots import SaveScreen
from tallgrass.world.battles.battling import wild_battle
from tests.games import content_of, with_pack
from tests.player import Player

LACKED = re.compile(
    r"\b(types?|PP|speed|accuracy|critical|effective|ability|status|coins|badges|minimap|spheres?)\b", re.IGNORECASE
)
SETTINGS = re.compile(r"(Text|Animation) speed|Type it")


def screens(player):
    """Opens each screen in turn, and yields its name."""
    yield "title"
    player.pick("New game")
    player.press("menu")
    yield "name"
    player.press("up", "confirm")
    player.listen()
    yield "starter"
    player.press("confirm")
    player.answer("Yes")
    player.world.perform(wild_battle(player.world.stage, "dungeon:mortarmite", 1))
    player.until(lambda: player.battle)
    player.listen()
    yield "battle"
    for index, name in enumerate(["moves", "switch", "battle bag"]):
        player.command(index)
        yield name
        player.press("cancel")
        player.listen()
    player.fight()
    player.press("menu")
    yield "pause"
    for entry in ["Party", "Bag", "Bestiary", "Notebook", "Options", "Save"]:
        player.pick(entry)
        yield entry
        player.press("cancel")
    player.pick("Options")
    player.pick("Controls")
    yield "controls"
    player.press("cancel", "cancel")
    player.pick("Party")
    player.press("confirm", "confirm")
    yield "summary"
    player.back()
    player.save()
    player.press("menu")
    player.pick("Save")
    yield "a full slot"
    player.back()
    player.talk_to("pigeonholes")
    yield "storage"


def test_no_screen_shows_what_the_game_lacks(home):
    player, opened = Player(content_of("dungeon"), home), set()
    for _ in screens(player):
        opened.add(type(player.screen))
        player.look()
    assert {ControlsScreen, DetailScreen, IndexScreen, SaveScreen, StorageScreen} <= opened
    assert all(map(player.has_read, ["Power 40", "Defense", "Played", "uses Splatter"]))
    assert [shown for shown in player.read if LACKED.search(SETTINGS.sub("", shown))] == []


@pytest.mark.parametrize(
    "files",
    [
        "patch: {game: {start: {money: 5}}}",
        "patch: {trainers: {tare: {prize: 5}}}",
        {"tip.story": "script tip:\n    give money 5\n"},
        {"stall.story": "script stall:\n    shop jar\n"},
    ],
)
def test_a_mod_that_brings_money_brings_the_purse(tmp_path, home, files):
    player = Player(with_pack(tmp_path, files, "dungeon"), home).begin()
    player.press("menu")
    assert "coins" in player.look()


def test_it_is_sound_and_takes_about_twenty_minutes(run):
    assert run("check", "--story", "--game", "dungeon")[1].endswith("0 errors, 0 warnings.\n")
    report = json.loads(run("playtest", "--game", "dungeon", "--json")[1])
    assert report["finished"]
    assert 15 <= report["minutes"] <= 27
