"""Each line of the pack that must be reported ends in a comment with the severity and the code."""

import re

import pytest

from tallgrass.features.quests.pages import notebook
from tallgrass.game.loading import load
from tallgrass.state.creature import health_of
from tallgrass.tools.story.static.script_checks import check_scripts
from tests.world.yard import LEGEND, go, yard_pack
from tests.world.yard import run as run_lines

STORY = """
script at_home:
    walk keeper to start
    walk keeper to trunk  # error wrong-map
    walk player to shore  # error wrong-map
    face keeper hermit  # error wrong-map
    set creature.fed  # error lost-write
    nickname  # error lost-write
    say "{creature}?"  # warning no-creature
    if never_set:  # warning unset-flag
        say "{#map.rung}"  # warning unset-flag
    if beat rival:  # warning unset-flag
        wait 1
    call shared
    call choosing
    add creature.fed
    take creature
    add creature.fed  # error lost-write
    call sailing
    walk hermit to shore
    walk keeper left  # error wrong-map
script choosing:
    pick creature
    if creature.hp < creature.max_hp and creature.fed:
        say "{#creature.gender}"  # warning unset-flag
    if not creature.picked:
        clear creature.fed  # error lost-write
script sailing:
    warp isle at shore
script on_the_isle:
    set map.rung
    call shared
    call leaving
    walk keeper left
script leaving:
    then sailing
script shared:
    face keeper left  # error wrong-map
    if map is yard:
        face keeper right
    elif map.rung:
        face hermit right
    if money:
        face keeper up  # warning wrong-map
script after_a_catch:
    add creature.fed
script after_a_battle:
    if creature.picked:
        add creature.fed
    subtract creature.fed  # error lost-write
script on_arriving:
    walk player to shore
script only_in_a_scenario:
    walk player to shore  # error wrong-map
script never_started:
    walk player to shore
    add creature.fed
    walk keeper to shore  # error wrong-map
"""


def test_each_line_that_cannot_do_what_it_says_is_reported_and_no_other(tmp_path):
    isle = {"name": "Isle", "legend": LEGEND, "grid": "...\n...", "spots": {"shore": [0, 0]}}
    isle["npcs"] = {"hermit": {"at": [2, 1], "look": "kid", "script": "on_the_isle"}}
    hooks = {
        "one": {"on": "catch", "script": "after_a_catch"},
        "two": {"on": "battle_end", "script": "after_a_battle"},
        "three": {"on": "enter_map", "when": "map is isle", "script": "on_arriving"},
    }
    npcs = {"keeper": {"at": [3, 3], "look": "kid", "script": "at_home"}}
    pack = yard_pack(
        tmp_path,
        "....T\n" * 5,
        STORY,
        spots={"trunk": [4, 0]},
        records={"maps": {"isle": isle}, "hooks": hooks},
        npcs=npcs,
    )
    (pack / "tests").mkdir()
    (pack / "tests/a.scenario.yaml").write_text("It walks: {steps: [{run: only_in_a_scenario}]}", encoding="utf-8")
    lines = (pack / "yard.story").read_text(encoding="utf-8").split("\n")
    marked = [(number, mark[1]) for number, line in enumerate(lines, 1) if (mark := re.search("  # (.*)", line))]
    found = [each for each in check_scripts(load(mods=[pack])) if "trial" in each.place.file]
    assert [(each.place.line, f"{each.severity} {each.code}") for each in found] == marked


def test_a_lost_write_fails_a_plain_check(run, tmp_path):
    pack = yard_pack(tmp_path, story="script a:\n    nickname\n", npcs={"a": {"at": [3, 3], "script": "a"}})
    status, out, _ = run("check", "--mod", pack)
    assert (status, out.splitlines()[-1]) == (1, "1 error, 0 warnings.")


@pytest.mark.parametrize(("first", "shown"), [("wait 0.1", "{hp} of {hp}"), ("set creature.hp 3", "3 of {hp}")])
def test_a_creature_s_health_can_be_read_unless_the_pack_has_a_counter_of_that_name(tmp_path, first, shown):
    lines = ["give creature thimbit level 9", first, 'note "{#creature.hp} of {#creature.max_hp}"']
    player = go(run_lines(tmp_path, lines))
    most = health_of(player.content, player.progress.party[-1])[1]
    assert notebook(player.world.stage.context)[-1].entries == [shown.format(hp=most)]
