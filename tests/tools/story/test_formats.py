"""The story checker and the bot on formats, partners, groups and borrowed teams."""

# ruff: noqa: E501

import pytest

from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.graph.graph import Graph
from tests.tools.story.test_values_and_hooks import verdict
from tests.tools.story.tiny_stories import ROOM, tiny_story


def trainer(species, **fields):
    return {"name": species.title(), "team": {"a": {"creature": species, "level": 1}}, **fields}


RECORDS = {
    "formats": {
        "triples": {"name": "Triples", "slots": 3},
        "duel": {"name": "Duel", "bring": 1, "clauses": {"species": True}},
        "brief": {"name": "Brief", "turn_limit": 1},
        "holdout": {"name": "Holdout", "turn_limit": 1, "at_limit": "first_side"},
        "friendly": {"name": "Friendly", "lasting": False, "prize": False},
    },
    "values": {"foe": {"holds": "trainers", "start": "bo"}},
    "trainers": {
        "ann": trainer("toadstool", prize=5000),
        "bo": trainer("toadstool"),
        "cy": trainer("toadstool"),
        "nobody": {"name": "Nobody", "team": {}},
    },
    "encounter_tables": {"den": {"encounters": {"toadstool": {"levels": [1, 1], "group": {"others": ["flurry"]}}}}},
}
NETS = "give item net\n"


def built(folder, lines, until="open", **fields):
    text = "script host:\n" + "".join(f"    {line}\n" for line in lines.split("\n"))
    return tiny_story(folder, text, until, ["host"], RECORDS, ROOM, **fields)


@pytest.mark.parametrize(
    ("lines", "until", "expected"),
    [
        ("battle ann and foe with cy", "beat ann and beat bo", "assumed"),
        ("battle ann and foe with cy", "beat cy", "no-ending"),
        ("battle nobody", "beat nobody", "no-ending"),
        ("battle ann format friendly", "money > 5000", "no-ending"),
        ("battle ann format brief\nif drawn and fled:\n    set open", "open", "sound"),
        ("battle ann format holdout\nif drawn:\n    set open", "open", "no-ending"),
        ("battle ann format duel can_lose\nif refused:\n    set open", "open", "sound"),
        ("battle ann format duel\nif refused:\n    set open", "open", "no-ending"),
        ("if not asked:\n    set asked\n    battle ann format brief can_lose\n    set open = not drawn", "open", "dead-end"),
        (NETS + "battle wild toadstool and flurry", "has creature flurry", "assumed"),
        (NETS + "make encounter den\nbattle wild", "has creature flurry", "assumed"),
        (NETS + "battle wild toadstool and flurry format friendly", "has creature flurry", "no-ending"),
        ("battle ann borrowing flurry", "has creature flurry", "no-ending"),
    ],
)  # fmt: skip
def test_the_checker_knows_how_a_battle_can_end(tmp_path, lines, until, expected):
    assert verdict(built(tmp_path, lines, until)).split()[0] == expected


def test_a_call_that_only_draws_in_a_loop_is_stepped_over_unless_it_changes_the_story(tmp_path):
    drawing = "script fill:\n    repeat 9:\n        draw kind from creatures\n        make creature kind\n"

    def points(name, last_line):
        text = f"script host:\n    call fill\n    set open\n{drawing}{last_line}"
        return len(Graph(tiny_story(tmp_path / name, text, "open", ["host"], RECORDS, ROOM)).points)

    assert points("idle", "") + 50 < points("giving", "        give creature\n")


def test_the_bot_plays_every_kind_of_battle(tmp_path):
    lines = [
        "give creature sprout level 9",
        "give creature flurry level 9",
        "battle ann format triples",
        "battle ann and bo with cy",
        "battle bo format duel",
        "battle cy borrowing crag bloom",
        "battle wild toadstool and toadstool level 1 no_catch",
        "set open = won",
    ]
    log = playtest(built(tmp_path, "\n".join(lines)), 0, tmp_path)
    assert (log.finished, log.battles, log.wipes) == (True, 5, 0)


def test_the_bot_catches_the_last_of_a_group(tmp_path):
    content = built(tmp_path, NETS + "battle wild toadstool and toadstool level 1", "has creature toadstool")
    assert playtest(content, 0, tmp_path).finished
