"""The bot's two styles, and what both do with evolution items, held items and lessons."""

import json

import pytest
import yaml

from tallgrass.game.loading import load
from tallgrass.model.ids import bare
from tallgrass.tools.playtest.bot import Bot
from tallgrass.tools.playtest.log import Log, RecordedGame
from tallgrass.tools.playtest.planner import graph_to_plan_on
from tallgrass.tools.playtest.styles import Style
from tests.games import ROOT, write_pack

MANUALS = ROOT / "mods/mechanics/move_manuals"
ENDING = "script ending:\n    if beat chief:\n        credits\n"
WILD = {"encounters": {"flurry": {"levels": [6, 6]}}}


def field(folder, opening, story=ENDING, chief=2, npcs=(), place=None, patch=None, **records):
    """The tiny game's field, with a leader of level `chief` before the credits."""
    team = {"one": {"creature": "pebble", "level": chief, "moves": ["tackle"]}}
    records["trainers"] = {"chief": {"name": "Chief", "look": "ranger", "rank": "leader", "team": team}}
    scripts = enumerate(("ending", *npcs))
    people = {name: {"at": [8 - 2 * index, 1], "look": "keeper", "script": name} for index, name in scripts}
    people["chief"] = {"at": [10, 3], "look": "ranger", "trainer": "chief", "sight": 0}
    records["patch"] = {
        "game": {"start": {"script": "begin"}},
        "maps": {"field": {"npcs": people, **(place or {})}},
        **(patch or {}),
    }
    begin = "script begin:\n" + "".join(f"    {line}\n" for line in opening)
    pack = write_pack(folder, {"records.yaml": yaml.safe_dump(records), "field.story": begin + story}, "tiny_game")
    manifest = pack / "pack.yaml"
    manifest.write_text(manifest.read_text(encoding="utf-8").replace("}", ", move_manuals: '*'}"), encoding="utf-8")
    return pack


def bot_for(pack, style):
    content = load("tiny_game", [MANUALS, pack])
    return Bot(Log(RecordedGame(content, 0, pack.parent / "home"), style), 0, graph_to_plan_on(content))


def play(pack, style):
    (bot := bot_for(pack, style)).play()
    assert bot.log.finished
    return bot.log, bot.log.game.overworld.world.progress


def names(ids):
    return {bare(each) for each in ids}


def test_only_the_thorough_bot_fights_a_trainer_who_is_not_in_the_way(run, tmp_path):
    packs = ("--game", "tiny_game", "--mod", MANUALS, "--mod", field(tmp_path, ["give creature crag level 20"]))
    thorough, hurried = (json.loads(run("playtest", *packs, "--json", "--style", each)[1]) for each in Style)
    assert (thorough["finished"], thorough["battles"], thorough["never_saw"]["trainers"]) == (True, 2, [])
    assert (hurried["finished"], hurried["battles"], hurried["never_saw"]["trainers"]) == (True, 1, ["rival"])
    assert [(each["attempts"], each["training_minutes"]) for each in hurried["leaders"]] == [(1, 0)]


def test_the_hurried_bot_trains_once_it_has_lost(tmp_path):
    log, _ = play(field(tmp_path, ["give creature sprout level 6"], chief=11, place=WILD), Style.HURRIED)
    (chief,) = log.leader_battles.values()
    assert chief.won
    assert chief.attempts > 1
    assert chief.training_minutes > 0
    assert chief.party_levels[0] > 6


@pytest.mark.parametrize("style", Style)
def test_only_the_hurried_bot_flees_a_wild_creature_that_it_does_not_need(tmp_path, style):
    bot = bot_for(field(tmp_path, ["give creature crag level 20"], place=WILD), style)
    bot.begin()
    party = bot.log.game.overworld.world.progress.party
    before = party[0].experience
    assert bot.navigator.walker.hunt()
    assert (party[0].experience == before) == (style is Style.HURRIED)


def test_the_hurried_bot_wins_a_wild_battle_that_the_story_needs(tmp_path):
    story = "script ending:\n    battle wild toadstool level 2\n    if won:\n        credits\n"
    log, _ = play(field(tmp_path, ["give creature crag level 20"], story), Style.HURRIED)
    assert log.battles == 1


@pytest.mark.parametrize("style", Style)
def test_it_uses_the_items_that_help_and_keeps_the_rest(tmp_path, style):
    items = {
        "burr": {"name": "Burr", "effect": "At the end of each turn, the holder loses 1/4 of its max HP."},
        "balm": {"name": "Balm", "effect": "At the end of each turn, heals the holder by 1/8 of its max HP."},
        "pass": {"like": "balm", "name": "Pass"},
        "jet_manual": {"like": "manual", "name": "Jet Manual", "values": {"teaches": "water_jet"}},
        "spore_manual": {"like": "manual", "name": "Spore Manual", "values": {"teaches": "spores"}},
    }
    opening = ["give creature flurry level 5", "give creature sprout level 6", "give item sun_stone"]
    story = "script ending:\n    if has item pass:\n        credits\n"
    _, progress = play(field(tmp_path, opening + [f"give item {each}" for each in items], story, items=items), style)
    party = {bare(each.species): each for each in progress.party}
    assert party.keys() == {"flurry", "bloom"}
    assert "water_jet" in names(party["flurry"].moves)
    assert (bare(party["bloom"].item), party["flurry"].item) == ("balm", None)
    assert names(progress.bag) == {"burr", "pass", "spore_manual"}


@pytest.mark.parametrize("style", Style)
def test_it_shops_for_a_stone_and_takes_each_pupil_to_a_tutor_before_a_leader(tmp_path, style):
    story = ENDING + "script teacher:\n    call tutor tutors 10\nscript seller:\n    shop sun_stone\n"
    opening = ["give money 5000", *(f"give creature {each} level 5" for each in ("toadstool", "flurry", "sprout"))]
    lessons = {"tutors": ["growl", "rock_throw"]}
    patch = {"creatures": {each: {"teachable": lessons} for each in ("flurry", "sprout", "bloom")}}
    _, progress = play(field(tmp_path, opening, story, npcs=("teacher", "seller"), patch=patch), style)
    assert {bare(each.species) for each in progress.party if "rock_throw" in names(each.moves)} == {"flurry", "bloom"}


@pytest.mark.parametrize(("needed", "left"), [(False, 2), (True, 1)])
def test_it_boards_a_creature_only_if_the_story_moves_on_by_that(tmp_path, needed, left):
    keeper = (
        "script keeper:\n    set met\n    pick creature\n    if creature.picked:\n        stash creature in kennel\n"
    )
    ending = f"script ending:\n    if met{' and boarded' * needed}:\n        credits\n"
    story = ending + keeper + "        set boarded\n" * needed
    opening = ["give creature crag level 20", "give creature sprout level 5"]
    pack = field(tmp_path, opening, story, npcs=("keeper",), stashes={"kennel": {"size": 1}})
    assert len(play(pack, Style.THOROUGH)[1].party) == left
