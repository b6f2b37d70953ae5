"""The order of a move's steps, as docs/rules.md gives it."""

import pytest

from tallgrass.battle.engine.choices import WAIT
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.state.battle import Choice
from tallgrass.model.creatures import Form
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
    stages,
    status,
    switch,
    trick,
    wait,
)

ALOOF = "The holder takes no indirect damage."
THORNS = "When hit by a move, the attacker loses 1/4 of its max HP."
BERRY = "When the holder's HP falls to 1/2 or less, heals the holder by 1/4 of its max HP. Used up."
OMEN = "After 1 turn, strikes the target with 50 power."
OBSTACLES = {
    "none": dict,
    "guard": lambda: {"moves": [trick("Protects the user.", priority=4)]},
    "vanishing": lambda: {"moves": [hit("Vanishes for one turn.", priority=4)]},
    "immunity": lambda: {"ability": ability("The holder is immune to physical moves.")},
}


def doubles(lead, *foes):
    return Battle([lead, mon("Cy")], [*foes, mon("Di"), mon("Ed")][:2], slots=2)


def kept(battle, side, member=0):
    return creature_of(battle.rules, battle.state.teams[side][member]).item


@pytest.mark.parametrize("obstacle", OBSTACLES)
@pytest.mark.parametrize(("cost", "left"), [("The user loses 1/4 of its max HP.", 120), ("The user faints.", 0)])
def test_a_cost_is_paid_whatever_stops_the_move_and_whatever_protects_its_user(obstacle, cost, left):
    foe = OBSTACLES[obstacle]()
    battle = Battle(
        [mon("Ann", hit(cost), ability=ability(ALOOF)), mon("Cy")], mon("Bob", *foe.pop("moves", ()), **foe)
    )
    battle.turn()
    assert battle.state.teams[0][0].hp == left


def test_a_cost_is_paid_on_a_miss_but_not_by_a_move_that_fails_or_charges():
    cost = "The user loses 1/4 of its max HP."
    moves = (
        hit(cost, accuracy=50),
        hit(f"{cost} Fails unless the target is asleep."),
        hit(f"{cost} Charges for 1 turn."),
    )
    battle, health = Battle(mon("Ann", *moves), mon("Bob")), []
    for choice, rolls in ((0, {"accuracy": HIGH}), (1, {}), (2, {}), (WAIT, {})):
        battle.turn(choice, **rolls)
        health.append(battle.own.hp)
    assert health == [120, 120, 120, 80]


def test_recoil_and_a_crash_are_no_costs():
    moves = hit("Has 1/2 recoil."), hit("If the move misses, the user loses half of its max HP.", accuracy=50)
    battle = Battle(mon("Ann", *moves, ability=ability(ALOOF)), mon("Bob"))
    battle.turn(0)
    battle.turn(1, accuracy=HIGH)
    assert battle.own.hp == MAX_HP


def test_one_who_gives_itself_up_falls_first():
    battle = Battle(mon("Ann", hit("The user faints.")), mon("Bob", hp=1))
    assert (battle.turn()[-2:], battle.state.outcome.winner) == (["Ann faints!", "Bob faints!"], 1)


def test_a_status_paid_for_a_heal_replaces_another_and_cannot_be_dodged():
    nap = trick("The user falls asleep for 2 turns and fully heals.")
    burned = Battle(mon("Ann", nap, hp=60, status="burn"), mon("Bob"))
    wakeful = Battle(mon("Ann", nap, hp=60, ability=ability("The holder cannot be put to sleep.")), mon("Bob"))
    burned.turn()
    assert (status(burned.own), burned.own.hp) == ("sleep", MAX_HP)
    assert (wakeful.turn()[-1], wakeful.own.hp) == ("Nothing comes of it.", 60)


def test_each_strike_drains_before_the_target_reacts():
    sip = hit("Hits 2 times. Deals 60 fixed damage. Drains 100% of the damage dealt.")
    battle = Battle(mon("Ann", sip, hp=10), mon("Bob", ability=ability(THORNS)))
    battle.turn()
    assert battle.own.hp == 10 + 2 * (60 - 40)


