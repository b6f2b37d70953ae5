"""Drawing, reflecting and aiming moves, and protection from some of them."""

import pytest

from tallgrass.battle.engine.choices import move_targets
from tests.battle.lab import (
    HIGH,
    MAX_HP,
    PLAIN_HIT,
    Battle,
    ability,
    hit,
    mon,
    move,
    stages,
    status,
    switch,
    trick,
    wait,
)

LURE = "+2 priority. For 1 turn, the user draws the foes' moves to itself."
MIRROR = "The holder reflects status moves."


def hurt(battle):
    return [name for name, each in zip("ABCDEF", battle.state.active, strict=False) if each and each.hp < MAX_HP]


def doubles(a, b, c=None, d=None):
    """By position: A and C against B and D."""
    return Battle([a, c or mon("C")], [b, d or mon("D")], slots=2)


@pytest.mark.parametrize(
    ("text", "struck"), [("", ["A"]), ("Cannot be redirected.", ["C"]), ("Targets each foe.", ["A", "C"])]
)
def test_a_lure_draws_the_moves_that_have_one_target(text, struck):
    battle = doubles(mon("A", trick(LURE)), mon("B", hit(text)))
    battle.turn(0, move(0, 2))
    assert hurt(battle) == struck


def test_a_lure_leaves_an_allys_moves_alone_and_ends_with_the_turn():
    battle = doubles(mon("A", trick(LURE), wait()), mon("B", wait(), hit()), mon("C", hit()))
    battle.turn(0, 0, move(0, 1))
    battle.turn(1, move(1, 2), move(0, 1))
    assert hurt(battle) == ["B", "C"]


def test_an_ability_draws_moves_of_its_kind_from_anyone_but_yields_to_a_lure():
    rod = mon("D", ability=ability("The holder draws Electric moves to itself."))
    for choice, lure, struck in [(0, 1, "D"), (1, 1, "C"), (0, 0, "A")]:
        battle = doubles(mon("A", trick(LURE), wait()), mon("B", hit(type="electric"), hit()), d=rod)
        battle.turn(lure, move(choice, 2))
        assert hurt(battle) == [struck]


def test_a_reflected_move_is_made_against_its_user_and_is_not_reflected_again():
    battle = Battle(mon("A", trick("Burns the target."), ability=ability(MIRROR)), mon("B", ability=ability(MIRROR)))
    assert "B sends the move back!" in battle.turn(0, 0)
    assert (status(battle.own), status(battle.foe)) == ("burn", None)


def test_a_reflected_hazard_lies_on_its_users_side():
    battle = Battle(mon("A", trick("Lays Caltrops.")), mon("B", ability=ability(MIRROR)))
    battle.turn(0, 0)
    assert [each.side for each in battle.state.fields] == [0]


def test_a_spread_move_is_reflected_by_one_foe_and_still_reaches_the_other():
    battle = doubles(mon("A", trick("Lowers each foe's Attack.")), mon("B", ability=ability(MIRROR)))
    battle.turn()
    assert [stages(each) for each in battle.state.active] == [{"attack": -1}, {}, {}, {"attack": -1}]


def test_a_move_can_harm_a_foe_and_heal_an_ally():
    text = "Can be aimed at an ally. If the target is an ally, the move deals no damage and heals the target by 50%."
    battle = doubles(mon("A", hit(text)), mon("B"), mon("C", hp=10))
    assert move_targets(battle.state, battle.own, 0) == [1, 3, 2]
    battle.turn(move(0, 2))
    battle.turn(move(0, 1))
    assert [each.hp for each in battle.state.active] == [MAX_HP, MAX_HP - PLAIN_HIT, 90, MAX_HP]


def test_a_move_for_an_ally_goes_to_the_one_that_is_chosen():
    own = [mon("A", trick("Targets an ally. Raises the target's Attack.")), mon("C"), mon("E")]
    battle = Battle(own, [mon("B"), mon("D"), mon("F")], slots=3)
    assert move_targets(battle.state, battle.own, 0) == [2, 4]
    battle.turn(move(0, 4))
    assert [stages(each) for each in battle.state.teams[0]] == [{}, {}, {"attack": 1}]


def test_a_move_can_go_to_a_foe_at_random():
    battle = doubles(mon("A", hit("Targets a random foe.")), mon("B"))
    battle.turn(move(0, 1), pick=HIGH)
    assert hurt(battle) == ["D"]


def test_a_move_that_needs_no_target_ignores_the_foes_protection():
    text = (
        "If the user is Ghost type, burns the target; otherwise the move needs no target and raises the user's Attack."
    )
    battle = Battle(mon("A", trick(text)), mon("B", trick("+4 priority. Protects the user.")))
    battle.turn(0, 0)
    assert stages(battle.own) == {"attack": 1}


def test_a_side_can_be_protected_from_spread_moves_alone_turn_after_turn():
    guard = trick("+3 priority. Protects the user's side from spread moves.")
    battle = doubles(mon("A", guard), mon("B", hit("Targets each foe.")), d=mon("D", hit()))
    for _ in range(2):
        battle.turn(0, 0, 0, move(0, 2))
    assert [each.hp for each in battle.state.teams[0]] == [MAX_HP, MAX_HP - 2 * PLAIN_HIT]


def test_a_sides_guard_covers_those_who_come_in_later_that_turn_and_no_longer():
    guard = trick("+3 priority. Protects the user's side from spread moves.")
    own = [mon("A", guard, wait()), mon("C", trick("+1 priority. The user switches out.")), mon("E")]
    battle = Battle(own, [mon("B", hit("Targets each foe.")), mon("D")], slots=2)
    battle.turn()
    assert "E is safe behind its guard!" in battle.turn(switch(2))
    assert (hurt(battle), battle.state.delayed) == ([], ())
    battle.turn(1, 0, switch(1))
    assert hurt(battle) == ["A", "C"]


def test_full_protection_is_not_narrowed_by_an_allys_guard():
    guard = trick("+3 priority. Protects the user's side from spread moves.")
    battle = doubles(mon("A", guard), mon("B", hit()), mon("C", trick("+4 priority. Protects the user.")))
    battle.turn(0, move(0, 2))
    assert hurt(battle) == []


@pytest.mark.parametrize(("tags", "lost"), [(["contact"], 20), ([], 0)])
def test_protection_can_punish_contact_on_that_turn_only(tags, lost):
    spiky = trick("+4 priority. Protects the user. On blocking a contact move, the attacker loses 1/8 of its max HP.")
    battle = Battle(mon("A", spiky, wait(), trick("+4 priority. Protects the user.")), mon("B", hit(tags=tags), wait()))
    for choices in [(0, 0), (1, 1), (2, 0)]:
        battle.turn(*choices)
    assert (battle.own.hp, battle.foe.hp) == (MAX_HP, MAX_HP - lost)


def test_a_move_can_pass_through_protection_and_leave_it_up():
    ghost = mon("A", hit("Passes through protection without lifting it."), speed=200)
    battle = doubles(ghost, mon("B", trick("+4 priority. Protects the user.")), mon("C", hit()))
    battle.turn(move(0, 1), 0, move(0, 1))
    assert battle.damage == [PLAIN_HIT]
