import pytest

from tallgrass.model.problems import TextError
from tests.battle.lab import LOW, Battle, ability, hit, mon, stages, switch, trick, wait


def out_and_back(battle):
    battle.turn(switch(1))
    battle.turn(switch(0))


@pytest.mark.parametrize(("period", "again"), [("a battle", {}), ("per entry", {"speed": 1})])
def test_a_limited_effect_happens_once(period, again):
    knack = ability(f"At the end of each turn, raises the holder's Speed, once {period}.")
    battle = Battle([mon("Ann", ability=knack), mon("Cat")], mon("Bob"))
    battle.turn()
    battle.turn()
    assert stages(battle.own) == {"speed": 1}
    out_and_back(battle)
    assert stages(battle.own) == again


def test_an_effect_that_did_nothing_is_not_spent():
    knack = ability("Once a battle, at the end of each turn, 50% chance to heal the holder by 10 HP.")
    battle = Battle(mon("Ann", ability=knack), mon("Bob", wait(), hit()))
    battle.turn(0, 0, chance=LOW)
    battle.turn(0, 1)
    assert battle.turn(0, 0, chance=LOW)[-1] == "Ann recovers 10 HP."
    assert battle.turn(0, 0, chance=LOW) == []


def test_a_limited_boost_covers_the_whole_of_one_move():
    own = [mon("Ann", hit("Targets each foe."), ability=ability("Once a battle, power is doubled.")), mon("Cat")]
    battle = Battle(own, [mon("Bob"), mon("Dan")], slots=2)
    battle.turn()
    first = battle.damage
    battle.turn()
    assert (first, battle.damage) == ([34, 34], [18, 18])


def test_what_always_holds_cannot_be_limited():
    with pytest.raises(TextError, match="cannot happen only once"):
        ability("Once a battle, the holder's Speed is doubled.")


def test_a_stat_is_picked_by_rank_with_stages():
    moves = trick("Raises the user's highest stat."), trick("Sharply raises the user's Defense.")
    battle = Battle(mon("Ann", *moves, speed=120), mon("Bob", trick("Lowers the user's lowest stat."), speed=50))
    battle.turn(0)
    assert (stages(battle.own), stages(battle.foe)) == ({"speed": 1}, {"speed": -1})
    battle.turn(1)
    battle.turn(0)
    assert stages(battle.own) == {"speed": 1, "defense": 3}


def test_a_picked_stat_is_kept_when_another_overtakes_it():
    knack = ability("On entry, picks the holder's highest stat. The holder's picked stat is doubled.")
    battle = Battle(
        mon("Ann", trick("Sharply raises the user's Defense."), hit(), ability=knack), mon("Bob", hit(), speed=101)
    )
    assert battle.log[-1] == "Ann focuses on its Attack!"
    battle.turn(0)
    battle.turn(1)
    assert battle.damage == [13, 46]


def test_two_random_stats_differ():
    moody = trick("Raises a random stat of the user by 2 stages and lowers another random stat of the user.")
    battle = Battle(mon("Ann", moody), mon("Bob"))
    battle.turn(0, pick=[LOW, LOW])
    assert stages(battle.own) == {"attack": 2, "defense": -1}


def test_a_trigger_can_wait_for_a_field_to_end_or_be_replaced():
    knack = ability("When rain ends, raises the holder's Speed.")
    moves = trick("Starts rain."), trick("Starts sun."), trick("Clears rain.")
    battle = Battle(mon("Ann", *moves, ability=knack), mon("Bob"))
    for slot in (0, 1, 0, 2):
        battle.turn(slot)
    assert stages(battle.own) == {"speed": 2}
