"""The short way to open a turn of singles does what the general one does."""

from dataclasses import replace

import pytest

from tallgrass.battle.ai import decide
from tallgrass.battle.engine.opening import open_singles, open_turn
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import SINGLES, Fighter
from tallgrass.battle.state.setup import Setup
from tallgrass.model.rng import Rng
from tests.battle.random_play import anything
from tests.battle.test_mixed_effects import random_member
from tests.games import rules_of


def result(turn):
    state = turn.state
    fighters = [[getattr(each, name) for name in Fighter.__slots__] for team in state.teams for each in team]
    waiting = [each[:5] for each in state.delayed]
    return turn.events, turn.rng.state, fighters, waiting, replace(state, teams=(), active=[], delayed=())


@pytest.mark.parametrize("mirror", [False, True], ids=["any teams", "equal speeds"])
def test_both_ways_give_the_same_state_events_and_rolls(mirror):
    rules, shortened = rules_of("arena"), set()
    for seed in range(6):
        rng = Rng(seed)
        own, foes = (tuple(random_member(rules.content, rng) for _ in range(3)) for _ in range(2))
        state, _ = start(rules, Setup((own, own if mirror else foes), seed))
        while not state.outcome and state.turn < 20:
            choices = decide(rules, state, [anything] * 2, rng)
            if state.request is SINGLES:
                short, general = (Turn(rules, state.copy(), Rng(state.rng)) for _ in range(2))
                if open_singles(short, *choices):
                    shortened.add(tuple(each.kind for each in choices))
                    open_turn(general, SINGLES.positions, choices)
                assert result(short) == result(general), (seed, state.turn, choices)
            state, _ = step(rules, state, choices)
    assert len(shortened) == 4
