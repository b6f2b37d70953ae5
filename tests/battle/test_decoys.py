import pytest

from tallgrass.battle.engine.changing.decoys import decoy_hp
from tests.battle.lab import (
    MAX_HP,
    PLAIN_HIT,
    Battle,
    ability,
    hit,
    item,
    mon,
    stages,
    status,
    switch,
    trick,
    wait,
)

PAY = "The user pays 1/4 of its max HP for a decoy."


def behind_a_decoy(*foe_moves, foe=None, bench=(), **own):
    """Ann has a decoy with 40 HP, and waits with her second move."""
    ann = mon("Ann", trick(PAY), wait(), speed=200, **own)
    battle = Battle([ann, *bench], foe or mon("Bob", wait(), *foe_moves))
    battle.turn(0, 0)
    return battle


def test_a_decoy_has_the_health_that_was_paid_for_it():
    battle = behind_a_decoy()
    assert (battle.own.hp, decoy_hp(battle.own)) == (120, 40)
    assert "A decoy stands in for Ann!" in battle.log


def test_a_second_decoy_fails_and_costs_nothing():
    battle = behind_a_decoy()
    assert battle.turn(0, 0) == ["Ann uses Trick!", "Nothing comes of it."]
    assert battle.own.hp == 120


def test_a_creature_cannot_pay_all_its_health_for_a_decoy():
    battle = behind_a_decoy(hp=40)
    assert (battle.own.hp, decoy_hp(battle.own)) == (40, 0)


def test_a_decoy_takes_hits_until_it_breaks_and_none_spills_over():
    battle = behind_a_decoy(hit())
    battle.turn(1, 1)
    assert decoy_hp(battle.own) == 40 - PLAIN_HIT
    assert battle.turn(1, 1)[1:] == ["The decoy takes the hit for Ann.", "Ann's decoy falls apart!"]
    assert battle.own.hp == 120
    battle.turn(1, 1)
    assert battle.own.hp == 120 - PLAIN_HIT


@pytest.mark.parametrize("power", [50, 200])
def test_only_what_a_hit_does_to_its_user_gets_past_a_decoy(power):
    text = "Burns the target. Lowers the target's Speed. Traps the target. Removes the target's item. Raises Attack."
    battle = behind_a_decoy(hit(text, power=power), item=item(""), ability=ability("When hit, burns the attacker."))
    battle.turn(1, 1)
    assert (status(battle.own), stages(battle.own), battle.own.volatiles) == (None, {}, ())
    assert battle.own.item
    assert (status(battle.foe), stages(battle.foe)) == (None, {"attack": 1})


def test_a_decoy_stops_a_move_that_deals_no_damage():
    battle = behind_a_decoy(trick("Paralyzes the target."))
    assert battle.turn(1, 1) == ["Bob uses Trick!", "Ann's decoy is in the way."]


def test_the_strikes_after_a_decoy_breaks_reach_its_creature():
    battle = behind_a_decoy(hit("Hits 3 times. Burns the target."))
    battle.turn(1, 1)
    assert (battle.damage, status(battle.own)) == ([PLAIN_HIT], "burn")


def test_recoil_is_a_share_of_what_the_decoy_lost():
    battle = behind_a_decoy(hit("The user takes half of the damage dealt as recoil.", power=200))
    battle.turn(1, 1)
    assert battle.foe.hp == MAX_HP - 20


@pytest.mark.parametrize(("text", "knack"), [("Bypasses decoys.", ""), ("", "The holder's sound moves bypass decoys.")])
def test_a_move_can_bypass_a_decoy(text, knack):
    battle = behind_a_decoy(foe=mon("Bob", wait(), hit(text, tags=["sound"]), ability=ability(knack)))
    battle.turn(1, 1)
    assert (battle.own.hp, decoy_hp(battle.own)) == (120 - PLAIN_HIT, 40)


def test_a_decoy_keeps_off_the_drop_that_a_foes_entry_causes():
    scary = mon("Cat", ability=ability("On entry, lowers each foe's Attack."))
    battle = behind_a_decoy(foe=[mon("Bob"), scary])
    battle.turn(1, switch(1))
    assert stages(battle.own) == {}


def test_a_decoy_is_lost_on_leaving_the_field():
    battle = behind_a_decoy(bench=[mon("Amy")])
    battle.turn(switch(1), 0)
    battle.turn(switch(0), 0)
    assert decoy_hp(battle.own) == 0


def test_a_decoy_can_be_tested_for_and_broken():
    battle = behind_a_decoy(trick("Bypasses decoys. Fails unless the target has a decoy. Breaks the target's decoy."))
    assert battle.turn(1, 1)[-1] == "Ann's decoy falls apart!"
    assert battle.turn(1, 1)[-1] == "Nothing comes of it."


def test_a_hit_on_a_decoy_is_a_trigger():
    battle = behind_a_decoy(hit(), item=item("When its decoy is hit, raises the holder's Speed. Used up."))
    battle.turn(1, 1)
    assert (battle.own.item, stages(battle.own)) == (None, {"speed": 1})


def test_a_decoy_can_be_passed_on():
    shed = trick("The user gets a decoy with 1/4 of its max HP. The user switches out and passes on its decoy.")
    battle = Battle([mon("Ann", shed, speed=200), mon("Amy")], mon("Bob", hit()))
    battle.turn(0, 0)
    battle.turn(switch(1))
    assert (battle.own.hp, decoy_hp(battle.own)) == (MAX_HP, 40 - PLAIN_HIT)


def test_a_spread_move_affects_only_the_foe_with_no_decoy():
    wind = hit("Targets each foe. Lowers the target's Speed.")
    battle = Battle([mon("Ann", trick(PAY), speed=200), mon("Amy")], [mon("Bob", wind), mon("Ben")], slots=2)
    battle.turn()
    assert [stages(each) for each in battle.state.teams[0]] == [{}, {"speed": -1}]
