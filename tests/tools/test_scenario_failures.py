"""Each check of a scenario can fail, and then says what it found. `tests/data/workshop` shows them passing."""

import shutil

import pytest
import yaml
from jsonschema import Draft7Validator

from tallgrass.packs.describe.json_schema import SchemaWriter
from tallgrass.tools.scenarios import load_for_testing, scenarios_in
from tallgrass.tools.scenarios.records import Plot
from tallgrass.tools.scenarios.runner import run_scenario
from tests.games import DATA

GIVEN = """{map: yard, at: gate, values: {visits: 2}, bag: {net: 2}, storage: [{creature: flurry}],
    party: [{creature: pebble, hp: 7, nickname: Pip, item: berry}]}"""
MEET = "meet: {creature: toadstool}"


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    folder = shutil.copytree(DATA / "workshop", tmp_path_factory.mktemp("packs") / "workshop")
    content, pack = load_for_testing(folder, None, ())

    def failures(steps, given=GIVEN):
        (folder / "tests/a.scenario.yaml").write_text(f"It:\n  given: {given}\n  steps: [{{{steps}}}]")
        problems = []
        for scenario in scenarios_in(content, pack, "tests/a.scenario.yaml", problems.append):
            problems.append(run_scenario(content, scenario, None))
        return [each and each.message.removeprefix("It: ") for each in problems]

    return failures


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("expect: visits == 3", "'visits == 3' does not hold: visits is 2"),
        ("expect: setting.mood is wild", "'setting.mood is wild' does not hold: setting.mood is calm"),
        ("expect: visits * 2 > money", "'visits * 2 > money' does not hold: the left side is 4, money is 1000"),
        ("expect: has item net 3", "'has item net 3' does not hold: the bag has 2 of net"),
        ("player: {map: field}", "the map is yard, not field"),
        ("player: {at: corner, facing: up}", "the player is at [1, 1], not [7, 2]; the player faces down, not up"),
        ("player: {at: gat}", "the map has no spot 'gat'. Did you mean 'gate'?"),
        ("entities: {box: {at: [2, 1]}}", "'box' is at [3, 1], not [2, 1]"),
        ("entities: {box: {present: false}}", "'box' is on the map, at [3, 1]"),
        ("entities: {lamp: {}}", "'lamp' is not on the map now"),
        ("entities: {bax: {present: false}}", "the map has no entity 'bax'. Did you mean 'box'?"),
        ("entities: {box: {values: {water: 2}}}", "box's water is 1, not 2"),
        ("tiles: [{at: [2, 4], terrain: grass}]", "the terrain at [2, 4] is ice, not grass"),
        ("tiles: [{at: [3, 1], entity: null}]", "the entity at [3, 1] is box or crate, not none"),
        ("tiles: [{at: [-1, 99], blocked: false}]", "[-1, 99] is blocked"),
        ("bag: {net: 0}", "the count of net is 2, not 0"),
        ("party: []", "party has 1, not 0: [pebble]"),
        ("storage: [{creature: crag}]", "storage member 1's species is flurry, not crag"),
        ("stashes: {pen: [{}]}", "stash pen has 0, not 1: []"),
        ("lead: {hp: 8..9, level: < 5}", "the lead's level is 5, not < 5; the lead's hp is 7, not 8..9"),
        (
            "lead: {item: null, nickname: pip}",
            "the lead's item is berry, not none; the lead's nickname is 'Pip', not 'pip'",
        ),
        ("lead: {moves: tackle}", "the lead's list of moves is [harden, tackle], not [tackle]"),
        ("lead: {knows: growl}", "the lead knows [tackle, harden], and not [growl]"),
        ("lead: {values: {trust: 0}}", "the lead's trust is 10, not 0"),
        ("foe: {hp: 1}", "there is no battle"),
        (
            f"{MEET}, move: harden, own: {{stages: {{defense: 2}}}}",
            "the player's creature's stage of defense is 1, not 2",
        ),
        (
            f"{MEET}, foe: {{values: {{rage: 1}}, status: poison}}",
            "the foe's status is none, not poison; the foe's rage is 0, not 1",
        ),
        (f"{MEET}, second_foe: {{}}", "the second foe is not on the field"),
        (f"{MEET}, move: harden, foe_move: tackle", "the foe does not know 'tackle', only idle"),
        (f"{MEET}, foe_move: idle", "the foe had no turn in which to choose 'idle'"),
        (f"{MEET}, reload: true", "the player cannot save during a battle"),
        (f"{MEET}, walk: up", "the player cannot walk during a battle"),
        ("walk_to: [0, 0]", "there is no way to walk from [1, 1] to [0, 0]"),
        ("use: potion", "there is no 'Potion' in the bag"),
        ("run: pet, member: 2", "the party has no member 2: it has 1"),
        ("reload_with: {remove: pixel_kit}", "the game, and the packs that it requires, cannot be removed"),
        ("reload_with: {remove: worksop}", "no pack 'worksop' is loaded. Did you mean 'workshop'?"),
        ("reload_with: {remove: workshop}}, {run: blow", "'workshop:blow' is not in the packs that are loaded now"),
        ("set: {trust: 1}", "to set 'trust', say whose it is with 'member'"),
        ("arguments: [1]", "'arguments' are for the script of a 'run'"),
        ("run: reward, arguments: [1, nett]", "there is no item 'nett'"),
        ("meet: {creature: pebble, form: huge}", "'pebble' has no form 'huge'"),
    ],
)
def test_a_failure_says_what_was_found(failures, steps, message):
    assert failures(steps) == [message]


def test_a_script_with_parameters_needs_its_arguments(failures):
    [message] = failures("run: reward")
    assert "2" in message


def test_a_pack_that_does_not_load_fails_the_step_with_its_reason(failures):
    [message] = failures("reload_with: {add: roll_first}")
    assert message.startswith("these packs do not load: ")
    assert "roll_first is for the game 'arena'" in message


def test_the_schema_accepts_every_part_of_the_format_and_refuses_a_misspelt_field():
    schema = Draft7Validator(SchemaWriter().schema_of(dict[str, Plot]))
    schema.validate(yaml.safe_load((DATA / "workshop/tests/steps.scenario.yaml").read_bytes()))
    assert not schema.is_valid({"It": {"steps": [{"foe": {"health": 3}}]}})
