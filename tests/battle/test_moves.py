from tallgrass.battle.engine.choices import WAIT
from tallgrass.battle.state.battle import FALLBACK
from tests.battle.lab import (
    LOW,
    MAX_HP,
    PLAIN_HIT,
    Battle,
    hit,
    mon,
    move,
    stages,
    switch,
    trick,
    wait,
)


def test_a_charging_move_strikes_next_turn_for_one_pp():
    battle = Battle(
        mon("Ann", hit("Charges for one turn unless the weather is sun.", pp=5), trick("Starts sun.")), mon("Bob")
    )
    assert battle.turn() == ["Ann uses Hit!", "Ann is getting ready…"]
    assert battle.choices() == [WAIT]
    battle.turn()
    assert (battle.damage, battle.own.pp[0]) == ([PLAIN_HIT], 4)
    battle.turn(1), battle.turn(0)
    assert battle.damage == [PLAIN_HIT]


def test_a_creature_that_has_vanished_cannot_be_hit():
    assert Battle(mon("Ann", hit("Vanishes for one turn.")), mon("Bob", hit())).turn()[-1] == "Ann dodges!"


def test_recharging_costs_a_turn():
    battle = Battle(mon("Ann", hit("The user must recharge next turn.")), mon("Bob"))
    assert [battle.turn() for _ in range(3)] == [["Ann uses Hit!"], ["Ann has to catch its breath."], ["Ann uses Hit!"]]


def test_a_rampage_ends_in_confusion():
    battle = Battle(mon("Ann", hit("Rampages for 2 to 3 turns, then confuses the user."), wait()), mon("Bob"))
    assert battle.turn(duration=LOW) == ["Ann uses Hit!"]
    assert battle.choices() == [WAIT]
    assert battle.turn() == ["Ann uses Hit!", "Ann is confused!"]


def test_a_rampage_ends_when_its_pp_runs_out():
    battle = Battle(mon("Ann", hit("Rampages for 5 turns.", pp=2)), mon("Bob"))
    battle.turn(), battle.turn()
    assert battle.choices() == [move(FALLBACK)]


def test_a_creature_locked_into_a_move_with_no_pp_uses_the_fallback():
    battle = Battle(mon("Ann", hit(pp=1), hit(), item="vow_band"), mon("Bob"))
    battle.turn(0)
    assert battle.choices() == [move(FALLBACK)]
    assert battle.turn()[:2] == ["Ann has no move that it can use!", "Ann uses Flounder!"]
    assert battle.own.hp == 120


def test_with_every_move_spent_or_forbidden_there_is_still_a_choice():
    battle = Battle(
        mon("Ann", hit(pp=1), trick("Raises Attack.")),
        mon("Bob", trick("For 3 turns, the target cannot use status moves.")),
    )
    battle.turn(0)
    assert battle.choices() == [move(FALLBACK)]


def test_a_move_forbidden_after_it_was_chosen_is_stopped():
    battle = Battle(
        mon("Ann", trick("Raises Attack."), speed=1),
        mon("Bob", trick("For 3 turns, the target cannot use status moves.")),
    )
    assert battle.turn()[-1] == "Ann can't use Trick!"


def test_protection_blocks_a_move_and_grows_less_sure():
    battle = Battle(
        mon("Ann", trick("Protects the user.", priority=4)), mon("Bob", hit(), hit("Breaks through protection."))
    )
    assert battle.turn()[-1] == "Ann is safe behind its guard!"
    battle.turn(protection=2**32 // 3 + 1)
    assert battle.damage == [PLAIN_HIT]
    assert "Ann puts up its guard." in battle.turn(0, 1)
    assert battle.damage == [PLAIN_HIT]


def test_a_move_can_fail_unless_a_condition_holds():
    assert Battle(mon("Ann", hit("Fails unless the target is asleep.")), mon("Bob")).turn() == [
        "Ann uses Hit!",
        "Nothing comes of it.",
    ]


def test_a_pivot_brings_the_next_creature_in_before_the_foe_moves():
    battle = Battle([mon("Ann", hit("The user switches out.")), mon("Cy")], mon("Bob", hit()))
    battle.turn()
    assert battle.state.request == ("replace", (0,))
    assert battle.turn(switch(1)) == ["Ann steps back.", "Your turn, Cy!", "Bob uses Hit!"]
    assert battle.own.hp == MAX_HP - PLAIN_HIT


def test_a_creature_that_is_forced_out_loses_its_move():
    battle = Battle(mon("Ann", trick("Forces the target to switch out.")), [mon("Bob", hit()), mon("Cy", hit())])
    assert battle.turn() == ["Ann uses Trick!", "Bob is driven off the field!", "Rival sends in Cy!"]


def test_a_bound_creature_is_hurt_and_held_until_its_binder_leaves():
    battle = Battle([mon("Ann", hit("Binds the target.")), mon("Di")], [mon("Bob"), mon("Cy")])
    battle.turn()
    assert battle.foe.hp == MAX_HP - PLAIN_HIT - 20
    assert switch(1) not in battle.choices(1)
    battle.turn(switch(1))
    assert switch(1) in battle.choices(1)


def test_items_can_be_stolen_and_swapped():
    battle = Battle(
        mon("Ann", hit("Steals the target's item."), trick("Swaps items with the target.")),
        mon("Bob", item="keen_sash"),
    )
    battle.turn(0)
    assert (battle.own.item.id, battle.foe.item) == ("arena:keen_sash", None)
    battle.turn(1)
    assert (battle.own.item, battle.foe.item.id) == (None, "arena:keen_sash")


def test_a_changed_type_and_ability_last_until_the_creature_leaves():
    battle = Battle(
        mon("Ann", trick("The target becomes Water type and changes its ability to Hover."), wait()),
        [mon("Bob"), mon("Cy")],
    )
    battle.turn()
    assert (battle.foe.types, battle.foe.ability.id) == (("arena:water",), "arena:hover")
    battle.turn(1, switch(1)), battle.turn(1, switch(0))
    assert (battle.foe.types, battle.foe.ability) == (("arena:normal",), None)


def test_a_move_can_call_the_targets_last():
    battle = Battle(mon("Ann", trick("Uses the target's last move."), speed=1), mon("Bob", hit(name="Peck")))
    assert battle.turn() == ["Bob uses Peck!", "Ann uses Trick!", "Ann uses Peck!"]


def test_a_knockout_can_reward_the_move():
    battle = Battle(
        mon("Ann", hit("If this knocks out the target, raises the user's Attack by 3 stages.")),
        [mon("Bob", hp=30), mon("Cy")],
    )
    battle.turn()
    assert stages(battle.own) == {}
    battle.turn()
    assert stages(battle.own) == {"attack": 3}


def test_added_power_adds_up_after_the_power_is_set():
    def damage(effect, power):
        battle = Battle(mon("A", hit(effect, power=power)), mon("B"))
        battle.turn()
        return battle.damage

    assert damage("Power is increased by 20. Power is 60. +10 power if the user is at full HP.", 1) == damage("", 90)
