from collections import Counter

import pytest

from tallgrass.battle.ai import LEVELS, decide, in_team_order, with_tactics
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.state.battle import Choice
from tallgrass.model.places import Tactic
from tallgrass.model.rng import Rng
from tallgrass.model.sources import BattleCondition
from tallgrass.tools.simulation import Plan, simulate
from tests.battle.lab import (
    Battle,
    hit,
    item,
    mon,
    move,
    switch,
    trick,
)
from tests.battle.random_play import GAMES, random_setup
from tests.games import rules_of


def picks(level, battle, tries=1):
    player = LEVELS.get(level, level)
    rng = Rng(7)
    return Counter(player(battle.rules, battle.state, 0, rng, {}) for _ in range(tries))


def three_moves(*more, **ann):
    moves = hit(power=70, type="water"), hit(power=50, type="normal"), hit(power=40, type="fire")
    return Battle([mon("Ann", *moves, **ann), *more], mon("Bob", types=("bug",)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_makes_only_legal_choices_on_every_ruleset(level, game):
    rules, rng = rules_of(*GAMES[game]), Rng(2)
    for _ in range(2 if level == "search" else 6):
        state, _ = start(rules, random_setup(rules, rng))
        while not state.outcome and state.turn < (5 if level == "search" else 40):
            state, _ = step(rules, state, decide(rules, state, [LEVELS[level], *[LEVELS["random"]] * 5], rng))
        assert state.turn > 1 or state.outcome


def test_random_is_uniform_over_moves_and_switches_and_easy_over_moves():
    battle = three_moves(mon("Cy"), mon("Di", hp=0))
    counts = picks("random", battle, 4000)
    assert set(counts) == {move(0), move(1), move(2), switch(1)}
    assert all(900 < count < 1100 for count in counts.values())
    assert set(picks("easy", battle, 100)) == {move(0), move(1), move(2)}


def test_hard_takes_the_best_score_and_medium_the_second_one_time_in_five():
    assert set(picks("hard", three_moves(), 20)) == {move(2)}
    counts = picks("medium", three_moves(), 2000)
    assert set(counts) == {move(2), move(1)}
    assert 340 < counts[move(1)] < 460


def test_when_the_best_move_is_unusable_the_next_is_taken():
    battle = Battle(mon("Ann", hit(power=90, pp=1), hit(power=10), hit(power=20)), mon("Bob"))
    battle.turn(0)
    assert set(picks("hard", battle, 5)) == {move(2)}


def test_a_boss_heals_when_low_and_transforms():
    potion = item("Restores 100 HP.")
    assert set(picks("boss", Battle(mon("Ann", hit(), hp=20), mon("Bob"), bags=({potion: 1}, {})))) == {
        Choice("item", 0, item=potion)
    }
    assert set(picks("boss", Battle(mon("Ann", hit()), mon("Bob"), bags=({potion: 1}, {})))) == {
        move(transform="tower")
    }


def test_lookahead_sees_that_a_weak_quick_move_wins():
    battle = Battle(mon("Ann", hit(power=120), hit(power=20, priority=1), hp=1, speed=1), mon("Bob", hit(), hp=5))
    assert set(picks("lookahead", battle)) == set(picks("search", battle)) == {move(1)}


def test_lookahead_switches_out_of_a_bad_match_up():
    battle = Battle(
        [mon("Ann", hit(type="fire"), types=("fire",)), mon("Cy", hit(type="grass"), types=("grass",))],
        mon("Bob", hit(type="water"), types=("water",)),
    )
    assert set(picks("lookahead", battle)) == {switch(1)}


@pytest.mark.parametrize("level", ["lookahead", "search"])
def test_the_ai_cannot_see_the_battles_rolls(level):
    battle = Battle(mon("Ann", hit(power=150, accuracy=50), hit(power=75)), mon("Bob", hit()))
    choices = set()
    for battle.state.rng in range(6):
        choices |= set(picks(level, battle))
    assert len(choices) == 1


def test_a_tactic_is_followed_while_its_condition_holds():
    rain = trick("Starts rain.")
    battle = Battle(mon("Ann", hit(), rain), mon("Bob"))
    when = BattleCondition("", "arena", None)
    when.tree = battle.rules.content.compiler().condition("the weather is not rain")
    player = with_tactics(LEVELS["hard"], [Tactic(when=when, move=rain)], battle.rules)
    assert set(picks(player, battle)) == {move(1)}
    battle.turn(1)
    assert set(picks(player, battle)) == {move(0)}


def test_a_team_in_order_sends_its_next_member_and_not_its_best():
    team = [mon("Ann", trick("The user faints.")), mon("Cy", hit(power=10)), mon("Di", hit(power=120))]
    battle = Battle(team, mon("Bob"))
    battle.turn(0)
    assert set(picks("hard", battle)) == {switch(2)}
    assert set(picks(in_team_order(LEVELS["hard"]), battle)) == {switch(1)}


@pytest.mark.parametrize(
    ("levels", "battles", "share"),
    [(("hard", "easy"), 100, 0.8), (("lookahead", "easy"), 40, 0.8), (("search", "hard"), 6, 0.65)],
)
def test_stronger_levels_win(levels, battles, share):
    assert simulate(rules_of("arena"), Plan("arena", (), 0, 6, levels, mirror=True), battles).wins[0] >= share * battles


@pytest.mark.parametrize(
    ("effect", "power", "hp", "preferred"),
    [
        ("Power is 120 * the user's HP / the user's max HP.", 0, 160, True),
        ("Power is 120 * the user's HP / the user's max HP.", 120, 40, False),
        ("Hits 3 times. Power is 20 * the number of this hit.", 0, 160, True),
        ("Deals damage equal to the user's missing HP.", 0, 150, False),
        ("Deals damage equal to the user's missing HP.", 0, 50, True),
        ("The user must recharge next turn.", 130, 160, False),
        ("The user must recharge next turn.", 150, 160, True),
        ("The user faints.", 200, 160, False),
        ("The user faints.", 200, 20, True),
    ],
)
def test_hard_weighs_what_an_effect_makes_of_a_moves_power(effect, power, hp, preferred):
    battle = Battle([mon("Ann", hit(power=70), hit(effect, power=power), hp=hp), mon("Cy")], mon("Bob"))
    assert set(picks("hard", battle, 10)) == {move(int(preferred))}


def test_the_last_of_a_team_would_rather_do_nothing_than_faint():
    battle = Battle(mon("Ann", hit("The user faints.", power=200), trick(""), hp=1), mon("Bob"))
    assert set(picks("hard", battle, 20)) == {move(1)}
