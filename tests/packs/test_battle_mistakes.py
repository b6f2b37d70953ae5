"""Mistakes in a pack's battles that would otherwise pass in silence, or get a misleading hint."""

import pytest

from tallgrass.game.loading import check
from tallgrass.tools.story.static.script_checks import check_scripts
from tests.games import write_pack

TRAINERS = """
trainers:
  tutor: {name: Tutor, commander: orders, items: {potion: 1}, team: {a: {creature: pebble, level: 5, moves: [growl]}}}
  nobody: {name: Nobody, team: {}}
stashes:
  rivals: {size: 2}
battle_entries:
  bait: {name: Bait, effect: Heals the user by 1 HP.}
  rest: {name: Rest, anyone: true, effect: Heals the user by 1 HP.}
"""
SCRIPTS = """script orders:
    order move tackle
    order item antidote
    order switch sprout
    order entry bait
    order move growl
    order item potion
    order switch pebble
    order entry rest
script fights:
    battle nobody
    battle tutor with nobody
    battle nobody from rivals
"""


def checked(folder, records, scripts=""):
    return check("tiny_game", [write_pack(folder, {"a.yaml": records, "a.story": scripts}, "tiny_game")])


def test_orders_that_cannot_be_followed_and_trainers_with_no_team_get_warnings(tmp_path):
    outcome = checked(tmp_path, TRAINERS, SCRIPTS)
    assert [(each.place.line, each.severity) for each in outcome.problems] == [(n, "warning") for n in (2, 3, 4, 5)]
    assert [each.place.line for each in check_scripts(outcome.content) if each.code == "bad-record"] == [11, 12]


def test_a_field_that_belongs_one_level_down_is_pointed_there(tmp_path):
    (problem,) = checked(tmp_path, "formats: {lesson: {name: Lesson, ai: hard}}").problems
    assert problem.hint == "It belongs under 'first_side' or 'second_side'."


@pytest.mark.parametrize("field", ["anyone: true", "advised: there is no weather"])
def test_an_entry_for_the_ai_must_take_the_turn(tmp_path, field):
    entry = f"{{name: Rest, {field}, takes_turn: false, effect: Heals the user by 1 HP.}}"
    (problem,) = checked(tmp_path, f"battle_entries: {{rest: {entry}}}").problems
    assert problem.message == "only a player can use an entry that does not take the turn"


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("battle_submenus: {kit: {name: Kit, shows: score}}", "a submenu shows only a value of the battle"),
        (
            "fields: {fog: {name: fog, group: room, favours: score}}",
            "only a side's flag can say whom a field favours",
        ),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused_for_the_battle_screen(tmp_path, record, message):
    (problem,) = checked(tmp_path, "values: {score: {}}\n" + record).problems
    assert problem.message == message


def test_a_submenu_or_a_field_that_names_an_unknown_value_is_an_ordinary_error(tmp_path):
    records = "battle_submenus: {a: {name: A, shows: nope}}\nfields: {b: {name: B, group: room, favours: nope}}"
    assert [each.code for each in checked(tmp_path, records).problems] == ["unknown-id"] * 2
