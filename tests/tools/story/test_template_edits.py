"""A selection of the edits; the benchmark `story_edits` tries them all, and plays the sound ones."""

import json
from pathlib import Path

import pytest

import tallgrass
from tallgrass.tools.story.checker import check_story
from tallgrass.tools.story.search import backward
from tests.tools.story import template_edits as edits
from tests.tools.story.template_edits import EDITS, edited, new_template

SELECTION = [
    "no_creature_for_the_last_battle",
    "baskets_behind_the_gate",
    "baskets_that_nobody_can_afford",
    "night_at_noon",
    "refill_that_never_heaps_up",
    "more_money_than_selling_brings",
    "too_few_baskets_to_fill_the_party",
    "strong_gift_behind_the_gate",
    "evolution_at_night_with_no_clock",
    "hook_for_a_species_that_is_never_wild",
    "counter_added_to_too_seldom",
    "elder_walked_there_step_by_step",
    "guard_who_comes_back_at_his_post",
    "watcher_who_is_never_turned_away",
    "walk_for_someone_who_has_left",
    "elder_who_steps_on_at_each_talk",
    "starter_that_is_needed_but_never_wild",
    "dialogue_that_hands_over_to_itself",
    "question_that_calls_itself",
    "entry_scripts_that_warp_back_and_forth",
    "hook_that_sets_itself_off",
    "watcher_who_sends_the_player_back_into_view",
    "loop_while_the_player_has_what_they_cannot_spend_there",
    "encounters_with_no_chance",
    "encounters_forbidden",
    "value_of_another_map",
    "foe_of_a_battle_that_is_over",
    "gift_that_leaves_no_room_for_a_catch",
    "catch_outside_a_wild_battle",
]


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    return new_template(tmp_path_factory.mktemp("template"))


def errors(content):
    return [each for each in check_story(content).problems if each.severity == "error"]


@pytest.mark.parametrize("name", SELECTION)
def test_an_edit_that_breaks_the_story_is_an_error_and_its_twin_is_none(template, tmp_path, name):
    code, changes = EDITS[name]
    assert code in {each.code for each in errors(edited(template, tmp_path / "broken", changes(False)))}
    assert errors(edited(template, tmp_path / "sound", changes(True))) == []


def test_an_endless_dialogue_is_one_error_at_its_handover_with_the_way_there(template, tmp_path):
    (problem,) = errors(
        edited(template, tmp_path / "g", [edits.script("bore", 'say "Hm?"', "then bore"), edits.elder("call bore")])
    )
    line = Path(problem.place.file).read_text(encoding="utf-8").split("\n")[problem.place.line - 1]
    assert (problem.code, line.strip(), problem.hint) == (
        "endless-script",
        "then bore",
        "Steps: talk to elder at [8, 6].",
    )


def test_what_the_ending_rests_on_is_a_note_in_text_in_json_and_in_python(template, tmp_path, run):
    edited(
        template,
        folder := tmp_path / "g",
        [edits.gate("money >= 120"), edits.elder("if party.level > 7:", '    say "Big!"')],
    )
    status, out, _ = run("check", "--story", "--game", folder)
    notes = [line for line in out.splitlines() if ": note: " in line]
    assert (status, out.splitlines()[-1]) == (0, "0 errors, 0 warnings.")
    assert any("hill.yaml" in note and "the player's money" in note for note in notes)
    assert not any("party.level" in note for note in notes)
    assumed = json.loads(run("check", "--story", "--json", "--game", folder)[1])["assumptions"]
    assert ["{file}:{line}:{column}: note: {message}".format(**each) for each in assumed] == notes
    assert list(map(str, tallgrass.check(folder, story=True, notes=True))) == notes


def test_a_counter_that_climbs_too_far_to_follow_is_assumed(template, tmp_path, monkeypatch):
    content = edited(template, tmp_path / "g", [edits.elder("add fame"), edits.gate("fame >= 90")])

    def assumes_fame():
        findings = check_story(content)
        assert findings.problems == []
        return any("'fame'" in each.wording for each in findings.assumptions)

    assert not assumes_fame()
    monkeypatch.setattr(backward, "MOST_ROUNDS", 50)
    assert assumes_fame()


@pytest.mark.parametrize(
    ("edit", "named"),
    [(edits.gate("night"), ["until: made_a_catch and (night)"]), (edits.first_in("ending", "end"), [])],
)
def test_with_no_ending_a_gate_that_never_opens_is_named_at_its_condition(template, tmp_path, edit, named):
    problems = check_story(edited(template, tmp_path / "g", [edit])).problems
    places = [each.place for each in problems if each.message == "the gate 'top_gate' never opens"]
    assert [Path(file).read_text(encoding="utf-8").split("\n")[line - 1].strip() for file, line, _ in places] == named
