import pytest

from tallgrass.battle.engine.reducer import IllegalChoice
from tallgrass.model.creatures import Form
from tests.battle.lab import (
    Battle,
    hit,
    item,
    mon,
    move,
    status,
    switch,
    trick,
)


def test_ascending_needs_the_stone_and_its_speed_counts_at_once():
    stone = item("")
    forms = {
        "arena:high": Form(
            name="High", item=stone, stats={"arena:speed": 200}, types=["arena:fire"], ability="arena:brawn"
        )
    }
    battle = Battle([mon("Ann", hit(), speed=1, item=stone, forms=forms), mon("Cy", forms=forms)], mon("Bob", hit()))
    assert battle.turn(move(transform="ascend")) == ["Ann ascends!", "Ann uses Hit!", "Bob uses Hit!"]
    assert battle.damage[0] == 46
    battle.turn(switch(1)), battle.turn(switch(0))
    assert battle.own.types == ("arena:fire",)
    assert move(transform="ascend") not in Battle(mon("Cy", forms=forms), mon("Bob")).choices()


def test_attuning_changes_type_for_good_and_only_once_a_side():
    battle = Battle([mon("Ann", attune="ghost"), mon("Cy", attune="fire")], mon("Bob", hit(type="normal")))
    assert battle.turn(move(transform="attune"))[-1] == "It has no effect on Ann."
    battle.turn(switch(1))
    with pytest.raises(IllegalChoice):
        battle.turn(move(transform="attune"))
    assert battle.turn(switch(0))[-1] == "It has no effect on Ann."


def test_towering_doubles_health_for_three_turns_and_scales_back_rounding_up():
    battle = Battle(mon("Ann", hit(power=1), hp=100), mon("Bob", hit("Deals 1 fixed damage.")))
    battle.turn(move(transform="tower"))
    assert (battle.own.hp, battle.own.max_hp) == (199, 320)
    battle.turn()
    assert battle.turn()[-1] == "Ann is itself again."
    assert (battle.own.hp, battle.own.max_hp) == (99, 160)


def test_a_towering_creature_cannot_flinch_or_be_forced_out():
    battle = Battle(
        [mon("Ann", hit(), speed=1), mon("Cy")], mon("Bob", hit("Makes the target flinch and forces it out."))
    )
    assert battle.turn(move(transform="tower"))[-1] == "Ann uses Hit!"


@pytest.mark.parametrize(
    ("kind", "written", "power"),
    [
        ("dark", 44, 90),
        ("dark", 45, 100),
        ("dark", 109, 130),
        ("dark", 150, 150),
        ("poison", 10, 70),
        ("poison", 110, 95),
    ],
)
def test_towering_attacks_take_their_power_from_the_table(kind, written, power):
    towering, plain = (Battle(mon("Ann", hit(type=kind, power=each)), mon("Bob")) for each in (written, power))
    towering.turn(move(transform="tower")), plain.turn()
    assert towering.damage == plain.damage


def test_towering_attacks_add_an_effect_and_do_a_quarter_through_a_guard():
    battle = Battle(mon("Ann", hit("Burns the target.", type="water")), mon("Bob", trick("Raises Attack.")))
    assert "Bob uses Tower Guard!" in battle.turn(move(transform="tower"), move(transform="tower"))
    assert (battle.damage, battle.fields, status(battle.foe)) == ([46 // 4], ["rain"], None)
