import subprocess
import sys
from dataclasses import fields
from itertools import pairwise

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.engine.reducer import step
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.model.rng import Rng
from tallgrass.storage.replays import REPLAYS
from tallgrass.tools.simulation import play_battle
from tallgrass.ui.matches.recording import record
from tests.battle.random_play import GAMES, random_battle, random_setup
from tests.games import ROOT, rules_of, with_pack


def frozen(state):
    """Everything in a state, copied so that no later change can reach it."""
    teams = [
        [repr(getattr(fighter, name)) for name in Fighter.__slots__ if name != "hooks"] + [fighter.hooks]
        for team in state.teams
        for fighter in team
    ]
    rest = [repr(getattr(state, each.name)) for each in fields(BattleState) if each.name not in ("teams", "setup")]
    return teams, rest


@pytest.mark.parametrize("game", GAMES)
def test_random_battles_end_with_health_in_range(game):
    unplayed = set(rules_of(*GAMES[game]).content.formats)
    for seed in range(60):
        history = random_battle(game, seed)
        unplayed.discard(history[0][0].setup.format)
        assert history[-1][0].outcome
        for state, _, _ in history:
            assert all(0 <= fighter.hp <= fighter.max_hp for team in state.teams for fighter in team)
            assert all(
                not each or (each.hp and each is state.teams[at & 1][each.seat.member])
                for at, each in enumerate(state.active)
            )
    assert not unplayed


@pytest.mark.parametrize("game", GAMES)
def test_a_step_leaves_its_input_unchanged_and_gives_the_same_again(game):
    for seed in range(6):
        history = random_battle(game, seed)
        for (state, _, _), (_, events, choices) in pairwise(history):
            before = frozen(state)
            assert step(rules_of(*GAMES[game]), state, choices)[1] == events
            assert frozen(state) == before


def test_a_copy_of_a_fighter_has_every_field():
    fighter = random_battle("arena", 0)[0][0].active[0]
    assert all(getattr(fighter.copy(), name) is getattr(fighter, name) for name in Fighter.__slots__)


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_file_agrees_event_for_event(game, tmp_path):
    rules = rules_of(*GAMES[game])
    for seed in range(10):
        history = random_battle(game, seed)
        REPLAYS.write(tmp_path / "replay.json", record(rules, history[0][0].setup, [each[2] for each in history[1:]]))
        assert [step.events for step in REPLAYS.read(tmp_path / "replay.json").steps] == [each[1] for each in history]


def test_a_simulated_battle_replays_in_another_process(tmp_path, monkeypatch):
    rules, rng = rules_of("arena"), Rng(5)
    setup = random_setup(rules, rng)
    played = play_battle(rules, setup, [LEVELS["lookahead"], *[LEVELS["random"]] * 5], rng)
    REPLAYS.write(tmp_path / "replay.json", record(rules, setup, played.choices))
    program = (
        "import sys, pathlib; from tests.battle.test_properties import *\n"
        "from tallgrass.battle.replay.rerun import rerun\n"
        "replay = REPLAYS.read(pathlib.Path(sys.argv[1]))\n"
        "print([each for _, events in rerun(rules_of('arena'), replay.setup, replay.choices) for each in events])"
    )
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    printed = subprocess.run(
        [sys.executable, "-c", program, tmp_path / "replay.json"], cwd=ROOT, capture_output=True, text=True
    )
    assert printed.stdout.strip() == repr(played.events)


def test_the_fingerprint_follows_what_can_change_a_battle_and_nothing_else(tmp_path):
    def fingerprint(patch):
        return with_pack(tmp_path, f"patch: {{moves: {{flounder: {{}}}}, {patch}}}", "arena").battle_fingerprint

    usual = rules_of("arena").content.battle_fingerprint
    assert fingerprint("types: {fire: {colour: ff0000}}") == usual
    assert fingerprint("types: {fire: {against: {ice: 3}}}") != usual
