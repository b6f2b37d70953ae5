import json
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

import tallgrass
from tallgrass.game import loading
from tests.games import FIRST_CHAPTER, ROOT, write_pack
from tests.installing import install

RAMBLER = ROOT / "docs" / "examples" / "rambler"
PACK = RAMBLER / "pack"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install(RAMBLER, tmp_path_factory.mktemp("site"))


@pytest.fixture
def content(installed, monkeypatch):
    monkeypatch.syspath_prepend(installed)
    return tallgrass.load(mods=[PACK])


def begin(content, home):
    game = tallgrass.Game(content, seed=1, home=home)
    while not game.progress:
        game.press("confirm")
    game.read_on()
    game.press("confirm")
    game.read_on()
    game.choose("Yes")
    return game


def carry_on(content, home):
    game = tallgrass.Game(content, home=home)
    game.press("confirm")
    game.read_on()
    return game


def save(game):
    game.press("menu")
    game.choose("Save")
    for _ in range(3):
        game.press("confirm")
        if not game.read_on() and "Save" not in game.texts:
            break


def saved_steps(home):
    return json.loads(next(home.glob("saves/*/1.json")).read_text())["snapshot"]["progress"]["components"]


def test_a_pack_whose_plugin_is_not_installed_says_so():
    assert "missing-plugin" in [each.code for each in tallgrass.check(mods=[PACK])]


def test_a_plugin_acts_only_in_games_that_ask_for_it(content):
    assert content.ids("medals") == ["ramblers_club:stroller"]
    with pytest.raises(tallgrass.UserError, match="no kind 'medals'"):
        tallgrass.load().ids("medals")


def test_its_records_and_commands_are_checked_like_any_others(content, tmp_path):
    files = {"a.yaml": "medals: {gold: {name: Gold, stpes: 3}}", "a.story": "script a:\n    show medal stroler x\n"}
    hints = [each.hint for each in tallgrass.check(mods=[PACK, write_pack(tmp_path, files, "ramblers_club")])]
    assert {"Did you mean 'steps'?", "Did you mean 'stroller'?"} <= set(hints)


def test_the_story_checker_lets_its_flag_go_either_way(content):
    assert tallgrass.check(mods=[PACK], story=True) == []


@pytest.mark.parametrize(("level", "shared"), [(4, True), (5, False)])
def test_its_phrases_act_in_battle(content, level, shared):
    weak, strong = (content.creature("sootlet", each, moves=["share_the_load"]) for each in (level, 41))
    battle = tallgrass.Battle(content, [weak], [strong]).step(tallgrass.ai("easy"), tallgrass.ai("easy"))
    assert battle.active(1).hp == strong.hp - shared * ((strong.hp - weak.hp) // 2)


def test_its_phrases_are_described_as_they_were_written(content, run):
    text = "If the user is not at an even level, evens out health with the target."
    assert json.loads(run("effect", "--mod", PACK, "--json", typed=text)[1])["canonical"] == [text]


def test_its_system_counts_and_its_command_shows_its_screen_and_sets_its_flag(content, home):
    game = begin(content, home)
    for button in ("down", "up") * 12:
        game.hold(button, 12)
    game.talk_to("rambler")
    assert {"Stroller's Medal", "20 / 20"} <= set(game.texts)
    game.press("cancel")
    assert game.read_on()[0].startswith("Twenty steps!")
    assert game.progress.flags["ramblers_club:earned"] == 1


def test_its_component_is_saved_and_outlasts_its_absence(content, home):
    game = begin(content, home)
    game.hold("down", 12)
    game.advance(20)
    save(game)
    stored = saved_steps(home)
    assert stored["rambler:pedometer"]["steps"] > 0
    save(carry_on(tallgrass.load(), home))
    assert saved_steps(home) == stored
    game = carry_on(content, home)
    game.hold("up", 2)
    game.advance(20)
    save(game)
    assert saved_steps(home)["rambler:pedometer"]["steps"] == stored["rambler:pedometer"]["steps"] + 1


def with_plugin(build, folder, monkeypatch):
    class Installed(dict):
        names = frozenset({"trial"})

    monkeypatch.setattr(loading, "entry_points", lambda group: Installed(trial=SimpleNamespace(load=lambda: build)))
    manifest = "id: trial\nname: Trial\nversion: 1.0.0\nrequires: {base_game: '*'}\nplugins: [trial]\n"
    return [write_pack(folder, {"pack.yaml": manifest})]


def test_a_component_that_has_changed_its_fields_starts_afresh_and_the_old_state_is_kept(tmp_path, home, monkeypatch):
    @dataclass
    class Before:
        mood: str = "glad"

    @dataclass
    class After:
        mood: int = 3

    for play, component in ((begin, Before), (carry_on, After)):
        mods = with_plugin(lambda plugin, component=component: plugin.component("x", component), tmp_path, monkeypatch)
        save(play(tallgrass.load(mods=mods), home))
    assert saved_steps(home) == {"trial:x": {"mood": 3}, "trial:x unread": {"mood": "glad"}}


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda plugin: 1 / 0, "division by zero"),
        (lambda plugin: plugin.kind("moves", tallgrass.Record), "already is a kind of record 'moves'"),
        (lambda plugin: plugin.command("give item", print), "already is a story command"),
        (lambda plugin: plugin.command("if", print), "no keyword"),
        (lambda plugin: plugin.command("dig", lambda scene, depth: None), "'depth' must be an int"),
        (lambda plugin: plugin.action("*tickle {whom}", print), "the slot {whom}"),
        (lambda plugin: plugin.component("x", dict), "must be a dataclass"),
    ],
)
def test_a_plugin_that_is_wrong_is_a_problem_at_load(build, cause, tmp_path, monkeypatch):
    (problem,) = tallgrass.check(mods=with_plugin(build, tmp_path, monkeypatch))
    assert (problem.code, problem.line, cause in problem.message) == ("broken-plugin", 5, True)


def test_a_plugin_with_a_staging_commands_word_leaves_the_packs_beneath_it_alone(tmp_path, monkeypatch):
    def weather(scene, stop: tallgrass.Flag):
        """Takes a flag, which here is spelt like the second word of a command of the framework's."""

    [pack] = with_plugin(lambda plugin: plugin.command("weather", weather), tmp_path, monkeypatch)
    (pack / "own.story").write_text("script own:\n    weather stop\n    shake", encoding="utf-8")
    library = write_pack(
        tmp_path / "below",
        {
            "pack.yaml": "id: below\nname: B\nversion: 1.0.0\nrequires: {base_game: '*'}",
            "a.story": "script storm:\n    weather rain",
        },
    )
    (pack / "pack.yaml").write_text((pack / "pack.yaml").read_text().replace("{base_game", "{below: '*', base_game"))
    content = loading.load(FIRST_CHAPTER, [library, pack])
    assert [step.op for step in content.scripts["trial:own"].instructions] == ["weather", "shake"]
    assert content.scripts["below:storm"].instructions[0].args == {"animation": "pixel_kit:rain"}
