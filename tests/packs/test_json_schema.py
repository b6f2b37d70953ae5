"""An editor accepts what a pack may say, and refuses wrong fields and numbers, in records and in patches alike."""

import json
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from tallgrass.game.loading import stock_registry
from tallgrass.tools.schemas import schema_files
from tests.games import ROOT


@cache
def validator(name):
    return Draft7Validator(json.loads(schema_files(stock_registry())[f"{name}.schema.json"]))


def fits(text, name="records"):
    return validator(name).is_valid(json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader))))


@pytest.mark.parametrize(
    ("template", "right", "wrong"),
    [
        ("moves: {a: {name: A, accuracy: %s}}", "100", "101"),
        ("moves: {a: {name: A, power: %s}}", "0", "-1"),
        ("moves: {a: {%s: A}}", "name", "type"),
        ("Moves: {A: {Name: A, Priority: %s}}", "-20", "-21"),
        ("moves: {a: {like: b, %s: 5}}", "pp", "pq"),
        ("moves: {a: {like: b, pp: %s}}", "1", "0"),
        ("tracks: {a: {swing: %s}}", "0.5", "0.6"),
        ("rules: {resale: %s}", "1/2", "1.5"),
        ("game: {resolution: %s}", "[384, 216]", "[216, 384]"),
        ("game: {sounds: {%s: a}}", "bump", "bmp"),
        ("types: {a: {name: A, colour: '%s'}}", "#ff0000", "red"),
        ("maps: {a: {name: A, style: %s}}", "Cave", "swamp"),
        ("maps: {a: {%s: a.tmx}}", "tiled", "music"),
        ("patch: {%s: {}}", "creatures", "beasts"),
        ("patch: {moves: {a: {accuracy: %s}}}", "null", "101"),
        ("patch: {moves: {a: {accuracy: {%s: true}}}}", "delete", "add"),
        ("patch: {moves: {a: {delete: %s}}}", "true", "false"),
        ("patch: {creatures: {a: {%s: {hp: 5}}}}", "stats", "stts"),
        ("patch: {creatures: {a: {stats: {hp: %s}}}}", "5", "0"),
        ("patch: {creatures: {a: {learnset: {6: {%s: [b]}}}}}", "add", "plus"),
        ("patch: {creatures: {a: {learnset: {%s: [b]}}}}", "6", "six"),
        ("patch: {creatures: {a: {stats: {replace: {hp: %s}}}}}", "5", "lots"),
        ("patch: {trainers: {a: {team: {b: {after: c, level: %s}}}}}", "5", "1001"),
        ("patch: {rules: {%s: {a: {replace: damage = 1, before: b}}}}", "damage", "damages"),
        ("patch: {game: {start: {money: %s}}}", "5", "-5"),
        ("patch: {scripts: {a: {%s: b}}}", "after", "later"),
        ("patch: {messages: {fight: %s}}", "Attack", "[Attack]"),
        ("with: {a: {patch: {items: {b: {price: %s}}}}}", "5", "-5"),
    ],
)
def test_the_right_value_fits_and_the_wrong_one_does_not(template, right, wrong):
    assert (fits(template % right), fits(template % wrong)) == (True, False)


def test_a_patch_offers_each_field_with_its_description():
    Draft7Validator.check_schema(schema := validator("records").schema)
    offered = schema["definitions"]["MovePatch"]["properties"]
    assert (offered["priority"]["description"], "delete" in offered) == ("Higher goes first, whatever the speed.", True)


def test_the_bundled_scenarios_and_the_frameworks_own_records_fit():
    scenarios = [file for folder in ("base_game", "mods") for file in (ROOT / folder).rglob("*.scenario.yaml")]
    own = [file for file in (ROOT / "framework/tallgrass/core").glob("*.yaml") if file.name != "pack.yaml"]
    assert (
        {fits(file.read_bytes(), "scenario") for file in scenarios}
        == {fits(file.read_bytes()) for file in own}
        == {True}
    )
