"""Reading the foe's choice, reordering moves, and asking what has happened."""

from dataclasses import replace

import pytest

from tallgrass.battle.engine.changing.history import RAISED
from tallgrass.battle.engine.experience import _grow
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.engine.turn import Turn
from tallgrass.model.rng import Rng
from tests.battle.lab import (
    HIGH,
    LOW,
    MAX_HP,
    PLAIN_HIT,
    Battle,
    ability,
    hit,
    mon,
    move,
    status,
    switch,
    trick,
    wait,
)


def movers(log):
    return [line.split()[0] for line in log if " uses " in line]


@pytest.mark.parametrize(("choice", "lands"), [(0, True), (1, False), (2, False), (switch(1), False)])
def test_a_move_can_need_its_target_to_be_about_to_attack(choice, lands):
    ambush = hit("+1 priority. Fails unless the target is about to attack.")
    battle = Battle(mon("Ann", ambush), [mon("Bob", hit(), wait(), hit("+2 priority.")), mon("Ben")])
    battle.turn(0, choice)
    assert (battle.foe.hp < MAX_HP) == lands


@pytest.mark.parametrize(("choice", "lands"), [(0, False), (1, True)])
def test_a_chosen_move_has_the_priority_that_effects_gave_it(choice, lands):
    parry = hit("+3 priority. Fails unless the target is about to use a priority move.")
    bob = mon("Bob", hit(), hit(type="fire"), ability=ability("Fire moves have +1 priority."))
    battle = Battle(mon("Ann", parry), bob)
    battle.turn(0, choice)
    assert (battle.foe.hp < MAX_HP) == lands


@pytest.mark.parametrize(
    ("text", "target", "order"),
    [
        ("Makes the target move next.", 3, ["Ann", "Ben", "Bob", "Amy"]),
        ("Makes the target move last.", 1, ["Ann", "Amy", "Ben", "Bob"]),
    ],
)
def test_a_move_can_change_when_its_target_moves(text, target, order):
    own = [mon("Ann", trick(text), speed=200), mon("Amy", hit(), speed=100)]
    battle = Battle(own, [mon("Bob", hit(), speed=150), mon("Ben", hit(), speed=50)], slots=2)
    assert movers(battle.turn(move(0, target))) == order


def test_two_creatures_that_order_each_other_to_repeat_stop():
    again = trick("The target uses its last move again at once.")
    battle = Battle(mon("Ann", again), mon("Bob", again))
    assert movers(battle.turn(0, 0)) == ["Ann", "Bob", "Ann", "Bob"]


PURSUE = "Strikes before a foe can switch out. If the target is switching out, power is doubled."


def test_a_pursuing_move_strikes_once_before_the_switch():
    battle = Battle(mon("Ann", hit(PURSUE), speed=10), [mon("Bob"), mon("Ben")])
    battle.turn(0, switch(1))
    assert [each.hp for each in battle.state.teams[1]] == [MAX_HP - 46, MAX_HP]
    battle.turn(0, 0)
    assert battle.damage == [PLAIN_HIT]


def test_a_creature_that_is_pursued_and_faints_does_not_switch():
    battle = Battle(mon("Ann", hit(PURSUE)), [mon("Bob", hp=1), mon("Ben")])
    battle.turn(0, switch(1))
    assert battle.state.request == ("replace", (1,))


def test_a_creature_that_switches_itself_out_is_pursued():
    battle = Battle(mon("Ann", hit(PURSUE), speed=10), [mon("Bob", trick("The user switches out.")), mon("Ben")])
    battle.turn(0, 0)
    battle.turn(switch(1))
    assert [each.hp for each in battle.state.teams[1]] == [MAX_HP - 46, MAX_HP]


@pytest.mark.parametrize(("category", "dealt"), [("physical", 2 * PLAIN_HIT), ("special", 0)])
def test_a_move_can_return_the_damage_of_one_category(category, dealt):
    text = (
        "Fails unless the user was hit by a physical move this turn. "
        "Deals damage equal to twice the damage the user took from physical moves this turn."
    )
    battle = Battle(mon("Ann", hit(text), speed=10), mon("Bob", hit(category=category)))
    battle.turn(0, 0)
    assert battle.foe.hp == MAX_HP - dealt


def test_a_move_can_go_to_the_foe_that_hit_its_user():
    back = hit("Targets the last foe to hit the user. If the user was hit by the target this turn, power is doubled.")
    battle = Battle([mon("Ann", back, speed=10), mon("Amy")], [mon("Bob"), mon("Ben", hit())], slots=2)
    battle.turn(move(0, 1), 0, 0, move(0, 0))
    assert [each.hp for each in battle.state.teams[1]] == [MAX_HP, MAX_HP - 46]


def test_the_times_that_a_creature_was_hit_last_on_the_bench():
    grudge = hit("Deals damage equal to 10 * the number of times the user has been hit.")
    battle = Battle([mon("Ann", wait(), grudge), mon("Amy")], mon("Bob", hit("Hits 3 times."), wait()))
    for choices in [(0, 0), (switch(1), 1), (switch(0), 1), (1, 1)]:
        battle.turn(*choices)
    assert battle.damage == [30]


def test_raised_stats_count_for_that_turn_only():
    envy = hit("If the target's stats were raised this turn, burns the target.")
    battle = Battle(mon("Ann", wait(), envy, speed=10), mon("Bob", trick("Raises Attack."), wait()))
    battle.turn(0, 0)
    battle.turn(1, 1)
    assert status(battle.foe) is None
    battle.turn(1, 0)
    assert status(battle.foe) == "burn"


