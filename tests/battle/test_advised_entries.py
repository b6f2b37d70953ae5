"""Entries of the battle menu that the AI is advised to choose, and that only some trainers have."""

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.ai.trials import candidates
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import legal_choices
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import FieldStarted
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.game.loading import load
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tests.games import ROOT

RINGER, WINTER = "seasons_tests:ringer", Choice("entry", item="seasons:ring_winter")


@pytest.fixture(scope="module")
def rules():
    return Ruleset(load("tiny_game", [ROOT / "mods/mechanics/seasons/tests"]))


def begin(rules, trainer=RINGER, size=3, slots=1):
    team = (new_creature(rules.content, "tiny_game:pebble", 20, Rng(1), moves=["tiny_game:tackle"]),) * size
    return start(rules, Setup((team, team), 1, (Party(0, slots, player=True), Party(1, slots, trainer=trainer))))[0]


def entries(rules, state, position):
    return {each.item.rpartition("_")[2] for each in legal_choices(rules, state, position) if each.kind == "entry"}


def test_a_listed_trainer_has_an_entry_that_the_player_lacks_and_no_other(rules):
    state = begin(rules)
    assert (entries(rules, state, 0), entries(rules, state, 1)) == ({"spring", "summer", "autumn"}, {"winter"})
    assert not entries(rules, begin(rules, "tiny_game:rival"), 1)


@pytest.mark.parametrize("level", ["hard", "boss"])
def test_the_ai_chooses_an_entry_only_while_it_is_advised(rules, level):
    assert LEVELS[level](rules, begin(rules), 1, Rng(1)) == WINTER
    alone = begin(rules, size=1)
    assert WINTER in legal_choices(rules, alone, 1)
    assert LEVELS[level](rules, alone, 1, Rng(1)).kind == "move"


def test_the_levels_that_look_ahead_weigh_an_entry_only_while_it_is_advised(rules):
    assert [WINTER in candidates(rules, begin(rules, size=size), 1, {}, ()) for size in (3, 1)] == [True, False]


def test_two_allies_cannot_both_spend_the_last_ring(rules):
    def ring(season):
        return Choice("entry", item=f"seasons:ring_{season}")

    state, tackle = begin(rules, "tiny_game:rival", slots=2), Choice("move", 0, 0)
    state, _ = step(rules, state, [ring("spring"), tackle, Choice("move", 0, 1), tackle])
    _, events = step(rules, state, [ring("summer"), tackle, ring("autumn"), tackle])
    assert sum(isinstance(each, FieldStarted) for each in events) == 1
