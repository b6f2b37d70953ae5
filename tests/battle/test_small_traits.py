"""Gaining an ability, slipping out of traps, losing a tag, naming a move, and items that leave nothing to chance."""

import pytest

from tallgrass.model.problems import TextError
from tests.battle.lab import MAX_HP, PLAIN_HIT, Battle, ability, hit, item, mon, status, switch, trick, wait
from tests.lang.test_effects import canonical, compiled


def test_an_ability_acts_when_it_is_gained_and_not_on_entry():
    cure = ability("On gaining this ability, cures the holder of poison.")
    ann = mon("Ann", trick("Copies the target's ability."), status="poison")
    battle = Battle(ann, mon("Bob", ability=cure, status="poison"))
    battle.turn(0)
    assert (status(battle.own), status(battle.foe)) == (None, "poison")


@pytest.mark.parametrize("shared", [False, True])
def test_a_rule_can_spare_those_with_the_same_ability(shared):
    pin = ability("Foes can't switch out unless they also have this ability.")
    battle = Battle([mon("Ann", ability=pin if shared else None), mon("Cy")], mon("Bob", ability=pin))
    assert (switch(1) in battle.choices()) == shared


@pytest.mark.parametrize("text", ["The holder cannot be trapped.", ""])
def test_a_creature_that_cannot_be_trapped_may_still_switch(text):
    battle = Battle([mon("Ann", item=item(text)), mon("Cy")], mon("Bob", trick("Traps the target.")))
    battle.turn(0, 0)
    assert (switch(1) in battle.choices()) == bool(text)


def test_a_move_that_does_not_count_as_contact_sets_off_nothing_that_needs_it():
    spikes = ability("When hit by a contact move, the attacker loses 1/8 of its max HP.")
    ann = mon("Ann", hit(tags=["contact"]), ability=ability("Its moves don't make contact."))
    battle = Battle(ann, mon("Bob", ability=spikes))
    battle.turn(0)
    assert (battle.own.hp, battle.damage) == (MAX_HP, [PLAIN_HIT])


def test_a_rule_can_single_out_one_move_by_name():
    ann = mon("Ann", hit(), "flounder", ability=ability("Unless the move is called Flounder, damage dealt is doubled."))
    battle = Battle(ann, mon("Bob", wait()))
    battle.turn(0)
    assert battle.damage == [2 * PLAIN_HIT]
    battle.turn(1)
    assert battle.damage == [PLAIN_HIT]


def test_all_pp_can_be_restored():
    battle = Battle(mon("Ann", hit(pp=30), trick("Restores all PP.", pp=5)), mon("Bob"))
    battle.turn(0)
    battle.turn(0)
    battle.turn(1)
    assert battle.own.pp == (30, 5)


def test_a_length_given_instead_of_the_usual_one_must_state_that_truly():
    assert canonical("Rain lasts 8 turns instead of 5.", "item") == "Extends rain by 3 turns."
    with pytest.raises(TextError, match="rain does not last 4 turns"):
        compiled("Rain lasts 8 turns instead of 4.", "item")
