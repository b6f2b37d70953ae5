from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import Outcome
from tests.battle.lab import (
    MAX_HP,
    PLAIN_HIT,
    Battle,
    hit,
    item,
    mon,
    move,
    stages,
    trick,
)


def test_the_battle_ends_at_the_turn_limit_when_healing_cancels_all_damage():
    battle = Battle(*(mon(name, hit("Fully heals the user.")) for name in ("Ann", "Bob")))
    while not battle.state.outcome:
        battle.turn()
    assert (battle.state.outcome, battle.state.turn) == (Outcome("turn_limit"), battle.rules.rules.turn_limit)


def test_when_recoil_fells_the_last_attacker_too_it_wins_as_the_last_to_fall():
    battle = Battle(mon("Ann", hit("Has 1/2 recoil."), hp=1), mon("Bob", hp=5))
    assert battle.turn()[-2:] == ["Bob faints!", "Ann faints!"]
    assert battle.state.outcome == Outcome("knockout", 0)


def test_when_weather_fells_both_the_slower_wins():
    battle = Battle(mon("Ann", trick("Starts sand."), hp=1, speed=120), mon("Bob", hp=1))
    battle.turn()
    assert battle.state.outcome == Outcome("knockout", 1)


def test_a_faint_from_weather_is_noticed_before_an_item_can_heal():
    healing = item("At the end of each turn, heals the holder by 1/4 of its max HP.")
    battle = Battle([mon("Ann", trick("Starts sand."), hp=1, item=healing), mon("Cy")], mon("Bob"))
    assert battle.turn()[-1] == "Ann faints!"
    assert battle.state.request == ("replace", (0,))


def test_an_item_that_would_do_nothing_cannot_be_chosen():
    potion, revival = item("Restores 20 HP."), item("Revives a fainted creature with half of its max HP.")
    battle = Battle([mon("Ann"), mon("Cy", hp=0), mon("Di", hp=5)], mon("Bob"), bags=({potion: 1, revival: 1}, {}))
    assert [(each.item, each.slot) for each in battle.choices() if each.item] == [(potion, 2), (revival, 1)]
    battle.turn(Choice("item", 1, item=revival))
    assert (battle.state.teams[0][1].hp, battle.state.bags[0]) == (80, {potion: 1, revival: 0})


def test_a_spread_move_does_three_quarters_and_its_cost_is_paid_once():
    battle = Battle(
        [mon("Ann", hit("Hits every other creature. Lowers the user's Defense.")), mon("Cy")],
        [mon("Bob"), mon("Di")],
        slots=2,
    )
    battle.turn()
    assert (battle.damage, stages(battle.own)) == ([18, 18, 18], {"defense": -1})


def test_a_move_can_reach_an_ally():
    battle = Battle(
        [mon("Ann", trick("Heals the ally by half of its max HP.")), mon("Cy", hp=1)], [mon("Bob"), mon("Di")], slots=2
    )
    battle.turn()
    assert battle.state.active[2].hp == 81


def test_in_doubles_the_turn_goes_on_with_a_slot_empty():
    battle = Battle(
        [mon("Ann", hit(), speed=200), mon("Cy", hit(), speed=150)], [mon("Bob", hit(), hp=1), mon("Di")], slots=2
    )
    assert battle.turn(move(0, 1), move(0, 0), move(0, 1)) == ["Ann uses Hit!", "Bob faints!", "Cy uses Hit!"]
    assert (battle.state.active[1], battle.state.active[3].hp) == (None, MAX_HP - PLAIN_HIT)
    assert battle.state.request == ("act", (0, 2, 3))


def test_in_doubles_forcing_out_fails_with_nobody_to_come_in():
    battle = Battle([mon("Ann", trick("Forces the target out.")), mon("Cy")], [mon("Bob"), mon("Di")], slots=2)
    assert battle.turn() == ["Ann uses Trick!", "Nothing comes of it."]


def test_one_creature_on_the_bench_fills_only_one_of_two_empty_slots():
    battle = Battle(
        [mon("Ann", hit("Hits each foe.")), mon("Cy")], [mon("Bob", hp=1), mon("Di", hp=1), mon("Ed")], slots=2
    )
    battle.turn()
    assert battle.state.request == ("replace", (1,))
