"""Effects that last for a side or for one move, and the small exchanges between two creatures."""

import pytest

from tallgrass.model.problems import TextError
from tests.battle.lab import HIGH, LOW, MAX_HP, PLAIN_HIT, Battle, hit, item, mon, stages, switch, trick, wait
from tests.lang.test_effects import canonical

SCREEN = "For 3 turns on the user's side, damage taken is halved."


def taken(battle, *choices):
    battle.turn(*choices)
    return battle.damage


def test_what_lasts_on_a_side_covers_those_who_come_in_until_its_time_is_up():
    battle = Battle([mon("A", trick(SCREEN), wait()), mon("B")], mon("C", hit()))
    hits = [taken(battle, each) for each in (0, switch(1), switch(0), 1, switch(1))]
    assert hits == [[PLAIN_HIT // 2]] * 3 + [[PLAIN_HIT]] * 2


def test_it_outlasts_its_user_and_covers_the_replacement_for_the_turns_that_are_left():
    battle = Battle([mon("A", trick(SCREEN), hp=1), mon("B")], mon("C", hit()))
    battle.turn()
    battle.turn(switch(1))
    assert [taken(battle) for _ in range(3)] == [[PLAIN_HIT // 2]] * 2 + [[PLAIN_HIT]]


def test_it_cannot_be_renewed_until_it_has_ended():
    battle = Battle(mon("A", trick(SCREEN)), mon("C", hit()))
    assert ["Nothing comes of it." in battle.turn() for _ in range(4)] == [False, True, True, False]


def test_it_covers_an_ally_and_no_foe():
    hurry = trick("For 2 turns, the user's side's Speed is doubled.")
    battle = Battle([mon("A", hurry), mon("B")], [mon("C"), mon("D")], slots=2)
    battle.turn()
    assert [bool(each.volatiles) for each in battle.state.active] == [True, False, True, False]


def test_what_is_for_the_next_move_waits_for_one_of_its_sort_and_is_then_over():
    charge = trick("For the user's next physical move, damage is doubled.")
    battle = Battle(mon("A", charge, hit(category="special"), hit()), mon("B"))
    assert [taken(battle, slot) for slot in (0, 1, 2, 2)] == [[], [PLAIN_HIT], [2 * PLAIN_HIT], [PLAIN_HIT]]


def test_the_move_that_gives_it_is_not_the_next_move():
    battle = Battle(mon("A", hit("For the user's next move, damage is doubled."), hit()), mon("B"))
    assert [taken(battle, slot) for slot in (0, 1, 1)] == [[PLAIN_HIT], [2 * PLAIN_HIT], [PLAIN_HIT]]


def test_each_hit_has_a_roll_of_its_own():
    battle = Battle(mon("A", hit("Hits 3 times. After each hit, 50% chance to lower the target's Speed.")), mon("B"))
    battle.turn(chance=[LOW, HIGH, LOW])
    assert stages(battle.foe) == {"speed": -2}


def test_a_sparing_move_leaves_1_hp():
    battle = Battle(mon("A", hit("Leaves the target with at least 1 HP.")), mon("B", hp=5))
    battle.turn()
    assert battle.foe.hp == 1


def test_shared_health_is_the_mean_of_the_two():
    battle = Battle(mon("A", trick("Shares HP equally with the target."), hp=21), mon("B"))
    battle.turn()
    assert battle.own.hp == battle.foe.hp == (21 + MAX_HP) // 2


def test_only_the_named_stages_are_swapped():
    swap = trick("Raises the user's Attack and Speed. Swaps Attack stages with the target.")
    battle = Battle(mon("A", swap), mon("B"))
    battle.turn()
    assert (stages(battle.own), stages(battle.foe)) == ({"speed": 1}, {"attack": 1})


def test_what_happens_while_charging_also_happens_when_the_turn_is_skipped():
    beam = hit("Charges for 1 turn. While charging, raises the user's Speed.")
    battle = Battle(mon("A", beam, item=item("The move skips its charging turn.")), mon("B"))
    battle.turn()
    assert (stages(battle.own), battle.damage) == ({"speed": 1}, [PLAIN_HIT])


@pytest.mark.parametrize(
    "text",
    [
        "For 5 turns on the user's side, the user's Speed is doubled.",
        "For 5 turns, the user's side's Speed is doubled and damage taken is halved.",
        "For 5 turns on the user's side, burns the target.",
        "For the user's next move, burns the target.",
        "On blocking a contact move, burns the attacker.",
    ],
)
def test_what_could_not_work_as_it_reads_is_refused(text):
    with pytest.raises(TextError):
        canonical(text)


def test_what_lasts_on_the_target_is_its_own_and_not_the_users():
    mark = trick("For 2 turns on the target, damage taken is doubled.")
    battle = Battle(mon("A", mark, hit()), mon("B", hit()))
    assert [taken(battle, slot) for slot in (0, 1, 1)] == [[PLAIN_HIT], [2 * PLAIN_HIT, PLAIN_HIT], [PLAIN_HIT] * 2]
