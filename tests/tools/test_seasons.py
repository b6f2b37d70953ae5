"""The story checker and the bot on a route that needs each season of the `seasons` pack in turn."""

import pytest

from tallgrass.game.loading import load
from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tallgrass.tools.story.graph import graph
from tallgrass.tools.story.graph.dials import dials_of
from tests.games import ROOT, write_pack

BED = ROOT / "mods/mechanics/seasons/tests"


def errors(*mods):
    return [each.code for each in check_story(load("tiny_game", mods)).problems if each.severity == "error"]


def test_the_bot_rings_again_where_a_season_has_worn_off_on_its_way(tmp_path):
    assert playtest(load("tiny_game", [BED]), 0, tmp_path).finished


PLAIN = "maps:\n  plain:\n    name: Plain\n    legend: {g: grass}\n    grid: |\n" + f"      {'g' * 40}\n" * 40


def large_valley(folder, patch=""):
    """With a map that makes the world too large for the season to be followed from step to step."""
    files = {"plain.yaml": PLAIN} | ({"patch.yaml": f"patch: {patch}"} if patch else {})
    return BED, write_pack(folder, files, "seasons_tests: '*', seasons")


@pytest.mark.parametrize(
    ("patch", "found"),
    [
        ("", []),
        ("{screens: {chimes: {rows: {autumn: {when: badges > 0}}}}}", ["no-ending"]),
        # The vine is reached only from a thicket, and no season opens both.
        ("{maps: {valley: {stamps: {foot: {at: [25, 4], grid: x}}}}}", ["no-ending"]),
    ],
)
def test_a_large_world_takes_the_season_to_be_any_one_that_the_menu_offers(tmp_path, patch, found):
    mods = large_valley(tmp_path, patch)
    assert dials_of(load("tiny_game", mods))
    small = [write_pack(tmp_path, f"patch: {patch}", "seasons_tests: '*', seasons", "small")] if patch else []
    assert errors(*mods) == errors(BED, *small) == found


def test_the_bot_rings_what_its_plan_needs_in_a_large_world(tmp_path):
    assert playtest(load("tiny_game", large_valley(tmp_path)), 0, tmp_path).finished


def test_guards_are_simplified_without_changing_what_the_player_can_do(tmp_path, monkeypatch):
    def explored():
        story = graph.graph_of(content)
        found, asked = [story.start], sum(story.logic.support(each.guard).bit_count() for each in story.all_edges())
        seen = set(found)
        for number, state in found:
            onward = {
                (each.target, each.after(state)) for each in story.edges[number] if not each.test or each.test(state)
            }
            found += onward - seen
            seen |= onward
        return seen, asked

    content = load("tiny_game", large_valley(tmp_path))
    states, asked = explored()
    monkeypatch.setattr(graph, "simplify_guards", lambda _: None)
    all_states, all_asked = explored()
    assert states == all_states
    assert asked < all_asked
