"""The story checker and the bot on a route that needs each season of the `seasons` pack in turn."""

from tallgrass.game.loading import load
from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tests.games import ROOT, write_pack

BED = ROOT / "mods/mechanics/seasons/tests"


def errors(*mods):
    return [each.code for each in check_story(load("tiny_game", mods)).problems if each.severity == "error"]


def test_the_valley_can_be_finished_but_not_without_one_of_its_seasons(tmp_path):
    assert errors(BED) == []
    never = "patch: {screens: {chimes: {rows: {autumn: {when: badges > 0}}}}}"
    assert errors(BED, write_pack(tmp_path, {"never.yaml": never}, "seasons")) == ["no-ending"]


def test_the_bot_rings_again_where_a_season_has_worn_off_on_its_way(tmp_path):
    assert playtest(load("tiny_game", [BED]), 0, tmp_path).finished
