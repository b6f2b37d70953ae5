"""Exact timing and aim within a move: its beginning, the target's reaction, rampages and targets that have gone."""

import pytest

from tests.battle.lab import (
    HIGH,
    LOW,
    MAX_HP,
    PLAIN_HIT,
    Battle,
    ability,
    hit,
    item,
    mon,
    move,
    stages,
    status,
    trick,
    wait,
)

TOLL = "When a foe begins a move, its last move loses 1 PP if the move is aimed at the holder."
LATE_KNOCK = "Once the target has reacted to a hit, removes the target's item."


def test_seeds_feed_a_planter_of_a_type_that_is_immune_to_them():
    battle = Battle(mon("Ann", trick("Seeds the target."), types=["grass"], hp=100), mon("Bob"))
    battle.turn()
    assert (battle.own.hp, battle.foe.hp) == (120, 140)


def test_a_move_meant_for_a_fallen_ally_does_not_turn_on_a_foe():
    own = [mon("Ann", hit(), speed=1), mon("Cat", trick("The user faints."))]
    battle = Battle(own, [mon("Bob"), mon("Dan")], slots=2)
    battle.turn(move(0, 2))
    assert battle.damage == []


def test_a_move_that_turns_out_to_need_no_target_works_with_no_foe_out():
    brace = trick(
        "If the user is Fire type, burns the target; otherwise (needs no target and raises the user's Attack)."
    )
    battle = Battle(mon("Ann", brace, speed=1), [mon("Bob", trick("The user faints.")), mon("Dan")])
    battle.turn()
    assert stages(battle.own) == {"attack": 1}


@pytest.mark.parametrize(("roll", "struck"), [(LOW, 1), (HIGH, 3)])
def test_a_move_made_in_place_of_the_chosen_one_goes_to_a_foe_at_random(roll, struck):
    goad = trick("For 3 turns, the target can only use damaging moves.")
    own = [mon("Ann", trick("Burns the target."), hit(), speed=1), mon("Cat")]
    battle = Battle(own, [mon("Bob", goad), mon("Dan")], slots=2)
    battle.turn(move(0, 2), move(0, 0), pick=roll)
    assert [each.position for each in battle.state.active if each.hp < MAX_HP] == [struck]


@pytest.mark.parametrize(
    ("text", "target", "left"),
    [("", 1, 8), ("", 3, 9), ("Targets each foe.", None, 8), ("Fails unless the target is asleep.", 1, 8)],
)
def test_a_trigger_on_beginning_a_move_knows_its_targets_and_precedes_its_failing(text, target, left):
    own = [mon("Ann", hit(text, pp=10)), mon("Cat")]
    battle = Battle(own, [mon("Bob", ability=ability(TOLL)), mon("Dan")], slots=2)
    battle.turn(move(0, target))
    assert battle.own.pp == (left,)


def test_beginning_a_move_and_having_used_it_are_told_apart():
    both = ability("On beginning a move, raises the holder's Defense. After using a move, raises the holder's Speed.")
    battle = Battle(mon("Ann", hit(), ability=both), mon("Bob"))
    battle.turn()
    assert stages(battle.own) == {"defense": 1, "speed": 1}


