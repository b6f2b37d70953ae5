"""The story checker and the bot on entities, sliding, pushing, joins and changing ground."""

# ruff: noqa: E501

from textwrap import dedent

import pytest
import yaml

from tallgrass.game.loading import load
from tallgrass.model.places import Tile
from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story, solutions
from tallgrass.tools.story.puzzles import closure
from tests.games import write_pack
from tests.tools.story.puzzle_worlds import EntityBruteForce, puzzle_world
from tests.tools.story.random_worlds import midgame_verdicts, verdicts

LEGEND = {"#": "tree", "*": "ice_slide", ">": "conveyor_right", "<": "conveyor_left", "~": "water"}
PREFABS = yaml.safe_load("""
    crate: {body: true, pushable: true}
    plate: {sensor: {of: [pushable], sets: map.down}}
    pit:
      body: {stops_loads: false}
      sensor: {of: [pushable], when: not entity.filled, script: fill}
      states: {filled: {when: entity.filled, body: false}}
    plot:
      talk: {script: tend}
      timer: {seconds: 60, script: grow}
      states: {ripe: {when: entity.growth >= 3, body: true}}
    sign: {body: true, talk: {script: ending}}
""")
STORY = """
    script ending:
        credits
    script fill:
        remove visitor
        set entity.filled
    script chop:
        remove entity
    script farewell:
        if player.map is not room:
            credits
    script grow:
        add entity.growth
    script tend:
        if entity.growth >= 3:
            clear entity.growth
"""
MARKS = {
    "E": "{prefab: sign}",
    "o": "{prefab: crate}",
    "O": "{prefab: crate, stays: true}",
    "_": "{prefab: plate}",
    "X": "{prefab: pit}",
    "G": "{body: true, when: not map.down}",
    "g": "{body: true, when: not open}",
    "L": "{body: true, talk: {script: lever}}",
    "!": "{sensor: {script: lever}}",
    "p": "{prefab: plot}",
}


