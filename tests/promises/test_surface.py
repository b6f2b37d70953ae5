import json
from pathlib import Path

import pytest

from tests.games import ROOT
from tests.promises.surface import surface

TEMPLATE = ("--game", ROOT / "mods" / "templates" / "game")
CASE = {"move": {"power": 40}, "attacker": {"stats": {"attack": 5}}, "defender": {"stats": {"defense": 5}}}
PROBLEM = "severity code file line column message hint"
BOUT = "leader party_levels leader_levels attempts won health_lost training_minutes"


def test_every_public_name_flag_field_and_phrase_is_pinned():
    pinned, now = set(Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines()), set(surface())
    assert pinned - now == set(), "These were promised."
    assert now - pinned == set(), "These are new. surface.py says how to pin them."


@pytest.mark.parametrize(
    ("arguments", "typed", "keys"),
    [
        (["check"], "", {"": "ok counts problems", "counts": "creatures moves items types maps trainers tracks flags"}),
        (["check", "--mod", "nowhere"], "", {"problems 0": PROBLEM}),
        (["show", "creatures", "sootlet"], "", {"": "name types stats learnset"}),
        (["show", "creatures"], "", {"sootlet": "name"}),
        (["effect"], "Burns the target.", {"": "ok canonical"}),
        (["effect"], "Burbles.", {"": "ok message line column"}),
        (["calc", "--game", "dungeon"], json.dumps(CASE), {"": "min max"}),
        (["simulate", "--battles", 2], "", {"": "battles turns wins draws digest"}),
        (
            ["playtest", *TEMPLATE],
            "",
            {
                "": "finished steps battles wipes minutes starter maps_visited leaders never_saw stuck",
                "never_saw": "maps npcs trainers creatures",
            },
        ),
        (["playtest"], "", {"leaders 0": BOUT}),
        (["balance", "--battles", 40, "--jobs", 1, "--creatures", "all"], "", {"": "creatures types moves"}),
        (["mods", "list"], "", {"": "packs broken", "packs 0": "id name version kind description enabled bundled game"}),
    ],
)
def test_json_keeps_its_keys(run, arguments, typed, keys):
    printed = json.loads(run(*arguments, "--json", typed=typed)[1])
    for path, names in keys.items():
        part = printed
        for step in path.split():
            part = part[int(step) if step.isdecimal() else step]
        assert set(names.split()) <= set(part), path
