import json
import re
from pathlib import Path

import pytest

from tallgrass.game.loading import load
from tallgrass.tools.playtest.bot import Bot
from tallgrass.tools.playtest.log import Log, RecordedGame
from tallgrass.tools.story.checker import check_story, solutions
from tallgrass.tools.story.diagram import diagram
from tallgrass.tools.story.graph import budget
from tallgrass.tools.story.static.script_checks import check_scripts
from tests.games import LILY_POND, content_of
from tests.tools.story.random_worlds import BruteForce, midgame_verdicts, random_world, verdicts
from tests.tools.story.side_quests import town_of_quests
from tests.world.yard import LEGEND, yard_pack

ROOM = "\n".join(["....T.."] * 3 + ["......."] + ["....T.."] * 2)
"""The only way east is through [4, 3]."""
ENDING = "script ending:\n    credits\n"
ISLE = {"name": "Isle", "legend": LEGEND, "grid": "...\n...", "spots": {"shore": [0, 0]}}


def story(folder, text="", npcs=None, grid=ROOM, **fields):
    people = {"ending": {"at": [6, 0], "look": "kid", "script": "ending"}, **(npcs or {})}
    return load(mods=[yard_pack(folder, grid, ENDING + text, npcs=people, **fields)])


def faults(content):
    """Those of the pack under test, each with the line that it points at."""
    found = [*check_scripts(content), *check_story(content).problems]
    own = [each for each in found if "trial" in each.place.file or each.severity == "error"]
    return [
        (each.code, Path(each.place.file).read_text(encoding="utf-8").split("\n")[each.place.line - 1].strip())
        for each in own
    ]


def giver(script, at=(0, 0)):
    return {script: {"at": list(at), "look": "kid", "script": script}}


def gate(until):
    return {"bar": {"at": [4, 3], "terrain": "gate", "until": until}}


def one_way_trip(mended):
    isle = ISLE | ({"warps": {"back": {"at": [2, 1], "to": "yard", "spot": "start"}}} if mended else {})
    return {
        "text": "script ferry:\n    warp isle at shore\n",
        "npcs": giver("ferry"),
        "records": {"maps": {"isle": isle}},
    }


def travel_home(mended):
    return one_way_trip(False) | {"records": {"maps": {"isle": ISLE | {"fast_travel": mended}}}, "landing": "start"}


def spent_key(mended):
    text = "script smith:\n    if not given:\n        set given\n        give item raft\n"
    text += "script beggar:\n    take item raft\n" + "    clear given\n" * mended
    return {"text": text, "npcs": giver("smith") | giver("beggar", (2, 0)), "gates": gate("has item raft")}


def closing_choice(mended):
    text = 'script guard:\n    choose:\n        "Flatter":\n            clear offended\n'
    text += '        "Insult":\n            set offended\n'
    text = text if mended else text.replace("clear offended", "end")
    return {"text": text, "npcs": giver("guard"), "gates": gate("not offended")}


def ledge(mended):
    return {"grid": ROOM + "\nvvv" + "T."[mended] + "TTT\n....TTT"}


def lost_battle(mended):
    lines = ["set met", "battle rival", "set open"]
    lines = lines[1:] + lines[:1] if mended else lines
    text = "script rival:\n    if not met:\n" + "".join(f"        {line}\n" for line in lines)
    return {"text": text, "npcs": giver("rival"), "gates": gate("open")}


def losing_is_no_way_out(mended):
    isle = ISLE | {"grid": ",,,\n,,,", "encounters": {"thimbit": {"levels": [2, 2]}}}
    isle |= {"warps": {"back": {"at": [2, 1], "to": "yard", "spot": "start"}}} if mended else {}
    return one_way_trip(False) | {"records": {"maps": {"isle": isle}}}


def spent_tokens(mended):
    text = f"script purse:\n    if not paid:\n        set paid\n        add tokens {2 + mended}\n"
    text += "script fair:\n    if tokens and not played:\n        set played\n        subtract tokens\n"
    return {"text": text, "npcs": giver("purse") | giver("fair", (2, 0)), "gates": gate("tokens >= 2")}


DEAD_ENDS = {
    one_way_trip: "warp isle at shore",
    travel_home: "warp isle at shore",
    spent_key: "take item raft",
    closing_choice: "set offended",
    ledge: "grid:",
    lost_battle: "battle rival",
    losing_is_no_way_out: "warp isle at shore",
    spent_tokens: "set played",
}


@pytest.mark.parametrize("plant", DEAD_ENDS)
def test_a_planted_dead_end_is_caught_at_its_line_and_its_mended_twin_passes(tmp_path, plant):
    ((code, line),) = faults(story(tmp_path / "broken", **plant(False)))
    assert (code, line.startswith(DEAD_ENDS[plant])) == ("dead-end", True), line
    assert faults(story(tmp_path / "mended", **plant(True))) == []


@pytest.mark.parametrize(("side", "is_open"), [("right", False), ("up", True)])
def test_a_wall_across_the_only_way_shuts_off_the_ending(tmp_path, side, is_open):
    records = {"terrains": {"rail": {"like": "grass", "walls": [side]}}}
    content = story(tmp_path, grid=ROOM.replace(".......", "....|.."), legend=LEGEND | {"|": "rail"}, records=records)
    assert (faults(content) == []) == is_open


def test_the_steps_are_few_and_in_order(tmp_path):
    (problem,) = (
        each for each in check_story(story(tmp_path, **spent_key(False))).problems if each.severity == "error"
    )
    assert problem.hint == "Steps: talk to smith at [0, 0]; talk to beggar at [2, 0]."