def test_a_move_can_ask_whether_its_users_stats_were_lowered():
    lash = hit("If the user's stats were lowered this turn, power is doubled.")
    battle = Battle(mon("Ann", lash, speed=10), mon("Bob", trick("Lowers the target's Defense.")))
    battle.turn(0, 0)
    assert battle.damage == [46]


@pytest.mark.parametrize(
    ("foe", "rolls", "damage"),
    [(0, {}, PLAIN_HIT), (0, {"accuracy": HIGH}, 46), (1, {}, PLAIN_HIT), (2, {}, 46)],
    ids=["hit", "missed", "met protection", "flinched"],
)
def test_a_move_can_ask_whether_the_last_one_failed(foe, rolls, damage):
    sulk = hit("If the user's move failed last turn, power is doubled.", accuracy=90)
    bob = mon("Bob", wait(), trick("Protects the user."), trick("Makes the target flinch."), speed=200)
    battle = Battle(mon("Ann", sulk), bob)
    battle.turn(0, foe, **rolls)
    battle.turn(0, 0)
    assert battle.damage == [damage]


def test_only_a_creature_that_came_in_this_turn_has_come_in_this_turn():
    ann = mon("Ann", hit("If the target came in this turn, power is doubled."), speed=200)
    battle, dealt = Battle(ann, [mon("Bob"), mon("Ben")]), []
    for choice in (0, switch(1), 0):
        battle.turn(0, choice)
        dealt += battle.damage
    assert dealt == [PLAIN_HIT, 46, PLAIN_HIT]


def test_a_move_can_avenge_an_ally_on_the_next_turn_only():
    amy = mon("Amy", hit("If an ally fainted last turn, power is doubled."))
    battle, dealt = Battle([mon("Ann", trick("The user faints.")), amy], mon("Bob")), []
    for choices in [(0, 0), (switch(1),), (0, 0), (0, 0)]:
        battle.turn(*choices)
        dealt += battle.damage
    assert dealt == [46, PLAIN_HIT]


@pytest.mark.parametrize(
    ("text", "kept"), [("", set()), ("Fails if the user's stats were raised this turn.", {RAISED})]
)
def test_a_battle_keeps_only_the_history_that_its_moves_ask_about(text, kept):
    battle = Battle(mon("Ann", hit("Raises Attack.")), mon("Bob", hit(text)))
    battle.turn(0, 0)
    assert battle.own.notes.keys() - battle.rules.history_always_kept == kept - battle.rules.history_always_kept


def test_a_delayed_effect_reads_the_amount_that_its_caster_remembered():
    wish = trick("Remembers 1/4 of the user's current HP. After 1 turn, heals the user by the remembered amount.")
    battle = Battle([mon("Ann", wish, hp=100), mon("Amy", hp=10)], mon("Bob"))
    battle.turn(0, 0)
    battle.turn(switch(1), 0)
    assert battle.own.hp == 35


def test_a_remembered_move_can_be_used_later():
    parrot = trick(
        "If the user remembers a move, uses the remembered move; otherwise remembers the target's last move."
    )
    battle = Battle(mon("Ann", parrot, speed=10), mon("Bob", hit(name="Slap"), wait()))
    battle.turn(0, 0)
    assert "Ann uses Slap!" in battle.turn(0, 1)


@pytest.mark.parametrize(("roll", "called"), [(LOW, "Jab"), (HIGH, "Kick")])
def test_a_move_can_call_one_of_its_users_own_but_none_that_charges_or_calls(roll, called):
    moves = (
        trick("Uses one of its other moves at random."),
        hit(name="Jab"),
        hit(name="Kick"),
        hit("Charges for one turn."),
    )
    battle = Battle(mon("Ann", *moves), mon("Bob"))
    assert battle.turn(0, 0, pick=roll)[1] == f"Ann uses {called}!"


def test_a_move_can_copy_the_last_that_anyone_made():
    own = [mon("Ann", trick("Uses the last move that anyone made."), speed=10), mon("Amy", hit(name="Jab"), speed=50)]
    battle = Battle(own, [mon("Bob", hit()), mon("Ben", hit())], slots=2)
    assert "Ann uses Jab!" in battle.turn()


def test_a_move_can_forbid_the_moves_that_its_user_knows():
    shared = hit()
    seal = trick("The target cannot use a move that the user knows.")
    battle = Battle(mon("Ann", seal, shared), mon("Bob", shared, wait()))
    battle.turn(0, 1)
    assert {each.slot for each in battle.choices(1)} == {1}


def test_a_borrowed_move_is_given_back_on_leaving_the_field():
    borrow, slap = trick("Borrows the target's last move in place of this one.", pp=5), hit(name="Slap", pp=9)
    battle = Battle([mon("Ann", borrow, speed=10), mon("Amy")], mon("Bob", slap))
    assert battle.turn(0, 0)[-1] == "Ann picks up Slap!"
    assert "Ann uses Slap!" in battle.turn(0, 0)
    battle.turn(switch(1), 0)
    ann = battle.state.teams[0][0]
    assert (ann.moves[0].id, ann.pp) == (borrow, (4,))


def test_a_borrowed_move_outlasts_a_new_level():
    battle = Battle(
        mon("Ann", trick("Borrows the target's last move in place of this one."), speed=10), mon("Bob", hit())
    )
    battle.turn(0, 0)
    before = battle.own.moves, battle.own.pp
    grown = replace(creature_of(battle.rules, battle.own), level=51)
    _grow(Turn(battle.rules, battle.state, Rng(0)), battle.own, replace(grown, moves=(*grown.moves, wait())))
    assert (battle.own.moves[:1], battle.own.pp[:1], len(battle.own.moves)) == (*before, 2)
