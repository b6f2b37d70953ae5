"""The bells turn their regions, and change neither where the player can go nor what can be caught."""

import pytest

from tallgrass.model.ids import bare
from tallgrass.state.progress import Progress
from tallgrass.story.conditions import holds
from tallgrass.story.context import ScriptContext
from tallgrass.story.ground import board_now, record_now
from tests.games import CAMPAIGN, content_of

REGIONS = {
    "honey": {"home_town", "thimble_meadow", "honeywick"},
    "tide": {"hushwood", "port_marl", "gullstrand"},
    "candle": {"candlefen"},
    "spark": {"brassbridge"},
    "page": {"brassbridge"},
    "slate": {"deepdelve"},
    "glass": {"kiln_slopes"},
    "frost": {"rimeside"},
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
def test_a_bell_changes_the_air_of_its_own_region_alone(content, chime):
    context = after(content, [chime])
    changed = {bare(full) for full, each in content.maps.items() if record_now(context, full).weather != each.weather}
    assert changed == REGIONS[chime]


def test_the_year_bell_leaves_nothing_of_summer_under_the_sky(content):
    context = after(content, REGIONS, ["summit_tuesday_asleep"])
    for full in (full for full, board in content.boards.items() if board.under_sky):
        board = board_now(context, full)
        shown = {each for y in range(board.height) for each in board.cells[y]} | {each for _, each in board.props}
        names = set(map(bare, shown))
        assert any(each.startswith(("autumn_", "new_snow")) for each in names), full
        assert not [each for each in names if each.startswith(("turning_", "blossom_", "flowers_"))], full


def test_no_stage_changes_where_anyone_can_walk(content):
    shared = content.records["map_states"]
    changes = [each for board in content.boards.values() for each in board.changes if each.name in shared]
    assert changes
    assert [each.name for each in changes if each.affects_walking] == []


def test_no_creature_leaves_the_country_as_the_year_turns(content):
    def wild(context):
        rows = (row for each in content.maps.values() for row in each.encounters.items())
        return {creature for creature, row in rows if not row.when or holds(row.when.tree, context)}

    assert wild(after(content)) <= wild(after(content, REGIONS)) <= wild(after(content, REGIONS, ["year_turned"]))
