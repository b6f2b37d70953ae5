from tallgrass.battle.state.battle import Choice
from tests.battle.lab import (
    HIGH,
    LOW,
    Battle,
    ability,
    hit,
    item,
    mon,
    move,
    trick,
)


def first(log):
    return log[0].split()[0]


def test_the_faster_creature_moves_first():
    assert Battle(mon("Ann", hit()), mon("Bob", hit(), speed=101)).turn() == ["Bob uses Hit!", "Ann uses Hit!"]


def test_priority_comes_before_speed():
    assert first(Battle(mon("Ann", hit("+1 priority."), speed=1), mon("Bob", hit())).turn()) == "Ann"
    assert first(Battle(mon("Ann", hit(priority=-1), speed=200), mon("Bob", hit())).turn()) == "Bob"


def test_a_roll_settles_a_tie():
    battle = Battle(mon("Ann", hit()), mon("Bob", hit()))
    assert [first(battle.turn(tie=roll)) for roll in (LOW, HIGH)] == ["Ann", "Bob"]


def test_paralysis_halves_speed_and_stops_one_move_in_four():
    battle = Battle(mon("Ann", hit(), speed=150, status="paralysis"), mon("Bob", hit()))
    assert battle.turn(chance=2**30) == ["Bob uses Hit!", "Ann uses Hit!"]
    assert battle.turn(chance=2**30 - 1) == ["Bob uses Hit!", "Ann is too numb to move!"]


def test_items_and_switches_come_before_transformations_and_moves():
    potion = item("Restores 20 HP.", "Potion")
    battle = Battle(mon("Ann", hp=50, speed=1), mon("Bob", hit(priority=5), attune="fire"), bags=({potion: 1}, {}))
    assert battle.turn(Choice("item", 0, item=potion), move(transform="attune")) == [
        "You use Potion.", "Ann recovers 20 HP.", "Bob attunes itself!", "Bob uses Hit!",
    ]  # fmt: skip


def test_the_room_reverses_speed_within_a_priority_for_five_turns():
    battle = Battle(
        mon("Ann", trick("Starts Topsy Room.", priority=-7), hit(), speed=10),
        mon("Bob", hit(power=1), hit(power=1, priority=1)),
    )
    battle.turn()
    assert [first(battle.turn(1, slot)) for slot in (0, 1, 0, 0, 0)] == ["Ann", "Bob", "Ann", "Ann", "Bob"]


def test_the_end_of_a_turn_runs_in_the_order_of_the_rules_and_the_faster_first():
    ann = mon(
        "Ann",
        trick("Starts sand."),
        hp=100,
        status="poison",
        item=item("At the end of each turn, heals the holder by 1/16 of its max HP."),
        ability=ability("At the end of each turn, raises Attack."),
    )
    assert Battle(ann, mon("Bob", speed=120, status="burn")).turn() == [
        "Ann uses Trick!", "Sand fills the air.", "Bob is hurt by sand.", "Ann is hurt by sand.", "Ann's Charm!",
        "Ann recovers 10 HP.", "Bob smarts from its burn.", "The poison saps Ann.", "Ann's Knack!",
        "Ann's Attack rises!",
    ]  # fmt: skip