def test_a_moves_effects_come_before_the_reaction_and_forcing_out_after_it():
    foe = mon("Bob", ability=ability("When hit by a move, raises the holder's Attack."), item=item(THORNS))
    battle = Battle(
        mon("Ann", hit("Resets the target's stat stages."), hit("Forces the target out.")), [foe, mon("Di")]
    )
    battle.turn(0)
    assert stages(battle.foe) == {"attack": 1}
    battle.turn(1)
    assert (battle.own.hp, battle.foe.seat.member) == (80, 1)


@pytest.mark.parametrize("held", [BERRY, THORNS])
@pytest.mark.parametrize(
    ("text", "knack"),
    [
        ("Removes the target's item.", ""),
        ("Hits 2 times. Steals the target's item.", ""),
        ("", "After landing a move, steals the target's item."),
    ],
)
def test_an_item_is_taken_before_it_can_react(held, text, knack):
    battle = Battle(mon("Ann", hit(text), ability=ability(knack)), mon("Bob", hp=81, item=item(held)))
    battle.turn()
    assert (battle.own.hp, battle.foe.hp, battle.foe.item) == (MAX_HP, 81 - sum(battle.damage), None)


def test_an_item_is_stolen_on_a_knockout():
    battle = Battle(mon("Ann", hit("Steals the target's item.")), [mon("Bob", hp=1, item=item(THORNS)), mon("Di")])
    battle.turn()
    assert (battle.own.hp, bool(battle.own.item)) == (MAX_HP, True)


def test_what_is_written_before_the_taking_still_sees_the_item():
    text = "If the target has an item, heals the user by 1/4 of its max HP. Removes the target's item."
    battle = Battle(mon("Ann", hit(text), hp=40), mon("Bob", item=item(BERRY)))
    battle.turn()
    assert (battle.own.hp, battle.foe.item) == (80, None)


@pytest.mark.parametrize("text", ["Removes the target's item.", "Steals the target's item.", "Swaps items."])
def test_items_go_back_to_those_who_brought_them(text):
    own, theirs = None if "Steals" in text else item(ALOOF), item(BERRY)
    battle = Battle(mon("Ann", hit(text), item=own), mon("Bob", item=theirs))
    battle.turn()
    assert (battle.foe.item != battle.rules.items[theirs], kept(battle, 0), kept(battle, 1)) == (True, own, theirs)


def test_an_item_that_another_uses_up_is_gone_for_its_owner_alone():
    own, berry = item(ALOOF), item(BERRY)
    foes = [mon("Bob", item=berry), mon("Di", hit())]
    battle = Battle(mon("Ann", trick("Swaps items."), wait(), item=own, hp=81), foes)
    battle.turn()
    battle.turn(1, switch(1))
    before = battle.state
    battle.turn(1)
    assert (kept(battle, 0), kept(battle, 1), before.teams[1][0].own_item_used) == (own, None, False)


def test_a_spread_move_pays_once():
    gem = item("After attacking, the holder loses 1/10 of its max HP.")
    battle = doubles(mon("Ann", hit("Targets each foe. The user loses 1/8 of its max HP. Has 1/4 recoil."), item=gem))
    battle.turn()
    assert battle.own.hp == MAX_HP - 16 - 20 - sum(battle.damage) // 4


def test_a_spread_move_rolls_once_for_its_user_and_crashes_only_if_it_reaches_nobody():
    text = (
        "Targets each foe. 50% chance to raise the user's Speed. If the move misses, the user loses 1/4 of its max HP."
    )
    battle = doubles(mon("Ann", hit(text, accuracy=50)))
    with pytest.raises(AssertionError, match="unused rolls"):
        battle.turn(chance=[HIGH, LOW], accuracy=[LOW, LOW])
    battle.turn(accuracy=[HIGH, LOW])
    assert battle.own.hp == MAX_HP
    battle.turn(accuracy=[HIGH, HIGH])
    assert battle.own.hp == 120


