"""What a pack that was written for the campaign of 0.1 relies on."""

import json

import pytest

from tallgrass.game.loading import load
from tallgrass.model.ids import qualify
from tallgrass.model.rng import Rng
from tallgrass.model.specs import CreatureSpec
from tallgrass.tools.scenarios.given import Given, starting_progress
from tests.games import CAMPAIGN, DATA, content_of, write_pack

RELEASED = json.loads((DATA / "released_names.json").read_bytes())

LIBRARY = """
item_categories: {kit: {name: Kit}}
items: {rod: {name: Rod, category: kit}}
fields: {summer: {name: summer, group: weather}}
"""
MOD = {
    "pack.yaml": "{id: trial, name: Trial, version: 1.0.0, requires: {base_game: '*', library: '*'}}",
    "moves.yaml": "moves: {warm: {name: Warm, type: fire, category: status, pp: 5, effect: Starts summer.}}",
    "gift.story": """
        script gift:
            give item rod
            give item lantern
            set season
            add difficulty
            add creature.friendship
        """,
}


@pytest.fixture
def content():
    return content_of(CAMPAIGN)


def missing(names, table):
    return [name for name in names.split() if qualify("base_game", name) not in table]


def test_every_record_script_flag_and_team_key_is_still_there(content):
    tables = {kind: (names, content.records[kind]) for kind, names in RELEASED["ids"].items()}
    tables |= {"scripts": (RELEASED["scripts"], content.scripts), "flags": (RELEASED["flags"], content.flags)}
    tables |= {name: (keys, content.trainers[f"base_game:{name}"].team) for name, keys in RELEASED["teams"].items()}
    assert {name: gone for name, each in tables.items() if (gone := missing(*each))} == {}


def test_every_map_keeps_its_keys_and_its_spots_stay_put(content):
    gone = []
    for name, was in RELEASED["maps"].items():
        record, spots = content.maps[f"base_game:{name}"], content.boards[f"base_game:{name}"].spots
        gone += [(name, key) for part in was.keys() - {"spots"} for key in missing(was[part], getattr(record, part))]
        gone += [(name, spot) for spot, tile in was["spots"].items() if spots.get(f"base_game:{spot}") != tuple(tile)]
    assert gone == []


def test_the_campaigns_mechanics_take_no_name_from_a_mod(tmp_path):
    manifest = "{id: library, name: Library, version: 1.0.0}"
    library = write_pack(tmp_path, {"pack.yaml": manifest, "records.yaml": LIBRARY}, name="library")
    content = load(CAMPAIGN, [library, write_pack(tmp_path, MOD)])
    given = [step["item"] for step in content.scripts["trial:gift"].walk() if step.op == "give item"]
    (sentence,) = content.moves["trial:warm"].effect.sentences
    assert given == ["library:rod", "base_game:lantern"]
    assert [part["field"] for part in sentence.walk() if part.op == "start_field"] == ["library:summer"]
    assert {"trial:season", "trial:difficulty", "trial:friendship"} <= content.flags


def test_a_scenarios_party_rolls_no_nature_or_second_ability(content):
    given = Given.model_construct(party=[CreatureSpec.model_construct(creature="base_game:sootlet", level=10)] * 6)
    party = starting_progress(content, given, Rng(1)).party
    assert [(each.ability_slot, each.attributes["base_game:nature"]) for each in party] == [(0, "base_game:steady")] * 6
