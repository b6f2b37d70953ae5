"""The bells turn their regions, and change neither where the player can go nor what can be caught."""

import pytest

from tallgrass.model.ids import bare
from tallgrass.state.progress import Progress
from tallgrass.story.conditions import holds
from tallgrass.story.context import ScriptContext
from tallgrass.story.ground import board_now, record_now
from tests.games import CAMPAIGN, content_of

REGIONS = {
    "honey": {"home_town", "thimble_meadow", "glimmer_hollow", "honeywick"},
    "tide": {"hushwood", "maze_hedges", "maze_court", "port_marl", "gullstrand"},
    "candle": {"candlefen"},
    "spark": {"tarry_locks", "brassbridge"},
    "page": {"tarry_locks", "brassbridge"},
    "slate": {"hoppers_holloway", "deepdelve"},
    "glass": {"pendle_incline", "kiln_slopes"},
    "frost": {"high_summering", "rimeside", "winters_keep"},
}


@pytest.fixture
def content():
    return content_of(CAMPAIGN)


def after(content, chimes=(), flags=()):
    progress = Progress("", content.start, None)
    progress.badges |= {f"base_game:{each}_chime" for each in chimes}
    progress.flags |= {f"base_game:{each}": 1 for each in flags}
    return ScriptContext(content, progress)


@pytest.mark.parametrize("chime", REGIONS)
def test_a_bell_changes_the_look_sound_and_wildlife_of_its_own_region_alone(content, chime):
    def wild(context, full):
        rows = content.maps[full].encounters.items()
        return {creature for creature, row in rows if not row.when or holds(row.when.tree, context)}

    before, later = after(content), after(content, [chime])
    for field in ("palette", "weather", "music"):
        then, now = (
            {full: getattr(record_now(each, full), field) for full in content.maps} for each in (before, later)
        )
        assert {bare(full) for full in now if now[full] != then[full]} == REGIONS[chime], field
    assert [
        name for name in REGIONS[chime] if wild(later, f"base_game:{name}") == wild(before, f"base_game:{name}")
    ] == []


def test_the_year_bell_turns_every_map(content):
    before, later = after(content), after(content, REGIONS, ["summit_tuesday_asleep"])
    assert [full for full in content.maps if not record_now(later, full).palette] == []
    assert record_now(before, "base_game:home_town").palette is None


@pytest.mark.parametrize("season", ["spring", "summer", "autumn", "winter"])
def test_a_rung_season_shows_on_every_map_whatever_the_year_has_come_to(content, season):
    context = after(content, REGIONS, ["year_turned"])
    context.progress.flags["seasons:season"] = season
    for full, board in content.boards.items():
        record = record_now(context, full)
        palette = content.records["palettes"][record.palette].over or record.palette
        assert bare(palette) == (season if board.under_sky else f"{season}_inside"), full
        assert (bare(record.weather) == f"{season}_air") == board.under_sky, full


def test_no_stage_changes_where_anyone_can_walk(content):
    context = after(content, REGIONS, ["year_turned"])
    shared = content.records["map_states"]
    boards = [board_now(context, full) for full in content.maps]
    assert [
        each.changes[index].name for each in boards for index in each.ruling if each.changes[index].name in shared
    ] == []


def test_no_creature_leaves_the_country_as_the_year_turns(content):
    def wild(context):
        rows = (row for each in content.maps.values() for row in each.encounters.items())
        return {creature for creature, row in rows if not row.when or holds(row.when.tree, context)}

    assert wild(after(content)) <= wild(after(content, REGIONS)) <= wild(after(content, REGIONS, ["year_turned"]))
