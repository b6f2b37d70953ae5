"""The base game's size, and that nothing in it is defined but never offered. Reachability is `check --story`'s job."""

from collections import Counter

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.game.loading import check
from tallgrass.model.ids import owner
from tests.games import CAMPAIGN, content_of

MAIN_QUESTS = {f"base_game:chapter_{each}" for each in ("one", "two", "three", "four", "five")} | {"base_game:finale"}


@pytest.fixture
def content():
    return content_of(CAMPAIGN)


@pytest.fixture
def regions(content):
    """A dungeon's floors, on which a season lasts, and the frost fair are compact on purpose."""
    fair = ("base_game:frost_fair", "base_game:long_mere")
    wild = {full: each for full, each in content.maps.items() if each.encounters and full not in fair}
    return {full: each for full, each in wild.items() if not each.values.get("seasons:keeps_season")}


def steps(content, *ops):
    """Of written scripts, and of those that NPCs, trainers and pick-ups stand for."""
    scripts = content.all_scripts()
    return [step for script in scripts for step in script.walk() if step.op in ops]


def named(content, argument, *ops):
    """The ids that lines name outright, rather than work out in play."""
    return {step[argument] for step in steps(content, *ops) if isinstance(step[argument], str)}


def own(ids):
    """A required pack may offer more than the game uses."""
    return {full for full in ids if owner(full) == "base_game"}


def obtainable_items(content):
    sold = {item for step in steps(content, "shop") for item in step["items"]}
    sold |= {item for shop in named(content, "shop", "open shop") for item in content.records["shops"][shop].stock}
    held = (value for each in content.entities.values() for spec in each.values() for value in spec.values.values())
    return named(content, "item", "give item") | sold | (set(held) & set(content.items))


def obtainable_creatures(content):
    """Starters do not count, since one playthrough has only one of them."""
    found = {creature for each in content.maps.values() for creature in each.encounters}
    found |= named(content, "creature", "give creature", "trade")
    found |= {step["creature"] for step in steps(content, "battle wild") if not step["no_catch"]}
    found = {content.specs[each].creature if each in content.specs else each for each in found - {None}}
    items, creatures = obtainable_items(content), list(found)
    for creature in creatures:
        ways = content.creatures[creature].evolutions.values()
        creatures += {way.into for way in ways if way.item is None or way.item in items} - set(creatures)
    return set(creatures)


def leaders(content):
    """The trainers who are battled in a script that gives a badge."""
    scripts = [list(script.walk()) for script in content.scripts.values()]
    with_badge = [script for script in scripts if any(step.op == "give badge" for step in script)]
    return {step["trainer"] for script in with_badge for step in script if step.op == "battle"}


def test_all_100_creatures_can_be_obtained_with_any_starter(content):
    assert obtainable_creatures(content) == set(content.creatures)
    assert len(content.creatures) == 100


def test_all_520_moves_are_learnt_by_obtainable_creatures(content):
    learnsets = [content.creatures[each].learnset for each in obtainable_creatures(content)]
    learnt = {move for learnset in learnsets for moves in learnset.values() for move in moves}
    learnt |= {move for each in content.move_lists.values() for move in each.everyone}
    assert learnt == set(content.moves) - {content.rules.fallback_move}
    assert len(learnt) >= 520


def test_every_item_is_found_given_or_sold(content):
    assert own(obtainable_items(content)) == own(content.items)


def test_every_stone_is_on_sale_so_that_none_runs_out(content):
    stones = {way.item for each in content.creatures.values() for way in each.evolutions.values() if way.item}
    assert stones <= {item for step in steps(content, "shop") for item in step["items"]}


def test_the_regions_are_several_screens_large_with_people_secrets_and_grass(content, regions):
    assert len(regions) >= 18
    for full, region in regions.items():
        board = content.boards[full]
        assert board.width >= 40, full
        assert board.height >= 30, full
        assert board.has_grass(), full
        assert region.music, full
        assert sum(bool(npc.look or npc.trainer) for npc in region.npcs.values()) >= 5, full
        assert any(pickup.hidden for pickup in region.pickups.values()), full
    assert len({frozenset(region.encounters) for region in regions.values()}) == len(regions)


def test_every_region_keeps_two_free_spots_for_other_packs(content, regions):
    for full in regions:
        board = content.boards[full]
        seat, front = board.spots["base_game:visitor"], board.spots["base_game:visitor_front"]
        assert abs(seat.x - front.x) + abs(seat.y - front.y) == 1, full
        for tile in (seat, front):
            assert board.walkable(tile), full
            assert tile not in {*board.posts.values(), *board.warps}, full
            assert not board.sensors_at(tile), full


def test_no_gate_is_an_unseen_wall(content):
    for full, place in content.maps.items():
        for name, gate in place.gates.items():
            assert content.terrains[gate.terrain].sprites, (full, name)


def test_eight_leaders_each_have_a_plan(content):
    assert len(leaders(content)) == len(content.badges) == 8
    for full in leaders(content):
        leader = content.trainers[full]
        assert leader.rank == "leader", full
        assert leader.tactics, full
        assert all(member.moves and member.item for member in leader.team.values()), full


def test_sixty_other_trainers_span_the_ai_levels_and_all_can_be_battled(content):
    drawn = {full for full, each in content.trainers.items() if "battle_tower:first_round" in each.values}
    assert named(content, "trainer", "battle") | drawn == set(content.trainers)
    others = [each for full, each in content.trainers.items() if full not in leaders(content)]
    assert len(others) >= 60
    assert {each.ai for each in others} == set(LEVELS) - {"random"}
    assert sum(each.double for each in others) >= 10


def test_no_two_trainers_share_a_name_unless_they_are_one_person(content):
    names = Counter(each.name for each in content.trainers.values())
    assert {name for name, count in names.items() if count > 1} == {"Pim", "Captain Corin", "Hester Vane"}


def test_the_story_has_over_50_flags_and_six_side_quests_that_end(content):
    assert len(content.flags) > 50
    assert set(content.records["quests"]) >= MAIN_QUESTS
    assert len(set(content.records["quests"]) - MAIN_QUESTS) >= 6
    assert all(quest.done for quest in content.records["quests"].values())


def test_there_are_12000_words_of_dialogue(content):
    assert sum(len(text.split()) for text in {step["text"] for step in steps(content, "say")}) >= 12_000


def test_the_bundled_mods_load_together_with_no_warning_and_hard_mode_strengthens_every_leader(content):
    outcome = check(CAMPAIGN, ("hard_mode", "lily_pond", "new_element"))
    assert outcome.problems == []
    hard = outcome.content
    for full in leaders(content):
        before, after = content.trainers[full], hard.trainers[full]
        levels = [member.level for member in before.team.values()]
        assert len(after.team) > len(before.team), full
        assert all(after.team[key].level > member.level for key, member in before.team.items()), full
        assert min(member.level for member in after.team.values()) > min(levels), full
        assert sum(after.items.values()) > sum(before.items.values()), full


def test_the_credits_have_a_track_of_their_own(content):
    tracks = list(content.setup.music.values())
    assert tracks.count(content.setup.music["credits"]) == 1
