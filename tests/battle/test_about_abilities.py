"""Effects that ask about abilities or hand them on, and fields that outrank others."""

import pytest

from tests.battle.lab import MAX_HP, PLAIN_HIT, Battle, ability, hit, lab_rules, mon, stages, trick, wait


@pytest.mark.parametrize(
    ("text", "guard", "changes"),
    [
        ("Suppresses the target's ability.", "lost", False),
        ("Suppresses the target's ability.", "copied", True),
        ("Copies the target's ability.", "lost", True),
        ("Copies the target's ability.", "copied", False),
        ("Swaps abilities with the target.", "lost", False),
        ("Swaps abilities with the target.", "copied", False),
    ],
)
def test_an_ability_can_refuse_to_change_hands(text, guard, changes):
    battle = Battle(mon("Ada", trick(text)), mon("Bo", ability=ability(f"This ability cannot be {guard}.")))
    before = battle.own.ability, battle.foe.ability
    battle.turn()
    assert ((battle.own.ability, battle.foe.ability) != before) == changes


@pytest.mark.parametrize(("option", "raised"), [(False, {}), (True, {"speed": 1})])
def test_the_rules_say_whether_a_gained_ability_enters(monkeypatch, option, raised):
    monkeypatch.setitem(vars(lab_rules().rules), "entry_on_gain", option)
    keen = ability("On entry, raises the holder's Speed.")
    battle = Battle(mon("Ada", trick("Copies the target's ability.")), mon("Bo", ability=keen))
    battle.turn()
    assert stages(battle.own) == raised


def test_own_power_counts_the_moves_multipliers():
    knack = ability("If the move's own power is 60 or less, power is doubled.")
    battle = Battle(mon("Ada", hit(power=25), hit("Power is doubled.", power=50), ability=knack), mon("Bo"))
    battle.turn(0)
    assert battle.damage == [PLAIN_HIT]
    battle.turn(1)
    assert battle.damage == [46]


def test_the_damage_of_this_hit_leaves_out_earlier_hits():
    spite = ability("When hit, the attacker loses HP equal to the damage of this hit.")
    battle = Battle(mon("Ada", hit("Hits 2 times.")), mon("Bo", wait(), ability=spite))
    battle.turn()
    assert battle.own.hp == MAX_HP - 2 * PLAIN_HIT


def test_a_firm_weather_is_not_replaced(monkeypatch):
    monkeypatch.setitem(vars(lab_rules().content.fields["arena:sun"]), "firm", True)
    battle = Battle(mon("Ada", trick("Starts sun."), speed=200), mon("Bo", trick("Starts rain.")))
    battle.turn()
    assert battle.fields == ["sun"]
