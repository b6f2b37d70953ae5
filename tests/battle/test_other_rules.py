"""The base game's and Dungeon's rules, against the formulas worked out independently."""

import json
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from hypothesis import given
from hypothesis import strategies as st

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import FLEE
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import ExperienceGained, LevelReached, Thrown
from tallgrass.model.rng import Rng
from tallgrass.state.creature import health_of, new_creature, stats_of
from tallgrass.tools.calc import Calculator
from tests.battle.lab import HIGH, LOW, Battle, switch
from tests.games import rules_of, with_pack

STATS = st.integers(1, 400)


def calc(game, move, attacker, defender, **rest):
    case = {
        "move": move if game == ["dungeon"] else move | {"category": "physical"},
        "attacker": attacker,
        "defender": defender,
        **rest,
    }
    return Calculator(rules_of(*game)).answer(json.dumps(case))


def test_the_base_games_division_is_exact():
    result = calc(["base_game"], {"power": 50}, {"level": 18, "stats": {"attack": 25}}, {"stats": {"defense": 10}})
    assert result == {"min": 21, "max": 25}


@given(
    st.integers(1, 100),
    st.integers(1, 200),
    STATS,
    STATS,
    st.integers(-6, 6),
    st.booleans(),
    st.booleans(),
    st.sampled_from([None, "sun", "rain"]),
)
def test_the_base_game_rounds_once_at_the_end(level, power, attack, defense, stage, crit, burned, weather):
    staged = attack * (Fraction(2 + stage, 2) if stage >= 0 else Fraction(2, 2 - stage))
    base = floor((Fraction(2 * level, 5) + 2) * power * staged / defense / 50 + 2)
    top = base * 2 * Fraction(3, 2) * {None: 1, "sun": Fraction(3, 2), "rain": Fraction(1, 2)}[weather]
    top *= (Fraction(3, 2) if crit else 1) * (Fraction(1, 2) if burned else 1)
    attacker = {
        "level": level,
        "types": ["fire"],
        "stats": {"attack": attack},
        "stages": {"attack": stage},
        "status": "burn" if burned else None,
    }
    result = calc(
        ["base_game"],
        {"power": power, "type": "fire"},
        attacker,
        {"types": ["grass"], "stats": {"defense": defense}},
        crit=crit,
        weather=weather,
    )
    assert result == {"min": max(1, floor(top * Fraction(85, 100))), "max": max(1, floor(top))}


@given(st.integers(1, 200), STATS, STATS)
def test_dungeon_damage_rounds_up(power, attack, defense):
    share = Fraction(attack * power, power + defense)
    result = calc(["dungeon"], {"power": power}, {"stats": {"attack": attack}}, {"stats": {"defense": defense}})
    assert result == {"min": ceil(share * Fraction(85, 100)), "max": ceil(share * Fraction(101, 100))}


