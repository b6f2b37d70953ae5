import pytest

from tests.battle.lab import LOW, MAX_HP, Battle, ability, hit, mon, stages, status, switch, trick, wait


def test_stages_stop_at_six():
    battle = Battle(mon("Ann", trick("Raises Attack by 3.")), mon("Bob"))
    battle.turn(), battle.turn()
    assert battle.turn() == ["Ann uses Trick!", "Nothing comes of it."]
    assert stages(battle.own) == {"attack": 6}


def test_stages_can_be_copied_and_reset():
    battle = Battle(
        mon("Ann", trick("Copies the target's stat changes."), trick("Resets all stat changes."), speed=1),
        mon("Bob", trick("Raises Defense by 2.")),
    )
    battle.turn()
    assert stages(battle.own) == {"defense": 2}
    battle.turn(1)
    assert stages(battle.own) == stages(battle.foe) == {}


def test_a_creature_has_one_lasting_status_and_its_type_may_spare_it():
    battle = Battle(mon("Ann", trick("Burns the target."), trick("Poisons the target.")), [mon("Bob", types=("fire",))])
    battle.turn(0)
    assert status(battle.foe) is None
    battle.turn(1), battle.turn(0)
    assert status(battle.foe) == "poison"


def test_sleep_stops_as_many_moves_as_were_rolled():
    battle = Battle(mon("Ann", trick("Puts the target to sleep."), wait()), mon("Bob", hit()))
    assert battle.turn(duration=2**31)[-1] == "Bob sleeps on."
    assert battle.turn(1) == ["Bob sleeps on."]
    assert battle.turn(1) == ["Bob wakes up!", "Bob uses Hit!"]


def test_a_freeze_ends_one_time_in_five():
    battle = Battle(mon("Ann", hit(), status="freeze"), mon("Bob"))
    assert battle.turn(chance=2**32 // 5 + 1) == ["Ann is stuck in the ice."]
    assert battle.turn(chance=2**32 // 5) == ["Ann thaws!", "Ann uses Hit!"]


def test_confusion_turns_a_move_on_its_user_and_ends_on_leaving():
    battle = Battle(mon("Ann", trick("Confuses the target."), wait()), [mon("Bob", hit()), mon("Cy")])
    battle.turn(chance=LOW)
    assert (battle.own.hp, battle.foe.hp) == (MAX_HP, MAX_HP - 19)
    battle.turn(1, switch(1))
    assert battle.state.teams[1][0].volatiles == ()


def test_a_flinch_lasts_only_its_own_turn():
    battle = Battle(mon("Ann", hit("Makes the target flinch."), wait(), speed=1), mon("Bob", hit()))
    battle.turn()
    assert battle.turn(1) == ["Bob uses Hit!"]


def test_bad_poison_grows_and_starts_again_after_a_switch():
    battle = Battle(mon("Ann", trick("Badly poisons the target.")), [mon("Bob"), mon("Cy", types=("steel",))])
    battle.turn(), battle.turn(), battle.turn()
    assert battle.foe.hp == MAX_HP - 10 - 20 - 30
    battle.turn(0, switch(1)), battle.turn(0, switch(0))
    assert battle.foe.hp == MAX_HP - 60 - 10


def test_seeds_feed_whoever_stands_where_their_sower_stood():
    battle = Battle([mon("Ann", trick("Seeds the target.")), mon("Cy", hp=50)], mon("Bob"))
    battle.turn(), battle.turn(switch(1))
    assert (battle.own.hp, battle.foe.hp) == (70, 120)


def test_curing_poison_cures_bad_poison_on_the_whole_team():
    battle = Battle(
        [mon("Ann", trick("Cures the user's team of poison."), status="burn"), mon("Cy", status="bad_poison")],
        mon("Bob"),
    )
    battle.turn()
    assert [status(each) for each in battle.state.teams[0]] == ["burn", None]


def test_a_lingering_effect_runs_for_its_turns():
    battle = Battle(
        mon("Ann", trick("For 2 turns, at the end of each turn, the target loses 1/8 of its max HP."), wait()),
        mon("Bob"),
    )
    battle.turn(), battle.turn(1), battle.turn(1)
    assert battle.foe.hp == 120


def test_a_delayed_effect_reaches_whoever_stands_there_then():
    battle = Battle(
        [mon("Ann", trick("After 2 turns, heals the user by 1/2 of its max HP.")), mon("Cy", hp=10)], mon("Bob")
    )
    battle.turn(), battle.turn(switch(1))
    assert battle.own.hp == 10
    battle.turn()
    assert battle.own.hp == 90


def test_types_that_are_immune_to_a_move_are_not_touched():
    battle = Battle(mon("Ann", trick("Paralyzes the target. Grass types are immune.")), mon("Bob", types=("grass",)))
    assert battle.turn() == ["Ann uses Trick!", "It has no effect on Bob."]


@pytest.mark.parametrize(
    ("effect", "names"),
    [
        ("After 1 turn, strikes the target with 90 power.", ["Bob"]),
        ("After 1 turn, heals the user by 1/2 of its max HP.", ["Ann"]),
        ("After 3 turns, the user faints and the target faints.", ["Ann", "Bob"]),
        ("For 3 turns, at the end of each turn, the target loses 1/16 of its max HP.", ["Bob"]),
        ("For 3 turns, the target cannot use status moves.", ["Bob"]),
    ],
)
def test_an_effect_to_come_names_those_it_will_act_on(effect, names):
    log = Battle(mon("Ann", trick(effect)), mon("Bob")).turn()
    assert [line for line in log if "takes hold" in line] == [f"Something takes hold of {name}." for name in names]


@pytest.mark.parametrize(("types", "after"), [(("water",), (None, "burn")), (("fire",), ("burn", None))])
def test_a_passed_status_leaves_its_giver_only_if_the_other_takes_it(types, after):
    ann = mon("Ann", trick("Burns the user."), trick("Passes its status to the target."))
    battle = Battle(ann, mon("Bob", types=types))
    battle.turn(0), battle.turn(1)
    assert (status(battle.own), status(battle.foe)) == after


def test_a_status_can_be_given_back_to_its_cause():
    mirror = ability("When another creature gives it a status, gives the foe the same status.")
    battle = Battle(mon("Ann", trick("Burns the target.")), mon("Bob", ability=mirror))
    battle.turn(0)
    assert (status(battle.own), status(battle.foe)) == ("burn", "burn")


def test_an_effect_can_come_every_few_turns():
    battle = Battle(mon("Ann", wait(), ability=ability("Every 3 turns, raises its Attack.")), mon("Bob"))
    seen = []
    for _ in range(6):
        battle.turn(0)
        seen.append(stages(battle.own).get("attack", 0))
    assert seen == [0, 0, 1, 1, 1, 2]