def test_an_ending_behind_a_misspelt_flag_cannot_be_reached(tmp_path):
    def twin(flag):
        return story(tmp_path / flag, "script lever:\n    set opened\n", giver("lever"), gates=gate(flag))

    assert {code for code, _ in faults(twin("opend"))} == {"no-ending", "unset-flag", "unread-flag", "unreachable"}
    assert "Did you mean 'trial:opened'?" in [each.hint for each in check_scripts(twin("opend"))]
    assert faults(twin("opened")) == []


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"records": {"maps": {"isle": ISLE}}}, "isle:"),
        ({"npcs": {"hermit": {"at": [0, 0], "look": "kid", "dialogue": "Hm.", "when": "badges >= 2"}}}, "hermit:"),
        ({"text": 'script orphan:\n    say "Hello?"\n'}, "script orphan:"),
        ({"text": 'script a:\n    set x\n    if not x:\n        say "Never."\n', "npcs": giver("a")}, 'say "Never."'),
    ],
)
def test_what_nobody_can_reach_is_one_warning(tmp_path, fields, line):
    assert faults(story(tmp_path, **fields)) == [("unreachable", line)]


def test_a_creature_is_obtainable_by_a_gift_and_then_by_evolving(tmp_path):
    grub = {"like": "thimbit", "evolutions": {"up": {"into": "moth", "level": 9}}}
    records = {"creatures": {"grub": grub, "moth": {"like": "thimbit"}}}
    assert faults(story(tmp_path / "a", records=records)) == [("unobtainable", "grub:"), ("unobtainable", "moth:")]
    assert (
        faults(story(tmp_path / "b", "script a:\n    give creature grub level 5\n", giver("a"), records=records)) == []
    )


def test_a_guard_who_is_walked_aside_lets_the_player_by_and_one_who_walks_back_does_not(tmp_path):
    def guard(*lines):
        text = "script guard:\n" + "".join(f"    walk guard {line}\n" for line in lines)
        return [code for code, _ in faults(story(tmp_path / str(len(lines)), text, giver("guard", (4, 3))))]

    assert "no-ending" not in guard("right 2")
    assert "no-ending" in guard("right 2", "left 2")


def test_a_search_that_runs_out_of_budget_is_no_pass(run, monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK", 50_000)
    status, out, _ = run("check", "--story", "--json")
    assert (status, json.loads(out)["ok"]) == (1, False)
    assert [each["code"] for each in json.loads(out)["problems"]] == ["story-budget"]


def test_forty_side_quests_do_not_multiply(tmp_path):
    solution = solutions(town_of_quests(tmp_path, 40))[-1]
    assert not solution.dead_ends
    assert max(states.node_count() for states in [*solution.winnable.states.values(), *solution.bounds.values()]) < 2000


def test_the_diagram_has_every_way_and_keeps_names_as_text(tmp_path):
    text = diagram(story(tmp_path, **one_way_trip(True) | {"name": 'A "]--> <b>*yard*'}))
    names = dict(re.findall(r'(m\d+)\["([^"]*)"\]', text))
    yard, isle = (next(key for key, label in names.items() if word in label) for word in ("yard", "Isle"))
    assert names[yard] == "A #34;#93;--#62; #60;b#62;#42;yard#42;"
    assert {f"{yard} ==>|script| {isle}", f"{isle} ==> {yard}"} <= set(map(str.strip, text.split("\n")))


def test_a_sound_game_passes_from_the_command_line(run, tmp_path):
    status, out, _ = run("check", "--story", "--mod", LILY_POND, "--graph", tmp_path / "story.mmd")
    assert (status, out.splitlines()[-1]) == (0, "0 errors, 0 warnings.")
    assert (tmp_path / "story.mmd").read_text(encoding="utf-8").startswith(diagram(content_of("base_game", LILY_POND)))


@pytest.mark.parametrize("seed", range(8))
def test_the_checker_agrees_with_brute_force_and_its_steps_lead_there(tmp_path, seed):
    content = random_world(tmp_path, seed)
    brute = BruteForce(content)
    told, truth = verdicts(content, brute)
    assert told == truth
    told, truth = midgame_verdicts(content, brute, seed, 2)
    assert told == truth
    graph, *_, found = solutions(content)[-1]
    for _, way, _ in found:
        bot = Bot(Log(RecordedGame(content, 0, tmp_path)), 0, graph)
        bot.begin()
        bot.navigator.follow(way)
        state = brute.state_of(bot.log.game.overworld.world, bot.log.finished_minutes is not None)
        assert state in brute.onward
        assert state not in brute.alive


@pytest.mark.parametrize("seed", [2, 3, 9])
def test_it_agrees_with_brute_force_where_scripts_move_people_and_money(tmp_path, seed):
    content = random_world(tmp_path, seed, rich=True)
    told, truth = verdicts(content, BruteForce(content))
    assert told == truth


@pytest.mark.parametrize(("options", "can_end"), [("ab", True), ("aa", False)])
def test_a_menu_that_calls_itself_from_several_options_is_searched_in_full(tmp_path, options, can_end):
    text = "script host:\n    choose:\n" + "".join(
        f'        "{at}":\n            call host\n            set after_{name}\n' for at, name in enumerate(options)
    )
    text += '        "Bye":\n            end\n'
    content = story(tmp_path, text, giver("host"), gates=gate("after_a and after_b"))
    assert ("no-ending" not in [each.code for each in check_story(content).problems]) == can_end