@given(st.integers(1, 100), st.integers(1, 200), STATS, STATS, st.booleans())
def test_roll_first_rounds_down_in_its_own_order(level, power, attack, defense, specialist):
    def expected(roll):
        damage = ((2 * level // 5 + 2) * power * attack // defense) // 50 + 2
        for top, bottom in (
            (roll, 100),
            (2, 1) if specialist else (3, 2),
            (1, 2),
            (3, 2),
            (3, 2),
            (5324, 4096),
            (1, 2),
        ):
            damage = damage * top // bottom
        return max(1, damage)

    attacker = {
        "level": level,
        "types": ["fire"],
        "stats": {"attack": attack},
        "status": "burn",
        "item": "hungry_gem",
        "ability": "specialist" if specialist else None,
    }
    defender = {"types": ["rock"], "stats": {"defense": defense}}
    result = calc(
        ["arena", "roll_first"], {"power": power, "type": "fire"}, attacker, defender, crit=True, weather="sun"
    )
    assert result["rolls"] == [expected(roll) for roll in range(85, 101)]


def test_an_arena_stat_counts_individual_and_effort_values_and_the_nature():
    content = rules_of("arena").content
    species, record = next(iter(content.creatures.items()))
    values = {
        "arena:individual": dict.fromkeys(record.stats, 31),
        "arena:effort": dict.fromkeys(record.stats, 85),
        "arena:nature": "arena:reckless",
    }
    stats = stats_of(content, replace(new_creature(content, species, 50, Rng(0)), attributes=values))
    core = {stat: (2 * base + 31 + 21) * 50 // 100 for stat, base in record.stats.items()}
    assert stats["arena:hp"] == core["arena:hp"] + 60
    assert stats["arena:attack"] == (core["arena:attack"] + 5) * 11 // 10
    assert stats["arena:defense"] == (core["arena:defense"] + 5) * 9 // 10


def creature(game, species, level, **changes):
    content = rules_of(game).content
    return replace(new_creature(content, content.find("creatures", species), level, Rng(0)), **changes)


def dungeon(own=None, foe=None):
    own, foe = own or creature("dungeon", "drippet", 1), foe or creature("dungeon", "rustle", 1)
    return Battle([own, own], foe, rules_of("dungeon"), wild=True, experience=True, bags=({"dungeon:jar": 9}, {}))


def throw(battle, item, roll):
    battle.turn(Choice("item", 0, item=item), capture=int(roll * 2**32))
    return next(event.result for event in battle.events if isinstance(event, Thrown))


def test_a_coin_flip_orders_each_dungeon_turn():
    battle = dungeon()
    assert [battle.turn(tie=roll)[0] for roll in (LOW, HIGH)] == ["Drippet uses Bump!", "Rustle uses Bump!"]


def test_a_dungeon_capture_has_a_near_miss():
    half = creature("dungeon", "rustle", 1, damage=6)
    assert [throw(dungeon(foe=half), "dungeon:jar", roll) for roll in (0.59, 0.61, 0.69, 0.71)] == [
        "caught",
        "near_miss",
        "near_miss",
        "escaped",
    ]


def test_a_switch_a_failed_capture_and_a_failed_escape_each_give_the_enemy_its_attack():
    for choice in (switch(1), Choice("item", 0, item="dungeon:jar"), FLEE):
        assert dungeon().turn(choice)[-1] == "Rustle uses Bump!"
    battle = dungeon()
    battle.turn(FLEE, flee=2**31 - 1)
    assert battle.state.outcome.how == "fled"


def test_one_dungeon_win_can_give_several_levels_whose_gains_are_rolled():
    battle = dungeon(foe=creature("dungeon", "grumbolt", 3, damage=99))
    battle.turn(growth=[LOW] * 3)
    assert [event.amount for event in battle.events if isinstance(event, ExperienceGained)] == [36]
    assert [event.level for event in battle.events if isinstance(event, LevelReached)] == [2, 3, 4]
    assert battle.own.creature.gained == {"dungeon:hp": 5 + 8 + 8, "dungeon:attack": 5, "dungeon:defense": 5}


def test_a_creature_that_never_fails_to_flee_gets_away_at_the_worst_roll(tmp_path):
    rules = Ruleset(with_pack(tmp_path, "items: {boots: {name: Boots, effect: Can always run from wild battles.}}"))
    own, wild = (new_creature(rules.content, "base_game:steepod", level, Rng(0)) for level in (2, 50))
    outcomes = []
    for held in (None, "trial:boots"):
        battle = Battle(replace(own, item=held), wild, rules, wild=True)
        battle.turn(FLEE)
        outcomes.append(battle.state.outcome and battle.state.outcome.how)
    assert outcomes[0] != "fled"
    assert outcomes[1] == "fled"


def test_a_sure_catch_takes_a_healthy_creature_at_the_worst_roll(tmp_path):
    rules = Ruleset(with_pack(tmp_path, "items: {net: {name: Net, effect: Catches the target without fail.}}"))
    own, wild = (new_creature(rules.content, f"base_game:{name}", 30, Rng(0)) for name in ("steepod", "kilnhorn"))
    battle = Battle(own, wild, rules, wild=True, bags=({"trial:net": 1}, {}))
    assert throw(battle, "trial:net", 0.9999) == "caught"


def test_low_health_a_status_and_a_better_sphere_each_help_a_catch():
    def caught(item="sphere", **changes):
        wild, item = creature("base_game", "kilnhorn", 30, **changes), f"base_game:{item}"
        battle = Battle(creature("base_game", "steepod", 50), wild, rules_of(), wild=True, bags=({item: 1}, {}))
        return throw(battle, item, 0.06) == "caught"

    most = health_of(rules_of().content, creature("base_game", "kilnhorn", 30))[1]
    assert not caught()
    assert caught(damage=most // 2) and caught(status="base_game:poison") and caught("fine_sphere")