def test_an_item_can_be_taken_after_it_answers_the_hit_and_before_it_answers_the_loss():
    battle = Battle(mon("Ann", hit(LATE_KNOCK, tags=["contact"])), mon("Bob", item="burr_jacket"))
    battle.turn()
    assert (battle.own.hp, battle.foe.item) == (MAX_HP - MAX_HP // 6, None)
    battle = Battle(mon("Ann", hit(LATE_KNOCK)), mon("Bob", item="emergency_biscuit", hp=90))
    battle.turn()
    assert (battle.foe.hp, battle.foe.item) == (90 - PLAIN_HIT, None)


def test_the_trigger_after_a_reaction_fires_for_each_strike():
    sting = ability("Once the target has reacted to a hit, lowers the target's Speed.")
    battle = Battle(mon("Ann", hit("Hits 3 times."), ability=sting), mon("Bob"))
    battle.turn()
    assert stages(battle.foe) == {"speed": -3}


def test_a_rampage_that_is_paid_for_once_outlasts_its_pp():
    rage = hit("Rampages for 3 turns. Only the first turn of the rampage costs anything.", pp=1)
    battle = Battle(mon("Ann", rage), mon("Bob"))
    for _ in range(3):
        battle.turn()
    assert (battle.own.hp, battle.foe.hp, battle.own.pp) == (MAX_HP, MAX_HP - 3 * PLAIN_HIT, (0,))


def test_an_effect_can_read_and_end_a_rampage():
    calm = trick("If the turns left of the target's rampage is 1, the target stops rampaging.")
    battle = Battle(mon("Ann", hit("Rampages for 3 turns.")), mon("Bob", calm))
    battle.turn()
    assert battle.own.lock
    battle.turn()
    assert not battle.own.lock


def test_a_field_can_start_on_the_holders_side_only():
    rider, gust = (
        ability("When Slipstream starts on its side, raises the holder's Attack."),
        trick("Starts Slipstream."),
    )
    battle = Battle(mon("Ann", gust, ability=rider), mon("Bob", gust, ability=rider))
    battle.turn()
    assert stages(battle.own) == stages(battle.foe) == {"attack": 1}


@pytest.mark.parametrize(("kind", "given"), [("fire", False), ("water", True)])
def test_an_item_can_refuse_a_holder(kind, given):
    candle = item("If the holder is Fire type, the holder cannot be given this item.")
    battle = Battle(mon("Ann", trick("Swaps items with the target."), item=candle), mon("Bob", types=[kind]))
    battle.turn()
    assert (battle.foe.item is not None, battle.own.item is None) == (given, given)


@pytest.mark.parametrize(("power", "burned"), [(60, "burn"), (61, None)])
def test_the_present_power_is_what_the_moves_text_has_worked_out(power, burned):
    spark = ability("After landing a move, if the move's present power is 60 or less, burns the target.")
    battle = Battle(mon("Ann", hit(f"Power is {power}.", power=0), ability=spark), mon("Bob"))
    battle.turn()
    assert status(battle.foe) == burned


def test_a_creature_held_to_a_banned_move_loses_its_turn():
    foes = [mon("Bob", trick("For 3 turns, the target can only use sound moves.")), mon("Dan")]
    foes[1] = mon("Dan", trick("For 3 turns, the target cannot use sound moves."))
    battle = Battle([mon("Ann", hit(), hit(tags=["sound"]), speed=1), mon("Cat")], foes, slots=2)
    battle.turn(0, move(0, 0), 0, move(0, 0))
    assert (battle.damage, battle.own.hp) == ([], MAX_HP)


def test_a_ban_ends_a_rampage():
    battle = Battle(
        mon("Ann", hit("Rampages for 3 turns.")), mon("Bob", trick("Disables the target's last move for 4 turns."))
    )
    battle.turn()
    battle.turn()
    assert (battle.foe.hp, battle.own.lock) == (MAX_HP - PLAIN_HIT, None)


def test_a_hazard_is_not_reflected_by_an_ability_that_its_user_ignores():
    own = mon("Ann", trick("Lays Caltrops."), ability=ability("Ignores the target's ability."))
    battle = Battle(own, mon("Bob", ability=ability("The holder reflects status moves.")))
    battle.turn()
    assert [each.side for each in battle.state.fields] == [1]


@pytest.mark.parametrize(
    ("own", "foes", "passed_on"), [("", "Burns the target.", "burn"), ("Burns the user.", "", None)]
)
def test_a_trigger_can_tell_a_status_that_another_creature_gave(own, foes, passed_on):
    mirror = ability("When another creature leaves it burned, burns the foe.")
    battle = Battle(mon("Ann", trick(own), ability=mirror), mon("Bob", trick(foes)))
    battle.turn()
    assert (status(battle.own), status(battle.foe)) == ("burn", passed_on)


def test_a_move_charges_even_while_no_foe_is_out():
    foes = [mon("Bob", trick("The user faints.")), mon("Dan")]
    battle = Battle(mon("Ann", hit("Charges for one turn."), speed=1), foes)
    for _ in ("charge", "replace", "strike"):
        battle.turn()
    assert battle.damage == [PLAIN_HIT]


@pytest.mark.parametrize(("types", "damage"), [(["flying"], 2 * PLAIN_HIT), (["flying", "fire"], PLAIN_HIT)])
def test_a_creature_left_with_no_type_can_be_given_one_for_the_turn(types, damage):
    land = trick(
        "The user loses the Flying type this turn. If the user has no type, it gains the Normal type this turn."
    )
    battle = Battle(mon("Ann", land, types=types), mon("Bob", hit(type="fighting")))
    battle.turn()
    assert (battle.damage, battle.own.types) == ([damage], tuple(f"arena:{each}" for each in types))


def test_a_move_is_not_drawn_by_an_ability_that_it_ignores():
    own = [mon("Ann", hit(), ability=ability("Ignores the target's ability.")), mon("Cat")]
    battle = Battle(
        own, [mon("Bob"), mon("Dan", ability=ability("The holder draws damaging moves to itself."))], slots=2
    )
    battle.turn(move(0, 1))
    assert battle.foe.hp == MAX_HP - PLAIN_HIT


def test_a_condition_does_not_find_an_ability_while_a_move_ignores_it():
    own = mon("Ann", trick("Lays Caltrops. Forces the target out."), ability=ability("Ignores the target's ability."))
    battle = Battle(own, [mon("Bob"), mon("Dan", ability="hover")])
    battle.turn()
    assert battle.foe.hp == MAX_HP - MAX_HP // 8


def test_another_layer_leaves_a_hazard_in_its_place_among_the_others():
    battle = Battle(mon("Ann", trick("Lays Caltrops."), trick("Lays Shards.")), mon("Bob"))
    for slot in (0, 1, 0):
        battle.turn(slot)
    assert battle.fields == ["caltrops", "shards"]


def test_a_locking_item_received_in_a_rampage_locks_its_holder_into_that_move():
    giver = mon("Bob", trick("Swaps items with the target."), wait(), item="vow_band")
    battle = Battle(mon("Ann", hit("Rampages for 2 turns."), hit()), giver)
    battle.turn()
    battle.turn(battle.choices()[0], 1)
    assert {each.slot for each in battle.choices()} == {0}


def test_an_item_that_skips_charging_is_not_spent_on_a_move_that_has_charged():
    herb = item("If the move has a charging turn, the move skips its charging turn. Used up.")
    battle = Battle(
        mon("Ann", hit("Charges for one turn.")), mon("Bob", trick("Swaps items with the target."), wait(), item=herb)
    )
    battle.turn()
    battle.turn(battle.choices()[0], 1)
    assert (battle.damage, battle.own.item.id) == ([PLAIN_HIT], herb)


def test_a_skipped_charging_turn_acts_and_spends_its_item_with_no_target_left():
    herb = item("If the move has a charging turn, the move skips its charging turn. Used up.")
    beam = hit("Charges for one turn. While charging, raises the user's Sp. Atk.")
    battle = Battle(mon("Ann", beam, item=herb, speed=1), [mon("Bob", trick("The user faints.")), mon("Dan")])
    battle.turn()
    assert (stages(battle.own), battle.own.item, battle.own.lock) == ({"sp_attack": 1}, None, None)


def test_a_move_meant_for_a_fallen_ally_can_still_be_drawn():
    own = [mon("Ann", hit(), speed=1), mon("Cat", trick("The user faints."))]
    lure = ability("The holder draws damaging moves to itself.")
    battle = Battle(own, [mon("Bob", ability=lure), mon("Dan")], slots=2)
    battle.turn(move(0, 2))
    assert battle.foe.hp == MAX_HP - PLAIN_HIT


def test_a_move_for_a_random_foe_leaves_an_ally_for_the_only_foe():
    battle = Battle([mon("Ann", hit("Targets a random foe.")), mon("Cat")], mon("Bob"), slots=2)
    battle.turn(move(0, 2))
    assert battle.foe.hp == MAX_HP - PLAIN_HIT


def test_the_users_ability_follows_a_reaction_before_its_move_does():
    sting = ability("Once the target has reacted to a hit, poisons the target.")
    cure = item("If the holder is poisoned, cures it. Single use.")
    battle = Battle(mon("Ann", hit(LATE_KNOCK), ability=sting), mon("Bob", item=cure))
    battle.turn()
    assert (status(battle.foe), battle.foe.own_item_used) == (None, True)


def test_an_item_gets_its_chance_when_a_move_that_ignores_defences_drives_out_what_held_it_back():
    snack = item("If the holder has a status, cures the holder's status. Used up.", category="snacks")
    shove = trick("Forces the target to switch out.")
    own = mon("Ann", shove, ability=ability("Ignores the target's screens."), item=snack, speed=1)
    foe = mon("Bob", trick("Burns the target."), ability=ability("Each foe cannot use up Snacks."))
    battle = Battle(own, [foe, mon("Dan")])
    battle.turn()
    assert (status(battle.own), battle.own.item) == (None, None)
