"""Saves that the first release wrote on the way through the campaign."""

import json
import tarfile

import pytest
from pydantic import TypeAdapter

from tallgrass.model.places import Location
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.saves import SaveSlot
from tallgrass.ui.toolkit.buttons import Button
from tests.games import CAMPAIGN, DATA, content_of
from tests.player import Player

with tarfile.open(DATA / "format_1_saves.tar.xz") as archive:
    SAVES = {member.name: archive.extractfile(member).read() for member in archive}
SETS = ("beaten", "badges", "seen", "caught", "visited")


def assert_holds(now, was, path="snapshot"):
    """`now` may have further fields."""
    if isinstance(was, dict):
        for key, value in was.items():
            assert_holds(*((sorted(now[key]), sorted(value)) if key in SETS else (now[key], value)), f"{path}.{key}")
    elif isinstance(was, list):
        for at, pair in enumerate(zip(now, was, strict=True)):
            assert_holds(*pair, f"{path}.{at}")
    else:
        assert now == was, path


@pytest.mark.parametrize("name", SAVES)
def test_a_save_of_format_1_opens_with_nothing_lost_and_saves_again_as_format_2(name, home):
    file = home / "saves" / "base_game" / "1.json"
    file.parent.mkdir(parents=True)
    file.write_bytes(SAVES[name])
    was, content = json.loads(SAVES[name])["snapshot"], content_of(CAMPAIGN)
    player = Player(content, home)
    player.game.press(Button.CONFIRM)
    world = player.world
    assert world.at_rest
    now = TypeAdapter(Snapshot).dump_python(world.snapshot(), mode="json")
    for person, saved in was.pop("people").items():
        record, kept = content.entities[world.progress.location.map][person], now["entities"][person]
        assert (list(world.bystanders()[person].tile), kept["facing"] or record.facing) == (
            saved["tile"],
            saved["facing"],
        )
        assert kept["states"].get("wander", {"wait": 0, "stop": 0}) == {"wait": saved["wait"], "stop": saved["stop"]}
    now["roamers"] = now["features"]["roamers"]
    now["progress"]["haven"] = now["progress"]["haven"] or TypeAdapter(Location).dump_python(content.start, mode="json")
    assert_holds(now, was)

    slot = SaveSlot(content, home, "1")
    slot.write(world.snapshot())
    assert (json.loads(file.read_bytes())["format"], slot.read()) == (2, world.snapshot())