def drawn(plan, marks):
    """A map from rows of marks. `@` is the start, and `D` a door that leads back to it."""
    rows = plan.split()
    found = [(mark, [x, y]) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    entities = {
        f"{'thing' if mark in 'oO' else 'it'}_{x}_{y}": {"at": [x, y], **yaml.safe_load(marks[mark])}
        for mark, (x, y) in found
        if mark in marks
    }
    tiles = dict(found)
    return {
        "name": "Room",
        "legend": {".": "grass", **LEGEND},
        "grid": "\n".join("".join(mark if mark in LEGEND else "." for mark in row) for row in rows),
        "spots": {"start": tiles["@"]} if "@" in tiles else {},
        "warps": {"door": {"at": tiles["D"], "to": "room", "spot": "start"}} if "D" in tiles else {},
        "entities": entities,
    }


def room(folder, plan, lever="end", marks=None, beyond=None, records=None, **fields):
    marks, records = MARKS | (marks or {}), dict(records or {})
    maps = {"room": drawn(plan, marks) | fields}
    if beyond:
        maps["beyond"] = drawn(beyond, marks) | {"joins": {"west": {"to": "room", "edge": "left"}}}
    records |= {
        "maps": maps,
        "prefabs": PREFABS | records.get("prefabs", {}),
        "values": {"growth": {"of": "entity", "most": 3}},
    }
    records["patch"] = {"game": {"start": {"map": "room", "spot": "start", "script": None}}}
    story = dedent(STORY) + "script lever:\n" + "".join(f"    {line}\n" for line in lever.split("; "))
    files = {"records.yaml": yaml.safe_dump(records, sort_keys=False).encode(), "room.story": story}
    return load("tiny_game", [write_pack(folder, files, "tiny_game")])


def verdict(content):
    problems, assumptions, _ = check_story(content)
    codes = [each.code for each in problems if each.severity == "error" or each.code == "dead-end"]
    return " ".join([*dict.fromkeys(codes), *["assumed"] * bool(assumptions)]) or "sound"


def own(content):
    return [
        each
        for each in check_story(content).problems
        if "trial" in each.place.file and not each.message.endswith("never runs")
    ]


BRIDGE = {"bridge": {"at": [2, 0], "grid": ".", "legend": {".": "grass"}, "when": "open"}}
SAPLING = {"u": "{body: true, use: {ways: {chop: {label: Chop, item: axe, script: chop}}}}"}
AXE = {"items": {"axe": {"name": "Axe", "category": "tools"}}}
CASES = {
    "ice carries the player past a turning": ("no-ending", "@***. ##.## ##E##", {}),
    "a rock on the ice is something to stop at": ("sound", "@**#. ##.## ##E##", {}),
    "a conveyor into a pocket traps the player": ("dead-end", "E.@>.", {}),
    "a conveyor turns the player back": ("no-ending", "@<.E", {}),
    "a sensor on the ice runs as the player passes": ("sound", "@*!*gE", {"lever": "set open", "marks": {"!": "{carry: onward, sensor: {script: lever}}"}}),
    "a state turns a carrier round": ("sound", "L@f.E", {"lever": "set open", "marks": {"f": "{carry: left, states: {back: {when: open, carry: right}}}"}}),
    "a puzzle that resets is no dead end": ("sound", "######D ._.o.@. ####G## ####E##", {}),
    "a load that stays can be pushed too far": ("dead-end", "######D ._.O.@. ####G## ####E##", {}),
    "a lever that restores it mends that": ("sound", "######L ._.O.@. ####G## ####E##", {"lever": "restore thing_3_1"}),
    "a load cannot be pulled": ("no-ending", "o_@ ##G ##E", {}),
    "a load moves only while its condition holds": ("no-ending", "_s@L ##G# ##E#", {"lever": "clear open", "marks": {"s": "{body: true, pushable: {when: open}}"}}),
    "a sliding load overshoots its plate": ("no-ending", "._s@ ###G ###E", {"marks": {"s": "{body: true, pushable: {slides: true}}"}}),
    "ice carries a load to its plate": ("sound", "_**o@ ####G ####E", {}),
    "a load fills a pit": ("sound", "@oX.E", {}),
    "one load does not fill two pits": ("no-ending", "@oXX.E", {}),
    "a script removes what is in the way": ("sound", "@L.E", {"lever": "remove entity"}),
    "a script spawns something in the way": ("dead-end", "L@..E", {"lever": "spawn wall tile 2 0", "records": {"prefabs": {"wall": {"body": True}}}}),
    "a spawned entity can be used": ("sound", "L@.", {"lever": "spawn sign tile 2 0"}),
    "a script moves what is in the way": ("sound", "@L.E .###", {"lever": "move entity tile 0 1"}),
    "a timer opens the way": ("assumed", "t@gE", {"lever": "set open", "marks": {"t": "{timer: {script: lever}}"}}),
    "a timer that does not repeat runs once": ("no-ending assumed", "t@nE", {"lever": "add rings", "marks": {"t": "{timer: {script: lever, repeats: false}}", "n": "{body: true, when: rings < 2}"}}),
    "a follower can be talked to": ("sound", "@.gE", {"lever": "set open", "records": {"prefabs": {"pal": {"everywhere": True, "follow": True, "picture": {"look": "keeper"}, "talk": {"script": "lever"}}}}}),
    "a follower that is removed is gone on every map": ("dead-end", "L@.", {"lever": "remove pal", "beyond": "..", "records": {"prefabs": {"pal": {"everywhere": True, "follow": True, "picture": {"look": "keeper"}, "talk": {"script": "farewell"}}}}}),
    "an item is used on what is in the way": ("sound", "L@u.E", {"lever": "give item axe", "marks": SAPLING, "records": AXE}),
    "the item for that is never given": ("no-ending", "L@u.E", {"marks": SAPLING, "records": AXE}),
    "a bridge appears": ("sound", "L@~.E", {"lever": "set open", "stamps": BRIDGE}),
    "a bridge never appears": ("no-ending", "L@~.E", {"lever": "clear open", "stamps": BRIDGE}),
    "a slide goes on over a join": ("sound", "@**", {"beyond": "**.E"}),
    "a join can lead into a trap": ("dead-end", "E.@.", {"beyond": ">."}),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_the_checker_judges_a_room_and_the_bot_finishes_it_if_it_can_be(tmp_path, case):
    expected, plan, fields = CASES[case]
    content = room(tmp_path, plan, **fields)
    assert verdict(content) == expected
    if "no-ending" not in expected:
        assert not playtest(content, 0, tmp_path / "out").stuck


def test_a_spoilt_puzzle_is_reported_with_its_pushes(tmp_path):
    (problem,) = own(room(tmp_path, "######D ._.O.@. ####G## ####E##"))
    assert problem.hint == "Steps: push thing_3_1 left from [3, 1] to [0, 1]."


def test_a_puzzle_that_cannot_be_solved_is_named(tmp_path):
    messages = [each.message for each in own(room(tmp_path, "o_@G. ##E##"))]
    assert messages == ["this puzzle cannot be solved: nothing that a player can do brings 'map.down' to 1"]


def test_a_puzzle_past_its_budget_gets_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr(closure, "MOST_WORK", 1)
    notes = [each.wording for each in check_story(room(tmp_path, "D##### _o..@. ####G# ####E#")).assumptions]
    assert any("was not checked: the search ran out of its budget" in each for each in notes)


def test_the_bot_leaves_and_tries_again_after_spoiling_a_puzzle(tmp_path):
    """The first load that it meets is already pushed past the plate."""
    content = room(tmp_path, "######D ._.o.@. ####G## ####E##", "move thing_3_1 tile 0 1; set spoilt", triggers={"spoil": {"when": "not spoilt", "script": "lever"}})  # fmt: skip
    assert not playtest(content, 0, tmp_path / "out").stuck


@pytest.mark.parametrize(("first", "may_leap"), [(".", False), ("L", True)])
def test_a_leap_is_allowed_for_only_where_the_maps_own_scripts_change_its_ground(tmp_path, first, may_leap):
    """No step leads to the last tile."""
    bridge = {"bridge": BRIDGE["bridge"] | {"at": [3, 0]}}
    menu = {"menu_entries": {"bridge": {"name": "Bridge", "script": "lever"}}}
    content = room(tmp_path, first + "@o~X.E#.", "set open", records=menu, stamps=bridge, may_shut_in=True)
    found = solutions(content)[-1].graph.walking.puzzles.partition("trial:room").room
    assert found.universe[found.number(Tile(8, 0))].satisfiable() == may_leap
    assert verdict(content) == "sound"


def test_forty_plots_add_no_facts_and_no_rounds(tmp_path):
    (solution,) = solutions(
        room(tmp_path, "@" + "." * 20 + "E " + "." + "p" * 20 + ". " + "." * 22 + " ." + "p" * 20 + ".")
    )
    assert not [fact for fact in solution.graph.logic.bits if fact.kind == "entity flag"]


def test_a_prefab_that_no_map_uses_draws_no_warning(tmp_path):
    messages = " ".join(each.message for each in check_story(room(tmp_path, "@E")).problems)
    assert "'trial:chop' never runs" in messages
    assert not any(name in messages for name in ("fill", "grow", "tend", "map.down"))


def test_a_component_that_is_not_modelled_gets_a_note(tmp_path, monkeypatch):
    content = room(tmp_path, "@Es", marks={"s": "{speed: 2}"})
    kinds = content.registry.components
    monkeypatch.setitem(kinds, "speed", type(kinds["speed"])("speed", kinds["speed"].record))
    assert ["'speed', which is not modelled" in each.wording for each in check_story(content).assumptions] == [True]


@pytest.mark.parametrize("seed", [15, 24, 1130])
def test_the_checker_agrees_with_brute_force_on_a_random_world(tmp_path, seed):
    brute = EntityBruteForce(content := puzzle_world(tmp_path, seed))
    told, truth = verdicts(content, brute)
    assert told == truth
    told, truth = midgame_verdicts(content, brute, seed, 1)
    assert told == truth