@pytest.mark.parametrize(
    ("text", "knack", "held"),
    [
        ("Raises the user's Attack by 2.", "", ""),
        ("", "After a knockout, raises the holder's Attack by 2.", ""),
        ("", "", "Power is multiplied by 2. Used up."),
    ],
)
def test_the_hits_of_a_spread_move_are_equally_strong(text, knack, held):
    def dealt(*foes):
        battle = doubles(mon("Ann", hit(f"Targets each foe. {text}"), ability=ability(knack), item=item(held)), *foes)
        battle.turn()
        return battle.damage

    assert dealt(mon("Bob", hp=1))[1] == dealt()[0]


def test_a_spread_move_fails_only_against_those_whom_it_fails_for():
    battle = doubles(
        mon("Ann", hit("Targets each foe. Fails unless the target is burned.")), mon("Bob"), mon("Di", status="burn")
    )
    battle.turn()
    assert len(battle.damage) == 1


@pytest.mark.parametrize("fate", [0, switch(1), 1], ids=["stays", "leaves", "faints"])
def test_a_delayed_strike_keeps_its_casters_strength(fate):
    moves = (
        wait(),
        trick("The user faints."),
        trick("Raises the user's Sp. Atk by 2."),
        hit(OMEN, power=0, category="special"),
    )
    battle = Battle([mon("Ann", *moves), mon("Cy")], mon("Bob"))
    battle.turn(2)
    assert (battle.turn(3)[-1], battle.damage) == ("Something takes hold of Bob.", [])
    assert ("Ann's Hit!" in battle.turn(fate), battle.damage) == (True, [46])


@pytest.mark.parametrize(
    ("knack", "dealt"),
    [
        (ALOOF, [PLAIN_HIT]),
        ("Damage taken from special moves is halved.", [PLAIN_HIT // 2]),
        ("Damage taken from physical moves is halved.", [PLAIN_HIT]),
        ("The holder is immune to special moves.", []),
    ],
)
def test_a_delayed_strike_meets_the_defences_of_whoever_stands_there(knack, dealt):
    foes = [mon("Bob"), mon("Di", ability=ability(knack))]
    battle = Battle(mon("Ann", hit(OMEN, power=0, category="special"), wait()), foes)
    battle.turn()
    battle.turn(1, switch(1))
    assert (battle.damage, battle.own.hp) == (dealt, MAX_HP)


def test_a_delayed_strike_can_be_endured():
    battle = Battle(mon("Ann", trick(OMEN), wait()), mon("Bob", hp=5, item=item("The holder endures with 1 HP.")))
    battle.turn()
    battle.turn(1)
    assert battle.foe.hp == 1


def test_a_vanished_creature_absorbs_nothing():
    battle = Battle(
        mon("Ann", hit(type="water")), mon("Bob", hit("Vanishes for 1 turn."), speed=200, hp=80, ability="absorbent")
    )
    battle.turn()
    assert battle.foe.hp == 80


def test_protection_is_broken_only_by_a_move_that_lands():
    lead, guard = hit("Breaks through protection.", accuracy=50), trick("Protects the user.", priority=4)
    battle = Battle([mon("Ann", lead, speed=200), mon("Cy", hit())], [mon("Bob", guard), mon("Di", hp=0)], slots=2)
    battle.turn(accuracy=HIGH)
    assert battle.damage == []


@pytest.mark.parametrize(
    ("verb", "strikes"), [("puts the attacker to sleep", 1), ("freezes the attacker", 1), ("paralyzes the attacker", 3)]
)
def test_a_multi_hit_stops_when_its_user_can_no_longer_act(verb, strikes):
    battle = Battle(mon("Ann", hit("Hits 3 times.")), mon("Bob", ability=ability(f"When hit by a move, {verb}.")))
    battle.turn()
    assert len(battle.damage) == strikes


def test_a_transformation_needs_its_own_item_still():
    stone, swapper = item(""), mon("Di", ability=ability("On entry, swaps items with the foe."), item=item(""))
    forms = {"grand": Form(name="Grand", item=stone, stats={})}
    battle = Battle(mon("Ann", hit(), item=stone, forms=forms), [mon("Bob"), swapper])
    battle.turn(Choice("move", transform="arena:ascend"), switch(1))
    assert (battle.own.transformation, battle.damage, battle.state.transformed) == (None, [PLAIN_HIT], ())
    assert not any(each.transform == "arena:ascend" for each in battle.choices())


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("For 3 turns, the target can only repeat its last move.", "Bob uses Flex!"),
        ("For 3 turns, the target can only use status moves.", "Bob uses Flex!"),
        ("The target must recharge next turn.", "Bob uses Hit!"),
        ("For 3 turns, the target cannot use damaging moves.", "Bob can't use Hit!"),
    ],
)
def test_a_creature_that_is_held_to_a_move_after_choosing_still_moves(text, line):
    foe = mon("Bob", trick("Raises the user's Speed.", "Flex"), hit(), speed=10)
    battle = Battle(mon("Ann", wait(), trick(text)), foe)
    battle.turn(0, 0)
    assert line in battle.turn(1, 1)
    assert (battle.choices(1) == [WAIT]) == ("recharge" in text)


