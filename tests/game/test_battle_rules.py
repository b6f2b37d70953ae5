import pytest

from tallgrass.tools.scenarios import load_for_testing, scenarios_in
from tallgrass.tools.scenarios.runner import run_scenario
from tests.games import write_pack

RECORDS = """
values:
  mode: {options: [free, park, cage, duel]}
  anger: {of: fighter, name: Anger, show: number, hide_at_start: true}
items:
  ball: {name: Ball, effect: Catches a wild creature with a bonus of 10.}
  dud: {name: Dud, effect: Catches a wild creature with a bonus of 11.}
  horn: {name: Horn, effect: Makes the target flee.}
  stone: {name: Stone, effect: Raises the foe's Anger by 2.}
battle_rules:
  park: {when: mode is park, forbid: [fight, switch], message: "Leave {creature} be."}
  cage: {when: mode is cage, forbid: [fight, switch, flee]}
  duel: {when: mode is duel, in: [trainer], forbid: [bag], message: No items.}
catch_rules:
  own: {forbidden_when: mode is park and item is not ball, message: "No {item} here."}
patch:
  rules: {capture: {modifiers: {dud: 0 if bonus == 11 else 1, twice: 2}}}
"""
MEET = "{meet: {creature: toadstool}}"


@pytest.fixture(scope="module")
def failure(tmp_path_factory):
    folder = write_pack(tmp_path_factory.mktemp("packs"), RECORDS, "tiny_game")
    (folder / "tests").mkdir()
    content, pack = load_for_testing(folder, None, ())

    def failure(mode, bag, *steps):
        given = f"map: field, at: start, party: [{{creature: pebble}}], bag: {{{bag}}}, values: {{mode: {mode}}}"
        (folder / "tests/a.scenario.yaml").write_text(f"It:\n  given: {{{given}}}\n  steps: [{', '.join(steps)}]")
        [scenario] = scenarios_in(content, pack, "tests/a.scenario.yaml", pytest.fail)
        problem = run_scenario(content, scenario, None)
        return problem and problem.message

    return failure


def test_a_forbidden_entry_says_why(failure):
    refused = "{move: tackle, says: Leave Toadstool be, in_battle: true}"
    assert not failure("park", "", MEET, refused, "{choose: Flee, rolls: {flee: always}, expect: fled}")


def test_a_rule_holds_only_in_the_battles_that_it_names(failure):
    assert not failure("duel", "net: 1", "{trainer: rival}", "{item: net, says: No items}")
    assert not failure("duel", "net: 1", MEET, "{item: net, expect: caught}")


def test_fight_comes_back_when_nothing_else_can_be_done(failure):
    steps = "{move: tackle, says: in this battle}", "{item: dud}", "{move: tackle, says: uses Tackle}"
    assert not failure("cage", "dud: 1", MEET, *steps)


def test_a_scenario_that_fights_on_flees_where_moves_are_forbidden(failure):
    assert not failure("park", "", MEET, "{fight: true, expect: fled}")


def test_a_catch_rule_reads_the_thrown_item(failure):
    steps = "{item: net, says: No Net here}", "{press: quick, expect: caught, bag: {net: 1, ball: 0}}"
    assert not failure("park", "net: 1, ball: 1", MEET, *steps)


def test_capture_modifiers_multiply_the_chance(failure):
    assert not failure("free", "dud: 1, ball: 1", MEET, "{item: dud, in_battle: true}", "{item: ball, expect: caught}")


def test_scripts_read_that_the_foe_fled(failure):
    assert not failure("free", "horn: 1", MEET, "{item: horn, expect: foe_fled and not (won or lost or fled)}")


def test_a_wrong_choice_in_battle_lists_the_menu(failure):
    assert "Choose from: Fight, Switch, Item, Flee, " in failure("free", "", MEET, "{choose: Dance}")


def test_a_value_that_hides_at_its_start_shows_only_once_it_has_changed(failure):
    before = "{meet: {creature: toadstool}, says: Toadstool, never_says: Anger}"
    assert not failure("free", "stone: 1", before, "{item: stone}", "{press: right, says: Anger}")
