import pytest

from tallgrass.model.problems import TextError
from tests.battle.lab import MAX_HP, PLAIN_HIT, Battle, ability, hit, item, mon, move, stages, switch, trick, wait


def can_switch(battle, position=0):
    return any(each.kind == "switch" for each in battle.choices(position))


def test_a_rule_for_each_foe_holds_while_its_holder_is_out():
    jailer = mon("Bob", ability=ability("Each foe cannot escape."))
    battle = Battle([mon("Ann"), mon("Cat")], [jailer, mon("Dan")])
    assert not can_switch(battle) and can_switch(battle, 1)
    battle.turn(0, switch(1))
    assert can_switch(battle)
    battle.turn(switch(1), switch(0))
    assert not can_switch(battle)


def test_a_cover_ends_with_its_ability_and_with_its_holder():
    jailer = mon("Bob", hp=1, ability=ability("Each foe cannot escape."))
    for attack in (trick("Suppresses the target's ability."), hit()):
        battle = Battle([mon("Ann", attack), mon("Cat")], [jailer, mon("Dan")])
        battle.turn(0)
        assert battle.state.covers == ()


def test_it_is_the_covered_creature_and_the_holder_is_the_holder():
    magnet = ability("For each foe, if it is Steel type and the holder is at full HP, it cannot escape.")
    battle = Battle([mon("Ann"), mon("Cat", hit(), types=("steel",))], mon("Bob", ability=magnet))
    battle.turn(switch(1))
    assert not can_switch(battle)
    battle.turn(0)
    assert can_switch(battle)


@pytest.mark.parametrize(
    ("frame", "doubled"),
    [
        ("each foe", [1, 3, 5]),
        ("each other ally", [2, 4]),
        ("each creature on the holder's side", [0, 2, 4]),
        ("every other creature", [1, 2, 3, 4, 5]),
        ("every creature", [0, 1, 2, 3, 4, 5]),
    ],
)
def test_each_frame_covers_its_own_creatures(frame, doubled):
    aura = ability(f"For {frame}, power is doubled.")
    team = [mon(f"M{at}", hit(), speed=200 - 10 * at, ability=None if at else aura) for at in range(6)]
    battle = Battle(team[::2], team[1::2], slots=3)
    battle.turn(*(move(0, at ^ 1) for at in range(6)))
    assert [at for at, amount in enumerate(battle.damage) if amount > PLAIN_HIT] == doubled


def test_a_foes_stat_is_lowered_while_the_holder_is_out():
    battle = Battle(mon("Ann", hit(), ability=ability("Each foe's Attack is halved.")), mon("Bob", hit()))
    battle.turn(0, 0)
    assert battle.damage == [PLAIN_HIT, 12]


def test_a_trigger_can_watch_allies():
    mourner = mon("Ann", ability=ability("When an ally faints, raises the holder's Attack."))
    battle = Battle([mourner, mon("Cat", hp=1)], [mon("Bob", hit()), mon("Dan", trick("The user faints."))], slots=2)
    log = battle.turn(0, move(0, 2), 0, 0)
    assert log[log.index("Cat faints!") + 1 :][:2] == ["Ann's Knack!", "Ann's Attack rises!"]
    assert stages(battle.own) == {"attack": 1}


def test_in_a_watching_trigger_it_is_the_watched_creature():
    battle = Battle(mon("Ann", ability=ability("When a foe enters, lowers its Speed.")), [mon("Bob"), mon("Dan")])
    battle.turn(0, switch(1))
    assert (stages(battle.own), stages(battle.foe)) == ({}, {"speed": -1})


def test_a_copied_rise_is_not_copied_back():
    envy = ability("When a foe's stats rise, copies that stat change.")
    battle = Battle(mon("Ann", trick("Sharply raises the user's Speed."), ability=envy), mon("Bob", ability=envy))
    battle.turn(0)
    assert stages(battle.own) == stages(battle.foe) == {"speed": 2}


def test_an_item_can_wait_until_a_move_is_over():
    herb = item(
        "After any creature uses a move, if the holder's lowered stages is at least 1, "
        "resets its lowered stat stages. Used up."
    )
    smash = trick("Lowers the user's Defense and Sp. Def. Raises the user's Speed.")
    battle = Battle(mon("Ann", smash, item=herb), mon("Bob"))
    battle.turn(0)
    assert (stages(battle.own), battle.own.item) == ({"speed": 1}, None)


def test_after_using_a_move_covers_moves_that_deal_no_damage():
    spray = ability("After using a sound move, raises the holder's Sp. Atk.")
    battle = Battle(mon("Ann", trick("Raises the user's Speed.", tags=["sound"]), hit(), ability=spray), mon("Bob"))
    battle.turn(1)
    battle.turn(0)
    assert stages(battle.own) == {"speed": 1, "sp_attack": 1}


def test_suppressed_weather_does_nothing_and_comes_back():
    calm = mon("Bob", wait(), ability=ability("Suppresses weather."))
    battle = Battle(
        mon("Ann", hit("If the weather is sand, power doubles."), ability="sands_of_time"), [calm, mon("Dan")]
    )
    battle.turn(0)
    assert (battle.damage, battle.own.hp, battle.fields) == ([PLAIN_HIT], MAX_HP, ["sand"])
    battle.turn(0, switch(1))
    assert (battle.damage, battle.own.hp) == ([46], MAX_HP - 10)


@pytest.mark.parametrize(
    "text",
    [
        "For each other ally, if the target is burned, power is doubled.",
        "For each foe, power is halved against Fire types.",
        "For each foe, the holder's Attack is doubled.",
        "For each foe, the holder's damage is doubled.",
        "For each foe, the holder never misses.",
        "For each foe, raises the holder's Attack.",
        "For each foe, on entry, lowers its Attack.",
        "For each foe, it cannot escape; power is halved.",
        "When an ally faints, raises its Attack.",
        "When an ally is hit by a move, the attacker loses 1/8 of its max HP.",
        "If the holder is at full HP, suppresses weather.",
        "On entry, copies that stat change.",
    ],
)
def test_a_sentence_about_others_is_refused_where_it_is_unclear_who_is_who(text):
    with pytest.raises(TextError):
        ability(text)


def test_foes_can_be_made_to_pay_more():
    heavy = ability("For each foe, if the move has a target, moves cost 1 more PP.")
    battle = Battle(mon("Ann", hit(pp=10), trick("Raises the user's Speed.", pp=10)), mon("Bob", ability=heavy))
    battle.turn(0)
    battle.turn(1)
    assert battle.own.pp == (8, 9)