def test_a_locking_item_holds_its_new_holder_to_the_move_made_with_it():
    foe = mon("Bob", wait(), hit(), speed=10)
    battle = Battle([mon("Cy"), mon("Ann", trick("Swaps items."), item="vow_band")], foe)
    battle.turn(switch(1), 0)
    assert ("Bob uses Hit!" in battle.turn(0, 1), {each.slot for each in battle.choices(1)}) == (True, {1})


def test_a_move_whose_last_pp_is_drained_after_choosing_is_not_made():
    battle = Battle(mon("Ann", trick("The target's last move loses 4 PP."), wait()), mon("Bob", hit(pp=3), speed=10))
    battle.turn(1)
    assert battle.turn(0)[-1] == "Bob can't use Hit!"


def test_an_item_that_has_nothing_left_to_do_stays_in_the_bag():
    tonic = item("Restores 20 HP.")
    battle = Battle([mon("Ann", hp=150), mon("Cy")], [mon("Bob"), mon("Di")], slots=2, bags=({tonic: 2}, {}))
    battle.turn(Choice("item", 0, item=tonic), 0, Choice("item", 0, item=tonic))
    assert (battle.own.hp, battle.state.bags[0]) == (MAX_HP, {tonic: 1})


def test_a_creature_that_is_dragged_out_and_back_has_lost_its_move():
    drag = trick("Forces the target out.", priority=1)
    foes = [mon("Bob", hit()), mon("Di", hp=0), mon("Ed"), mon("Flo")]
    battle = Battle([mon("Ann", drag), mon("Cy", drag)], foes, slots=2)
    battle.turn(Choice("move", 0, 1), 0, Choice("move", 0, 1))
    assert (battle.foe.seat.member, battle.damage) == (0, [])


def test_a_creature_that_falls_on_entry_does_nothing():
    foes = [mon("Bob"), mon("Di", hp=1, ability=ability("On entry, starts rain. On entry, lowers each foe's Attack."))]
    battle = Battle(mon("Ann", trick("Lays Shards."), wait()), foes)
    battle.turn()
    battle.turn(1, switch(1))
    assert (battle.fields, stages(battle.own)) == (["shards"], {})


@pytest.mark.parametrize(
    ("text", "priority", "knack", "blocked"),
    [
        ("+1 priority.", 0, "", True),
        ("", 0, "Physical moves have +1 priority.", True),
        ("-1 priority.", 1, "", False),
        ("", 1, "", True),
    ],
)
def test_priority_is_priority_wherever_it_came_from(text, priority, knack, blocked):
    user = mon("Ann", hit(text, priority=priority), wait(), ability=ability(knack))
    wary = Battle(user, mon("Bob", ability=ability("The holder is immune to priority moves.")))
    banned = Battle(user, mon("Bob", trick("The target cannot use priority moves.")))
    wary.turn()
    banned.turn(1)
    assert (not wary.damage, Choice("move", 0) not in banned.choices()) == (blocked, blocked)


