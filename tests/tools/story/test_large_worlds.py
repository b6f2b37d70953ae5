"""The shortcuts that a large world takes, forced on small ones and compared with the exact answer."""

import pytest

from tallgrass.tools.story.checker import check_story
from tallgrass.tools.story.graph.certainties import simplify_guards
from tallgrass.tools.story.graph.graph import graph_of
from tallgrass.tools.story.search.errands import errands_of
from tallgrass.tools.story.states import tracking
from tests.tools.story.random_worlds import random_world
from tests.tools.story.tiny_stories import tiny_story

AMBUSH = """
script host:
    warp cell at door
    heal
    battle wild flurry level 5
    set cleared
script guard:
    if cleared:
        warp room at start
"""
CELL = {
    "name": "Cell",
    "legend": {".": "grass"},
    "grid": "...\n...",
    "spots": {"door": [0, 0]},
    "npcs": {"guard": {"at": [2, 0], "script": "guard", "look": "keeper"}},
}


def explored(graph):
    found, seen = [graph.start], {graph.start}
    for number, state in found:
        onward = {(each.target, each.after(state)) for each in graph.edges[number] if not each.test or each.test(state)}
        found += onward - seen
        seen |= onward
    return seen


def ambush(folder, text=AMBUSH):
    return tiny_story(folder, text, "cleared", ["host"], {"maps": {"cell": CELL}})


def test_what_is_certain_allows_for_waking_at_a_healer(tmp_path):
    graph = graph_of(ambush(tmp_path))
    exact = explored(graph)
    simplify_guards(graph)
    assert explored(graph) == exact


@pytest.mark.parametrize(("text", "errors"), [(AMBUSH, ["dead-end"]), (AMBUSH.replace("    heal\n", ""), [])])
def test_one_search_for_every_fault_finds_what_separate_ones_do(tmp_path, monkeypatch, text, errors):
    content = ambush(tmp_path, text)
    exact = check_story(content)
    monkeypatch.setattr(tracking, "MOST_COUNTED_TILES", 1)
    assert check_story(content) == exact
    assert [each.code for each in exact.problems if each.severity == "error"] == errors


@pytest.mark.parametrize("seed", range(4))
def test_stepping_over_errands_changes_no_finding(tmp_path, monkeypatch, seed):
    def found():
        problems, assumptions, _ = check_story(content)
        return {(each.code, each.place) for each in problems}, assumptions

    content = random_world(tmp_path, seed)
    assert errands_of(graph_of(content))
    exact = found()
    monkeypatch.setattr(tracking, "MOST_COUNTED_TILES", 1)
    assert found() == exact
