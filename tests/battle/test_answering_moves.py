"""Moves that answer, call or combine with other moves, and those that spend held items."""

import pytest

from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.state.events import MoveUsed
from tallgrass.model.mechanics import Status
from tests.battle.lab import (
    HIGH,
    LOW,
    MAX_HP,
    PLAIN_HIT,
    Battle,
    _add,
    _effect,
    ability,
    hit,
    item,
    lab_rules,
    mon,
    move,
    stages,
    switch,
    trick,
    wait,
)
from tests.battle.test_rule_options import arena_but

RIPOSTE = (
    "Answers the last blow from physical moves."
    " Deals damage equal to twice the last blow that the user took from physical moves."
)


def used(battle):
    return [event.move for event in battle.events if isinstance(event, MoveUsed)]


def taken_home(battle, side):
    return creature_of(battle.rules, battle.state.teams[side][0]).item


@pytest.mark.parametrize(("category", "answer"), [("physical", [2 * PLAIN_HIT]), ("special", [])])
def test_only_the_last_blow_of_its_kind_is_answered(category, answer):
    battle = Battle(mon("Ann", hit("Hits 2 times.", category=category)), mon("Bob", hit(RIPOSTE)))
    battle.turn()
    assert battle.damage == [PLAIN_HIT, PLAIN_HIT, *answer]


def test_an_answer_goes_to_the_foe_that_struck():
    battle = Battle([mon("Ann"), mon("Cat", hit())], [mon("Bob", hit(RIPOSTE), speed=1), mon("Dan")], slots=2)
    battle.turn(0, move(0, 0), move(0, 1), 0)
    assert [each.hp for each in battle.state.teams[0]] == [MAX_HP, MAX_HP - 2 * PLAIN_HIT]


