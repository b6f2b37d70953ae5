import pytest

from tallgrass.battle.engine.fighters import creature_of
from tests.battle.lab import Battle, ability, hit, item, mon, stages, switch, trick


def peckish(knack="", held="emergency_biscuit"):
    return mon("Ann", hp=90, item=held, ability=knack and ability(knack))


def test_foes_cannot_use_up_a_kind_of_item_until_the_holder_leaves():
    glare = ability("Each foe cannot use up Snacks.")
    battle = Battle(peckish(), [mon("Bob", hit(), ability=glare), mon("Dan")])
    battle.turn()
    assert (battle.own.hp, bool(battle.own.item)) == (66, True)
    battle.turn(0, switch(1))
    assert (battle.own.hp, battle.own.item) == (106, None)


def test_a_snack_that_is_not_used_up_still_works():
    battle = Battle(peckish(held="packed_lunch"), mon("Bob", ability=ability("Each foe cannot use up Snacks.")))
    battle.turn()
    assert battle.own.hp == 100


def test_an_item_can_be_switched_off():
    battle = Battle(peckish("The holder's item has no effect.", "packed_lunch"), mon("Bob"))
    battle.turn()
    assert battle.own.hp == 90


@pytest.mark.parametrize(
    ("trigger", "when_eaten", "when_taken"),
    [
        ("it uses up its item", True, False),
        ("it uses up any Snacks", True, False),
        ("its item is taken", False, True),
        ("it loses or uses up its item", True, True),
    ],
)
def test_triggers_tell_how_an_item_went(trigger, when_eaten, when_taken):
    for attack, fires in ((hit(), when_eaten), (trick("Removes the target's item."), when_taken)):
        battle = Battle(peckish(f"When {trigger}, raises the holder's Speed."), mon("Bob", attack))
        battle.turn()
        assert bool(stages(battle.own)) == fires


def test_a_used_up_item_can_be_restored_and_is_then_kept_after_the_battle():
    larder = "At the end of each turn, if the holder's used-up item is among Snacks, restores its used-up item."
    battle = Battle(peckish(larder), mon("Bob", hit()))
    assert battle.turn()[-1] == "Ann now holds Emergency Biscuit."
    assert creature_of(battle.rules, battle.own).item == "arena:emergency_biscuit"


@pytest.mark.parametrize(
    "effect", ["Removes the target's item.", "Steals the target's item.", "Swaps items with the target."]
)
def test_an_item_can_be_proof_against_taking(effect):
    thief = mon("Bob", hit(f"If the target has an item that can be taken, power doubles. {effect}"))
    battle = Battle(peckish(held=item("This item cannot be taken.")), thief)
    battle.turn()
    assert (battle.damage, bool(battle.own.item), battle.foe.item) == ([24], True, None)
