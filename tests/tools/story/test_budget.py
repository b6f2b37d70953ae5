"""What the story checker does when a story costs too much to follow, and which scripts it expects to run."""

import pytest

from tallgrass.game.loading import load
from tallgrass.tools.story.checker import check_story, solutions
from tallgrass.tools.story.graph import budget
from tallgrass.tools.story.graph.budget import Budget, OverBudget
from tallgrass.tools.story.graph.graph import graph_of
from tallgrass.tools.story.search.backward import winnable_states
from tallgrass.tools.story.states.facts import Fact
from tests.tools.story.tiny_stories import story_pack, tiny_story


def timed_gate(folder, steps, values):
    text = f"script host:\n    set left {steps}\nscript tick:\n    subtract left\n    if left == 0:\n        clear open"
    text += "\nscript lever:\n    if left > 0:\n        set open"
    records = {"values": values, "hooks": {"tick": {"on": "step", "when": "open", "script": "tick"}}}
    return tiny_story(folder, text, "open", ["host", "lever"], records)


@pytest.mark.parametrize("values", [{}, {"left": {"most": 500}}])
def test_a_long_counter_of_steps_is_assumed_with_a_note(tmp_path, values):
    problems, assumptions, _ = check_story(timed_gate(tmp_path, 500, values))
    assert [each for each in problems if each.severity == "error"] == []
    assert any("left' can be what is needed" in each.wording for each in assumptions)
    assert any("tick' runs no more often" in each.wording for each in assumptions)


def test_a_short_counter_of_steps_is_followed(tmp_path):
    last = solutions(timed_gate(tmp_path, 3, {"left": {"most": 500}}))[-1]
    assert not last.winnable.has(*last.graph.start)


def test_a_search_spends_from_the_budget_of_its_graph(tmp_path, monkeypatch):
    graph = graph_of(tiny_story(tmp_path, "script host:\n    add n", "n >= 40", ["host"]))
    monkeypatch.setattr(budget, "MOST_WORK", 5000)
    graph.budget = Budget()
    with pytest.raises(OverBudget):
        winnable_states(graph)


def test_closer_looks_cannot_together_spend_more_than_the_budget_that_they_share():
    shared, work = Budget(), budget.MOST_WORK // 3
    shared.part().spend(work)
    with pytest.raises(OverBudget):
        shared.part().spend(work + 9)


def test_a_line_that_costs_too_much_to_search_for_is_not_called_unreachable(tmp_path, monkeypatch):
    text = 'script host:\n    set open\n    if not open:\n        say "Never."'
    content = tiny_story(tmp_path, text, "open", ["host"])

    def told():
        problems = (each for each in check_story(content).problems if each.place.file.startswith(str(tmp_path)))
        return [(each.code, each.severity) for each in problems]

    assert told() == [("unreachable", "warning")]
    monkeypatch.setattr(Budget, "part", lambda *_: Budget(1))
    assert told() == [("story-budget", "warning")]


def test_the_steps_to_a_dead_end_say_where_a_hook_sends_the_player(tmp_path):
    records = {"hooks": {"jail": {"on": "step", "when": "wanted", "script": "jail"}}}
    text = "script host:\n    set wanted\nscript jail:\n    clear wanted\n    set known\n    warp room at start"
    text += "\nscript guard:\n    if known:\n        set shut"
    problems = check_story(tiny_story(tmp_path, text, "not shut", ["host", "guard"], records)).problems
    (steps,) = (each.hint for each in problems if each.code == "dead-end")
    assert "be sent to Room; talk to guard" in steps


def test_taking_all_of_an_item_leaves_none_and_does_not_raise_its_cap(tmp_path):
    text = "script host:\n    give item sun_stone 9\nscript guard:\n    take item sun_stone 9999\n"
    text += "    if has item sun_stone:\n        set open"
    stone = Fact("item", "tiny_game:sun_stone")
    graph = graph_of(tiny_story(tmp_path, text, "open", ["host", "guard"]), frozenset({stone}))
    assert graph.tracking.limits[stone] < 100
    assert not winnable_states(graph).has(*graph.start)


def test_only_a_script_that_the_game_should_start_is_missed_and_at_its_header(tmp_path):
    text = """script host:
    spawn chosen ahead
script put_away:
    remove entity
script forgotten:
    say "Nobody hears this."
"""
    records = {
        "values": {"chosen": {"holds": "prefabs", "start": "pot"}},
        "prefabs": {"pot": {"body": True, "talk": {"script": "put_away"}}},
    }
    library = tmp_path / "library"
    library.mkdir()
    (library / "pack.yaml").write_text("{id: library, name: Library, version: 1.0.0}", encoding="utf-8")
    (library / "offer.story").write_text('script offered:\n    say "Hello."\n', encoding="utf-8")
    content = load("tiny_game", [story_pack(tmp_path, text, "badges == 0", ["host"], records), library])
    missed = (each for each in check_story(content).problems if each.place.file.startswith(str(tmp_path)))
    assert [(each.message, each.place.line) for each in missed] == [("the script 'trial:forgotten' never runs", 5)]