def test_nothing_helps_an_exact_percentage():
    risky = hit("Never misses. The percentage that hits is exactly 30.")
    battle = Battle(mon("Ann", risky), mon("Bob"))
    battle.turn(accuracy=HIGH * 31 // 100)
    assert not battle.damage
    battle.turn(accuracy=HIGH * 29 // 100)
    assert battle.damage


@pytest.mark.parametrize(("roll", "damage"), [(LOW, 10), (HIGH, 60)])
def test_a_roll_runs_from_one_to_its_sides(roll, damage):
    battle = Battle(mon("Ann", hit("Deals damage equal to 10 * a roll of 6.")), mon("Bob"))
    battle.turn(chance=roll)
    assert battle.damage == [damage]


def test_turn_order_speed_counts_multipliers():
    quick = ability("The holder's Speed is halved.")
    battle = Battle(mon("Ann", hit("Deals damage equal to the user's turn-order speed."), ability=quick), mon("Bob"))
    battle.turn()
    assert battle.damage == [52]


def test_a_called_move_is_never_of_the_kind_left_out():
    call, loud, quiet = trick("Uses a teammate's random move other than sound moves."), hit(tags=["sound"]), hit()
    for roll in (LOW, HIGH):
        battle = Battle([mon("Ann", call, hit()), mon("Cat", loud, quiet, loud)], mon("Bob"))
        battle.turn(pick=roll)
        assert used(battle)[:2] == [call, quiet]


def test_a_chosen_move_can_be_made_first():
    theirs = hit()
    battle = Battle(mon("Ann", trick("Uses the target's chosen move.")), mon("Bob", theirs))
    battle.turn()
    assert used(battle)[1:] == [theirs, theirs] and battle.foe.hp == MAX_HP - PLAIN_HIT


@pytest.mark.parametrize(("before", "damage"), [("", 50), ("Fails unless the target is asleep.", PLAIN_HIT)])
def test_a_move_has_just_worked_unless_it_failed(before, damage):
    follow = hit("If a sound move has just worked this turn, deals 50 fixed damage.")
    battle = Battle(mon("Ann", hit(before, tags=["sound"])), mon("Bob", follow))
    battle.turn()
    assert battle.damage[-1] == damage


def test_coming_in_mid_turn_is_not_a_chosen_switch():
    ambush = hit("If the target came in mid-turn, deals 50 fixed damage.")
    battle = Battle([mon("Ann"), mon("Cat", trick("The user switches out."))], mon("Bob", ambush))
    battle.turn(switch(1))
    assert battle.damage == [PLAIN_HIT]
    battle.turn()
    battle.turn(switch(0))
    assert battle.damage == [50]


def test_a_cost_counts_as_lost_hp_for_that_turn():
    follow = hit("If the target has lost HP this turn, deals 50 fixed damage.")
    battle = Battle(mon("Ann", trick("The user loses 10 HP."), wait()), mon("Bob", follow))
    battle.turn()
    assert battle.damage == [50]
    battle.turn(1)
    assert battle.damage == [PLAIN_HIT]


def test_bracing_survives_a_hit_and_fails_like_protection():
    battle = Battle(mon("Ann", trick("Braces the user this turn."), hp=10), mon("Bob", hit()))
    battle.turn()
    assert battle.own.hp == 1
    battle.turn(protection=HIGH)
    assert battle.state.outcome


def test_lifting_a_sides_guard_exposes_the_targets_ally():
    guard = trick("Protects the user's side from damaging moves.", priority=2)
    feint = hit("Breaks through protection. Lifts the guards over the target's side.", priority=1)
    battle = Battle([mon("Ann", feint), mon("Cat", hit())], [mon("Bob", guard), mon("Dan")], slots=2)
    battle.turn(move(0, 1), 0, move(0, 3), 0)
    assert [each.hp for each in battle.state.teams[1]] == [MAX_HP - PLAIN_HIT] * 2


@pytest.mark.parametrize(
    "snack",
    [
        "When the holder's HP falls to 1/4 or less, raises the holder's Speed. Used up.",
        "If the holder's HP is 1/4 or less, raises the holder's Speed. Single use.",
    ],
)
def test_an_eaten_item_serves_its_eater_at_any_hp_and_is_gone_for_good(snack):
    battle = Battle(mon("Ann", hit("Eats the target's item.")), mon("Bob", item=item(snack)))
    battle.turn()
    assert (stages(battle.own), stages(battle.foe), taken_home(battle, 1)) == ({"speed": 1}, {}, None)


@pytest.mark.parametrize("wild", [True, False])
def test_a_stolen_item_can_be_kept(wild):
    theft = hit("Steals the target's item. If the target is wild, the user keeps its item after the battle.")
    battle = Battle(mon("Ann", theft), mon("Bob", item="packed_lunch"), wild=wild)
    battle.turn()
    assert (bool(taken_home(battle, 0)), bool(taken_home(battle, 1))) == (wild, not wild)


def test_a_status_covers_the_foes_only_while_it_lasts():
    hush = _effect("For each foe, it cannot use sound moves.", "status")
    full = _add("statuses", Status(name="Gloom", volatile=True, turns=(2, 2), effect=hush))
    cast = trick("Confuses the user.")
    text = lab_rules().content.moves[cast].effect
    text.sentences = tuple(each.but(status=full) for each in text.sentences)
    battle = Battle(mon("Ann", cast, wait()), mon("Bob", wait(), hit(tags=["sound"])))
    battle.turn()
    assert {each.slot for each in battle.choices(1)} == {0}
    battle.turn(1)
    assert {each.slot for each in battle.choices(1)} == {0, 1}


def test_a_move_sent_next_keeps_its_place_when_speed_is_read_again():
    own = [mon("Ann", trick("Makes an ally move next."), speed=130), mon("Cat", hit(), speed=1)]
    battle = Battle(own, [mon("Bob", hit(), speed=120), mon("Dan")], arena_but(reorder=True), slots=2)
    assert [line.split()[0] for line in battle.turn() if " uses " in line] == ["Ann", "Cat", "Bob"]


def test_the_last_move_made_is_the_one_that_was_called():
    called, copy = hit(), trick("Uses the last move that anyone made.")
    battle = Battle(mon("Ann", trick("Uses one of its other moves at random."), called), mon("Bob", copy))
    battle.turn()
    assert used(battle)[1:] == [called, copy, called]


def test_an_extra_type_replaces_the_last():
    battle = Battle(
        mon("Ann", *(trick(f"The target takes {each} as its extra type.") for each in ("Ghost", "Grass"))), mon("Bob")
    )
    battle.turn()
    battle.turn(1)
    assert battle.foe.types == ("arena:normal", "arena:grass")


@pytest.mark.parametrize(
    ("knack", "held", "swaps"),
    [("The holder's item cannot be taken.", "", True), ("", "This item cannot be taken.", False)],
)
def test_only_the_item_itself_stops_its_holder_from_swapping_it(knack, held, swaps):
    battle = Battle(
        mon("Ann", trick("Swaps items with the target."), ability=ability(knack), item=item(held)), mon("Bob")
    )
    battle.turn()
    assert bool(battle.foe.item) == swaps