def test_what_starts_at_the_end_of_a_turn_has_its_first_turn_next():
    bead = item("At the end of each turn, badly poisons the holder.")
    cloud = item("At the end of each turn, starts rain for 2 turns. Used up.")
    battle, seen = Battle(mon("Ann", item=bead), mon("Bob", item=cloud)), []
    for _ in range(3):
        battle.turn()
        seen.append((MAX_HP - battle.own.hp, battle.fields))
    assert seen == [(0, ["rain"]), (10, ["rain"]), (30, [])]


def test_a_disabled_move_stays_disabled():
    battle = Battle(
        mon("Ann", trick("Disables the target's last move for 4 turns."), speed=10), mon("Bob", hit(), wait())
    )
    battle.turn()
    battle.turn(0, 1)
    assert {each.slot for each in battle.choices(1)} == {1}


@pytest.mark.parametrize("text", ["If the move hits, the user faints.", "The user takes 1/4 of its max HP as recoil."])
def test_what_waits_for_a_hit_is_no_cost(text):
    battle = Battle([mon("Ann", hit(text)), mon("Cy")], mon("Bob", trick("Protects the user.", priority=4), wait()))
    battle.turn()
    assert battle.own.hp == MAX_HP
    battle.turn(0, 1)
    assert battle.state.teams[0][0].hp < MAX_HP


def test_one_who_gives_itself_up_falls_first_even_if_a_reaction_fells_it():
    battle = Battle(mon("Ann", hit("The user faints."), hp=1), mon("Bob", hp=1, item=item(THORNS)))
    battle.turn()
    assert battle.state.outcome.winner == 1


def test_an_action_keeps_its_step_whatever_is_written_beside_it():
    text = "Hits 2 times. Burns the target and lowers its Defense. "
    text += "If the target has an item, removes its item and forces it out."
    foe = mon("Bob", item="smelling_bottle", ability=ability("When hit by a move, lowers the attacker's Speed."))
    battle = Battle(mon("Ann", hit(text)), [foe, mon("Di")])
    battle.turn()
    assert (battle.damage, stages(battle.own), battle.foe.seat.member) == ([PLAIN_HIT] * 2, {"speed": -2}, 1)
    assert (status(battle.state.teams[1][0]), kept(battle, 1)) == ("burn", "arena:smelling_bottle")


def test_each_target_of_a_spread_move_loses_what_its_user_paid():
    text = "Targets each foe. The user loses 1/4 of its max HP and the target loses that amount."
    battle = doubles(mon("Ann", trick(text)))
    battle.turn()
    assert [each.hp for each in battle.state.active] == [120, 120, MAX_HP, 120]


def test_a_booster_is_used_up_before_items_change_hands():
    battle = Battle(
        mon("Ann", hit("Steals the target's item."), item=item("Power is doubled. Used up.")),
        mon("Bob", item="galoshes"),
    )
    battle.turn()
    assert (battle.damage, battle.own.item.id, kept(battle, 0)) == ([46], "arena:galoshes", None)


def test_a_delayed_strike_takes_its_moves_rules_but_no_booster():
    omen = hit(f"{OMEN} Always lands a critical hit.", power=0)
    battle = Battle(mon("Ann", omen, wait(), item=item("Power is doubled. Used up.")), mon("Bob"))
    battle.turn()
    battle.turn(1)
    assert (battle.damage, bool(battle.own.item)) == ([PLAIN_HIT * 3 // 2], True)


def test_an_item_that_waits_for_a_status_acts_on_being_handed_to_one_who_has_it():
    leaf = item("If the holder is paralyzed, cures it. Single use.")
    battle = Battle(mon("Ann", trick("Swaps items."), item=leaf), mon("Bob", status="paralysis"))
    battle.turn()
    assert (status(battle.foe), kept(battle, 0)) == (None, None)


def test_a_lingering_trigger_sits_on_the_creature_whose_doings_set_it_off():
    bond = trick("For 1 turn, if the user faints, the foe faints.", priority=1)
    battle = Battle(mon("Ann", bond, hp=1), mon("Bob", hit()))
    battle.turn()
    assert battle.state.teams[1][0].hp == 0
