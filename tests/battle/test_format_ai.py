"""The AI and damage ranges, on wide fields and under a format's own way to win."""

from importlib import import_module

import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.model.rng import Rng
from tallgrass.ui.battle.ranges import forecasts
from tests.battle.lab import Battle, battle_format, hit, mon, move, status, switch, trick
from tests.battle.test_formats import crowd

SLEEP_CLAUSE = "If another member of the holder's team is asleep, the holder is immune to sleep."


def pick(level, battle):
    return LEVELS[level](battle.rules, battle.state, 0, Rng(1), {})._replace(transform=None)


def test_the_ai_spares_its_allies():
    quake, poke = hit("Hits all other creatures.", power=60), hit("Can be aimed at an ally.", type="fighting", power=20)
    foes = crowd("Bob Di", types=("bug",))
    assert pick("hard", Battle(crowd("Ann", quake, poke), foes, slots=3)).slot == 0
    choice = pick("hard", Battle(crowd("Ann Cy Ed", quake, poke), foes, slots=3))
    assert (choice.slot, choice.target & 1) == (1, 1)


@pytest.mark.parametrize(("slots", "budget"), [(1, 900), (2, 225), (3, 100)])
def test_search_keeps_to_its_budget_however_many_choices_it_has(monkeypatch, slots, budget):
    module, steps = import_module("tallgrass.battle.ai.search"), []
    battle = Battle(crowd("Ann Cy Ed"), crowd("Bob Di Flo"), slots=slots)
    monkeypatch.setattr(module, "try_step", lambda rules, state, *rest: steps.append(1) or (state, []))
    for count in range(2, 76, 3 if slots == 1 else 1):
        monkeypatch.setattr(module, "_promising", lambda *given, count=count: [*map(move, range(count))])
        steps.clear()
        module.search(battle.rules, battle.state, 0, Rng(0))
        assert budget // 2 < len(steps) <= budget, count


@pytest.mark.parametrize("level", ["lookahead", "search"])
def test_the_ai_takes_a_win_that_a_rule_offers_over_a_knockout(level):
    format = battle_format(
        "At the end of each turn, if the holder's Speed stage is at least 1, the holder wins the battle."
    )
    own = mon("Ann", hit(power=200), trick("Raises the user's Speed by 1 stage."), hp=20, speed=150)
    assert (
        pick(
            level, Battle(own, [mon("Bob", hp=10), *crowd("Di Flo Hal Ian", hit(power=200), speed=200)], format=format)
        ).slot
        == 1
    )


def test_search_guards_to_outlast_the_clock_however_far_behind_it_is():
    format = battle_format(turn_limit=1, at_limit="first_side")
    own = mon("Ann", hit(power=250), trick("+4 priority. Protects the user."), hp=1)
    assert pick("search", Battle(own, crowd("Bob Di", hit()), format=format, slots=2)).slot == 1


@pytest.mark.parametrize("effect", ["", "Hits all foes.", "Hits all other creatures."])
def test_a_damage_range_in_triples_ends_at_the_highest_roll(effect):
    battle = Battle(crowd("Ann", hit(effect)) + crowd("Cy Ed"), crowd("Bob Di Flo"), slots=3)
    ranges = forecasts(battle.rules, battle.state, 0, 0)
    battle.turn(move(0, None if effect else 5))
    assert (list(ranges), ranges[5].high) == ([1, 3, 5], battle.state.active[5].max_hp - battle.state.active[5].hp)


def test_a_sleep_clause_lets_one_of_a_team_sleep_at_a_time():
    battle = Battle(mon("Ann", trick("Puts the target to sleep.")), crowd("Bob Di"), format=battle_format(SLEEP_CLAUSE))
    battle.turn()
    battle.turn(0, switch(1))
    assert [status(each) for each in battle.state.teams[1]] == ["sleep", None]
