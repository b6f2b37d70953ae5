import pytest

from tests.battle.lab import (
    HIGH,
    LOW,
    MAX_HP,
    PLAIN_HIT,
    Battle,
    ability,
    hit,
    mon,
    trick,
    wait,
)


def dealt(own_move, own=(), foe=(), **rolls):
    battle = Battle(mon("Ann", own_move, **dict(own)), mon("Bob", **dict(foe)))
    battle.turn(**rolls)
    return battle.damage


def test_two_types_multiply_and_immunity_means_no_damage():
    assert dealt(hit()) == [PLAIN_HIT]
    assert dealt(hit(type="fire"), foe={"types": ("grass", "bug")}) == [4 * PLAIN_HIT]
    assert dealt(hit(type="fire"), foe={"types": ("grass", "water")}) == [PLAIN_HIT]
    assert dealt(hit(type="ghost")) == []


def test_any_other_hit_does_at_least_one():
    assert dealt(hit(type="fire", power=1), foe={"types": ("water", "rock")}, variance=LOW) == [1]


def test_accuracy_and_evasion_stages_use_thirds():
    battle = Battle(
        mon("Ann", hit(accuracy=100)), mon("Bob", trick("Raises the user's evasion by 1."), wait(), speed=200)
    )
    assert "Bob dodges!" in battle.turn(accuracy=3 * 2**30)
    assert "Bob dodges!" not in battle.turn(0, 1, accuracy=3 * 2**30 - 1)


def test_critical_stages_raise_the_chance():
    assert dealt(hit(), crit=2**32 // 24) == [36]
    assert dealt(hit(), crit=2**32 // 24 + 1) == [PLAIN_HIT]
    assert dealt(hit("High critical hit ratio."), crit=2**29 - 1) == [36]
    assert dealt(hit("Always lands a critical hit.")) == [36]


@pytest.mark.parametrize(("percent", "count"), [(0, 2), (34, 2), (36, 3), (69, 3), (71, 4), (84, 4), (86, 5)])
def test_two_to_five_hits_are_weighted(percent, count):
    assert dealt(hit("Hits 2 to 5 times."), hits=percent * 2**32 // 100) == [PLAIN_HIT] * count


@pytest.mark.parametrize(
    ("effect", "own", "foe", "expected"),
    [
        ("Deals 40 fixed damage.", {}, {}, 40),
        ("Deals damage equal to the user's level.", {}, {}, 50),
        ("Deals damage equal to half the target's current HP.", {}, {"hp": 90}, 45),
        ("Power is 100 * the user's HP / the user's max HP.", {"hp": 80}, {}, PLAIN_HIT),
        ("Power doubles if the target is poisoned.", {}, {"status": "bad_poison"}, 46),
        ("Power doubles if the target is poisoned.", {"status": "poison"}, {}, PLAIN_HIT),
        ("If the user moves after the target, power doubles.", {"speed": 1}, {}, 46),
        ("If the user moves after the target, power doubles.", {"speed": 200}, {}, PLAIN_HIT),
        ("Uses the user's Speed in place of its Attack.", {"speed": 205}, {}, 46),
        ("Uses the target's Speed in place of its Defense.", {}, {"speed": 205}, 13),
        ("The move becomes Fighting type.", {}, {}, 48),
    ],
)
def test_effects_that_alter_damage(effect, own, foe, expected):
    assert dealt(hit(effect), own, foe) == [expected]


def test_power_escalates_while_the_move_is_repeated():
    battle = Battle(mon("Ann", hit("Power doubles with each consecutive use, up to 40.", power=10), wait()), mon("Bob"))
    assert [battle.turn(slot) and battle.damage for slot in (0, 0, 0, 0, 1, 0)] == [[6], [10], [19], [19], [], [6]]


def test_a_move_that_an_ability_converts_keeps_its_boost():
    convert = ability("The holder's Normal moves become Ice type and have 2x power.")
    assert dealt(hit(type="normal"), {"ability": convert}, {"types": ("ghost",)}) == [46]
    assert dealt(hit(type="ice"), {"ability": convert}) == [PLAIN_HIT]


def test_drain_and_recoil_are_shares_of_the_damage_dealt():
    battle = Battle(mon("Ann", hit("Drains half the damage dealt."), hit("Has 1/4 recoil."), hp=100), mon("Bob"))
    battle.turn(0)
    assert battle.own.hp == 112
    battle.turn(1)
    assert battle.own.hp == 106


def test_a_miss_can_crash():
    battle = Battle(mon("Ann", hit("If it misses, the user loses half of its max HP.", accuracy=90)), mon("Bob"))
    battle.turn()
    battle.turn(accuracy=HIGH)
    assert (battle.own.hp, battle.foe.hp) == (80, MAX_HP - PLAIN_HIT)


def test_one_chance_is_one_roll_however_much_it_governs():
    battle = Battle(mon("Ann", hit("10% chance to burn the target and make it flinch.")), mon("Bob", hit()))
    assert battle.turn(chance=LOW) == ["Ann uses Hit!", "Bob is burned!", "Bob flinches!", "Bob smarts from its burn."]
