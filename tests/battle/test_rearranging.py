"""Effects that rearrange stats, types and fields."""

import pytest

from tests.battle.lab import Battle, ability, hit, lab_rules, mon, switch, trick, wait

SPEED, ATTACK = "arena:speed", "arena:attack"


@pytest.mark.parametrize(
    ("text", "speeds", "attack"),
    [
        ("Swaps the user's Attack with its Speed.", (105, 55), 205),
        ("Swaps Speed itself with the target.", (55, 205), 105),
        ("Shares Speed and accuracy equally with the target.", (130, 130), 105),
    ],
)
def test_stats_are_rearranged_until_the_creature_leaves(text, speeds, attack):
    battle = Battle([mon("Ada", trick(text), speed=200), mon("Cy")], mon("Bo", speed=50))
    before = battle.own.stats
    battle.turn()
    assert (battle.own.stats[SPEED], battle.foe.stats[SPEED], battle.own.stats[ATTACK]) == (*speeds, attack)
    battle.turn(switch(1))
    assert battle.state.teams[0][0].stats == before


def test_a_type_comes_from_the_first_move_or_resists_the_last():
    first = mon("Ada", hit(type="fire"), trick("The user takes the type of its first move."))
    second = mon("Bo", hit(type="dragon"), trick("Takes a type that resists the target's last move."))
    battle = Battle(first, second)
    battle.turn(1, 0)
    assert battle.own.types == ("arena:fire",)
    battle.turn(0, 1)
    assert battle.foe.types[0] in ("arena:fire", "arena:water", "arena:rock", "arena:dragon")


@pytest.mark.parametrize(("types", "hits"), [(("normal", "fire"), 1), (("fire",), 0)])
def test_sharing_a_type(types, hits):
    battle = Battle(mon("Ada", hit("Fails unless the target shares a type with the user.")), mon("Bo", types=types))
    battle.turn()
    assert len(battle.damage) == hits


def test_the_other_moves_must_be_used_again_after_leaving():
    last = hit("Fails unless the user has used all its other moves.")
    battle, hits = Battle([mon("Ada", last, wait()), mon("Cy")], mon("Bo")), []
    for choice in (0, 1, 0, switch(1), switch(0), 0):
        battle.turn(choice)
        hits.append(len(battle.damage))
    assert hits == [0, 0, 1, 0, 0, 0]


def test_a_charge_that_is_broken_off_never_strikes():
    battle = Battle(
        mon("Ada", wait(), trick("Breaks off the target's charging.")), mon("Bo", hit("Charges for one turn."))
    )
    battle.turn(0)
    assert "Bo's move is cut short!" in battle.turn(1)
    assert not battle.damage and not battle.foe.lock


def test_fields_change_sides_and_are_cleared_from_one():
    moves = trick("Starts Slipstream."), trick("Swaps the two sides' fields.")
    battle = Battle(mon("Ada", *moves, trick("Clears Slipstream from the target's side.")), mon("Bo"))
    sides = []
    for choice in (0, 2, 1, 2):
        battle.turn(choice)
        sides.append([each.side for each in battle.state.fields])
    assert sides == [[0], [0], [1], []]


def test_an_ability_is_given_to_the_target():
    knack = ability("The holder's Speed is doubled.")
    battle = Battle(mon("Ada", trick("Gives the target the same ability."), ability=knack), mon("Bo"))
    battle.turn()
    assert battle.own.ability.id == battle.foe.ability.id == knack


@pytest.mark.parametrize("ends", [False, True])
def test_a_status_can_end_with_its_cause(monkeypatch, ends):
    monkeypatch.setitem(vars(lab_rules().content.statuses["arena:confusion"]), "ends_with_cause", ends)
    battle = Battle([mon("Ada", trick("Confuses the target.")), mon("Cy")], mon("Bo"))
    battle.turn()
    battle.turn(switch(1))
    assert bool(battle.foe.volatiles) != ends
