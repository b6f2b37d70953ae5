"""A replay shows what happened, whatever has changed since."""

import json
from dataclasses import replace

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import Hurt, MoveUsed, Struck
from tallgrass.battle.state.setup import Setup
from tallgrass.game.game import Game
from tallgrass.game.loading import load
from tallgrass.model.problems import UserError
from tallgrass.model.rng import Rng
from tallgrass.packs.wording import in_language
from tallgrass.state.creature import Creature
from tallgrass.storage.replays import REPLAYS
from tallgrass.text.translations import PSEUDO
from tallgrass.tools.simulation import play_battle
from tallgrass.ui.matches.recording import frames_of, record
from tests.battle.random_play import random_setup
from tests.games import ROOT, content_of, rules_of, with_pack, write_pack
from tests.player import Player

FORMAT_1 = sorted((ROOT / "tests/promises/format_1/replays").glob("*/*.json"))
MOD = """
moves:
  bonk: {name: Bonk, type: water, category: physical, power: 60, effect: Burns the target.}
creatures:
  bonker: {like: urnchin, name: Bonker}
"""


def shown_lines(frames):
    return [line[:2] for frame in frames for line in frame.lines]


def health(frames):
    return [[each.hp for team in frame.state.teams for each in team] for frame in frames]


def played_through(content, replay, home):
    """The viewer at its end, and each line that was narrated on the way."""
    player, heard = Player(Game.watching(content, replay), home), []
    player.game.ui.settings = replace(player.game.ui.settings, battle_speed=3, text_speed=3)
    viewer, narrate = player.screen, player.screen.shared.narrator.lines
    viewer.shared.narrator.lines = lambda event: (heard.extend(narrate(event)), narrate(event))[1]
    player.press("confirm")
    while viewer.playing:
        player.wait()
    return player, heard


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    return Ruleset(with_pack(tmp_path_factory.mktemp("mod"), MOD, "arena"))


def bonking(rules, species="arena:urnchin"):
    creature = Creature(species, 50, ("trial:bonk",))
    return record(rules, Setup(((creature,), (creature,)), 1), [[Choice("move"), Choice("move")]] * 2)


def test_a_replay_keeps_its_course_under_other_rules():
    rules, rng = rules_of("arena"), Rng(3)
    setup = random_setup(rules, rng)
    replay = record(rules, setup, play_battle(rules, setup, [LEVELS["boss"]] * 6, rng).choices)
    then, now = frames_of(rules, replay), frames_of(rules_of("arena", "roll_first"), replay)
    assert (health(now), shown_lines(now)) == (health(then), replay.lines)
    assert [frame.events for frame in now] == [step.events for step in replay.steps]


def test_a_replay_still_animates_when_its_move_is_gone(modded, home):
    replay = bonking(modded)
    player, heard = played_through(content_of("arena"), replay, home)
    last = [each for each in replay.steps[-1].fighters if each.position >= 0]
    assert heard.count("Urnchin uses Bonk!") == 2
    assert [each.hp for _, each in sorted(player.screen.display.field_of.items())] == [each.hp for each in last]


def test_a_replay_follows_renames(modded, tmp_path):
    manifest = "id: trial\nname: T\nversion: 2.0.0\nrequires: {arena: '*'}\nrenames: {moves: {bonk: thump}}\n"
    folder = write_pack(tmp_path, {"pack.yaml": manifest, "r.yaml": MOD.replace("bonk:", "thump:")}, "arena")
    frames = frames_of(Ruleset(load("arena", [folder])), bonking(modded))
    assert {each.move for each in frames[1].events if isinstance(each, MoveUsed)} == {"trial:thump"}


def test_a_replay_whose_species_is_gone_steps_through_its_log(modded, home):
    replay = bonking(modded, "trial:bonker")
    player = Player(Game.watching(content_of("arena"), replay), home)
    player.press("right", "right", "menu")
    assert shown_lines(player.game.ui.stack[0].steps) == replay.lines
    assert all(text in player.look() for text in ("Turn 2", "Bonker uses Bonk!", "Only the log"))


def test_a_replay_is_told_in_the_language_of_whoever_watches(modded):
    frames = frames_of(Ruleset(in_language(modded.content, PSEUDO)), bonking(modded))
    assert not any("uses" in text for text, _ in shown_lines(frames))
    assert len(shown_lines(frames)) == len(bonking(modded).lines)


def test_the_command_needs_no_pack_for_the_log_and_no_mod_for_the_window(modded, run, tmp_path, monkeypatch):
    REPLAYS.write(file := tmp_path / "replay.json", bonking(modded))
    monkeypatch.setattr("tallgrass.cli.replay.open_window", (opened := []).append)
    status, printed, told = run("replay", file, "--log")
    assert (status, "  Urnchin uses Bonk!\n" in printed, told) == (0, True, "")
    assert (run("replay", file), len(opened[0].ui.stack[0].steps)) == ((0, "", ""), 3)
    REPLAYS.write(file, replace(bonking(modded), packs={"elsewhere": "1.0.0"}))
    status, again, told = run("replay", file)
    assert (status, again, "not here: elsewhere" in told) == (0, printed, True)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"who": [0, 7]}, "in neither team"),
        ({"event": "Exploded"}, "not a kind of event"),
        ({"hp": 10**400}, "'hp' is out of range"),
        ({"effectiveness": 5}, "'effectiveness' is out of range"),
    ],
)
def test_a_damaged_event_is_named(modded, tmp_path, change, complaint):
    REPLAYS.write(file := tmp_path / "replay.json", bonking(modded))
    data = json.loads(file.read_bytes())
    next(each for each in data["steps"][1]["events"] if each["event"] == Struck.__name__).update(change)
    file.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(UserError, match=complaint):
        REPLAYS.read(file)


@pytest.mark.parametrize("file", FORMAT_1, ids=lambda path: path.stem)
@pytest.mark.parametrize("mods", [(), ("roll_first",)])
def test_a_format_1_replay_shows_its_own_log_and_only_pictures_that_agree_with_it(file, mods):
    log = [tuple(line) for line in json.loads(file.read_bytes())["log"]]
    frames = frames_of(rules_of("arena", *mods), REPLAYS.read(file))
    assert shown_lines(frames) == log
    for frame in frames:
        left = [int(line.text.split()[-1][:-1]) for line in frame.lines if "leaving" in line.text]
        assert not frame.state or left == [each.hp for each in frame.events if isinstance(each, Struck | Hurt)]
    assert frames[0].state


def test_a_format_1_replay_plays_on_into_its_log_where_the_rules_part_from_it(home):
    replay = REPLAYS.read(FORMAT_1[1])
    player, heard = played_through(content_of("arena", "roll_first"), replay, home)
    assert set(heard) <= {text for text, _ in replay.log}
    assert "Only the log" in player.look()


def test_a_format_1_replay_in_another_language_is_whole_if_its_course_is_the_same():
    replay = REPLAYS.read(FORMAT_1[1])
    rules = Ruleset(in_language(content_of("arena"), PSEUDO))
    assert all(frame.state for frame in frames_of(rules, replay))
    assert not any(frame.state for frame in frames_of(rules, replace(replay, course="0")))


@pytest.mark.parametrize("change", [{"species": ""}, {"moves": ("",)}])
def test_a_format_1_replay_with_an_unknown_id_shows_its_log(change):
    replay = REPLAYS.read(FORMAT_1[0])
    teams = ((replace(replay.setup.teams[0][0], **change),), replay.setup.teams[1])
    assert shown_lines(frames_of(rules_of("arena"), replace(replay, setup=replace(replay.setup, teams=teams)))) == [
        *replay.log
    ]
