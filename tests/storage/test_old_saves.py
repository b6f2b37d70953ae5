"""Saves that the first release wrote on the way through the campaign."""

import json
import operator
import tarfile

import pytest
import yaml
from pydantic import TypeAdapter

from tallgrass.model.places import Location
from tallgrass.state.creature import ability_of, stats_of
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.saves import SaveSlot
from tallgrass.ui.toolkit.buttons import Button
from tests.games import CAMPAIGN, DATA, content_of
from tests.player import Player

with tarfile.open(DATA / "format_1_saves.tar.xz") as archive:
    SAVES = {member.name: archive.extractfile(member).read() for member in archive}
RELEASED = yaml.safe_load((DATA / "format_1_strengths.yaml").read_text())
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


def assert_no_weaker(content, creature):
    """By the first release's own formulas."""
    level, (ability, *bases) = creature.level, RELEASED["creatures"][creature.species.removeprefix("base_game:")]
    assert ability_of(content, creature) == f"base_game:{ability}"
    for (stat, value), base in zip(stats_of(content, creature).items(), bases, strict=True):
        assert value >= 2 * base * level // 100 + (level + 10 if stat == content.health else 5), (creature, stat)
    for full in creature.moves:
        move, was = content.moves[full], RELEASED["moves"][full.removeprefix("base_game:")]
        assert all(map(operator.ge, (move.power or 0, move.accuracy or 101, move.pp), was)), full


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
    # This only hands out numbers, and the roamers take some as they are made.
    assert now["progress"]["creatures_owned"] >= was["progress"].pop("creatures_owned")
    assert_holds(now, was)
    for creature in (*world.progress.party, *world.progress.storage):
        assert_no_weaker(content, creature)

    slot = SaveSlot(content, home, "1")
    slot.write(world.snapshot())
    assert (json.loads(file.read_bytes())["format"], slot.read()) == (2, world.snapshot())
