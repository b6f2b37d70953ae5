"""Scripts and hooks neither copy nor lose a creature or its item."""

import pytest

from tests.world.tiny import TinyPlayer, load_tiny

RECORDS = """
stashes:
  pen: {size: 5}
attributes:
  coat: {name: Coat, kind: choice, options: {plain: {name: Plain}, gold: {name: Gold, weight: 0}}}
specs:
  laden: {creature: sprout, level: 5, item: berry}
hooks:
  made: {on: creature_made, script: made}
  joined: {on: creature_joined, when: confiscating, script: confiscate}
"""
STORY = """
script made:
    if stashing:
        stash creature in pen
    if storing:
        let new = creature
        store creature
        fetch creature
    if stashing_another:
        make creature flurry level 3
        stash creature in pen
    if counting:
        for creature in party:
            add creature.greeted
    if sending_away:
        find creature where creature is flurry
        store creature
    if looking_away:
        change creature.level to 9
        find creature
script confiscate:
    take creature
script gift:
    give creature laden
script give_twice:
    make creature laden
    let new = creature
    give creature
    give creature
script swap:
    trade flurry for laden
script give_flurry:
    give creature flurry level 5
script breed:
    make creature sprout level 5
    change creature.coat to gold
    let parent = creature
    make creature sprout level 1
    inherit coat from parent
    give creature
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load_tiny(tmp_path_factory.mktemp("identity"), RECORDS, STORY)


@pytest.fixture
def player(content, home):
    return TinyPlayer(content, home).begin("Mo")


def with_flag(player, name):
    player.progress.flags[f"trial:{name}"] = 1
    return player


def kept(player):
    """The species in the party, in storage and in each stash."""
    return [[player.content.short(each.species) for each in team] for team in player.progress.teams]


@pytest.mark.parametrize("flag", ["stashing", "storing"])
def test_a_hook_cannot_keep_the_creature_that_is_being_made(player, flag):
    assert kept(with_flag(player, flag).run("gift")) == [["pebble", "sprout"], []]


def test_a_hook_can_keep_another_creature_that_it_makes(player):
    assert kept(with_flag(player, "stashing_another").run("gift")) == [["pebble", "sprout"], [], ["flurry"]]


def test_a_hook_that_turns_to_another_creature_keeps_its_changes_to_the_new_one(player):
    assert with_flag(player, "looking_away").run("gift").progress.party[1].level == 9


def test_a_creature_that_a_hook_took_does_not_come_back_with_its_item(player):
    progress = with_flag(player, "confiscating").run("give_twice").progress
    assert (kept(player), progress.bag["tiny_game:berry"]) == ([["pebble"], []], 1)


@pytest.mark.parametrize("flag", ["counting", "sending_away"])
def test_a_trade_takes_the_creature_that_a_hook_has_changed_or_moved(player, flag):
    with_flag(player.run("give_flurry"), flag).run("swap").pick_member(1)
    player.listen()
    assert kept(player) == [["pebble", "sprout"], []]


def test_a_creature_inherits_from_a_parent_that_is_nobodys(player):
    assert player.run("breed").progress.party[1].attributes["trial:coat"] == "trial:gold"
