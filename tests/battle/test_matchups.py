"""Changing how a move meets its target, choosing among outcomes, and what passes from one creature to the next."""

import pytest

from tallgrass.model.problems import TextError
from tallgrass.model.rng import SPAN
from tests.battle.lab import (
    HIGH,
    LOW,
    MAX_HP,
    PLAIN_HIT,
    Battle,
    ability,
    hit,
    mon,
    stages,
    status,
    switch,
    trick,
    wait,
)
from tests.lang.test_effects import canonical


@pytest.mark.parametrize(
    ("text", "kind", "types", "damage"),
    [
        ("Super-effective against Water types.", "ice", ["water"], [48]),
        ("Super-effective against Water types.", "ice", ["water", "ground"], [96]),
        ("The move is neutral against Flying types.", "ground", ["flying", "rock"], [48]),
        ("Can hit Ghost types.", "fighting", ["ghost", "dark"], [48]),
        ("Can hit Ghost types.", "ground", ["flying"], []),
        ("Ignores type immunities.", "ground", ["flying"], [24]),
        ("The move's effectiveness also counts the Flying type.", "fighting", ["grass"], [48]),
        ("The move takes the user's first type.", "water", ["ghost"], []),
    ],
)
def test_a_move_can_depart_from_the_type_chart(text, kind, types, damage):
    battle = Battle(mon("Ann", hit(text, type=kind)), mon("Bob", types=types))
    battle.turn(0, 0)
    assert battle.damage == damage


@pytest.mark.parametrize(("text", "result"), [("", "paralysis"), ("Type immunities apply to the move.", None)])
def test_type_immunity_stops_a_status_move_that_says_so(text, result):
    battle = Battle(mon("Ann", trick(f"Paralyzes the target. {text}", type="electric")), mon("Bob", types=["ground"]))
    battle.turn(0, 0)
    assert status(battle.foe) == result


def test_a_move_that_changes_category_uses_that_categorys_stats():
    blast = hit("If the user's Attack is above the user's Sp. Atk, the move becomes physical.", category="special")
    battle = Battle(mon("Ann", trick("Raises Attack by 2."), blast), mon("Bob", trick("Raises Sp. Def by 2.")))
    battle.turn(0, 0)
    battle.turn(1, 0)
    assert battle.damage == [46]


@pytest.mark.parametrize(("weather", "damage"), [("rain", [PLAIN_HIT]), ("sun", [])])
def test_accuracy_can_be_set_by_a_condition(weather, damage):
    gale = hit("If the weather is sun, the move's accuracy is set to 50%.", accuracy=70)
    battle = Battle(mon("Ann", gale), mon("Bob", ability=ability(f"On entry, starts {weather}.")))
    battle.turn(0, 0, accuracy=SPAN * 6 // 10)
    assert battle.damage == damage


def test_a_move_whose_hits_can_each_miss_stops_at_the_first_miss():
    battle = Battle(mon("Ann", hit("Hits 3 times. Each hit can miss.", accuracy=90)), mon("Bob"))
    battle.turn(0, 0, later_accuracy=[LOW, HIGH])
    assert battle.damage == [PLAIN_HIT] * 2


@pytest.mark.parametrize(("kind", "damage"), [("ground", [46]), ("flying", [])])
def test_a_move_can_reach_a_target_by_how_it_vanished(kind, damage):
    quake = hit(
        "If the target has vanished by a Ground move, the move reaches a target that has vanished and power doubles."
    )
    battle = Battle(mon("Ann", quake, speed=10), mon("Bob", hit("Vanishes for one turn.", type=kind)))
    battle.turn(0, 0)
    assert battle.damage == damage


def test_what_happens_just_before_the_damage_counts_for_it():
    thief = hit("Just before the damage, steals the target's raised stages.")
    battle = Battle(mon("Ann", thief, speed=10), mon("Bob", trick("Raises Attack by 2. Lowers the user's Speed.")))
    battle.turn(0, 0)
    assert (battle.damage, stages(battle.own), stages(battle.foe)) == ([46], {"attack": 2}, {"speed": -1})


def test_a_move_can_act_as_it_begins_to_charge():
    battle = Battle(mon("Ann", hit("Charges for one turn. While charging, raises the user's Defense.")), mon("Bob"))
    for _ in range(2):
        battle.turn()
        assert stages(battle.own) == {"defense": 1}


def test_stages_can_be_set_to_the_limit_and_inverted():
    drum = trick("Raises the user's Attack to the limit. Lowers the user's Speed to the limit.")
    battle = Battle(mon("Ann", drum), mon("Bob", trick("Inverts the target's stat stages.")))
    battle.turn(0, 0)
    assert stages(battle.own) == {"attack": -6, "speed": 6}


def test_a_type_that_is_lost_for_the_turn_comes_back():
    ann = mon("Ann", trick("The user loses the Flying type this turn."), wait(), types=["flying", "normal"])
    battle = Battle(ann, mon("Bob", hit(type="ground")))
    battle.turn(0, 0)
    assert battle.damage == [PLAIN_HIT]
    assert battle.own.types == ("arena:flying", "arena:normal")


@pytest.mark.parametrize(("what", "volatiles"), [("stat stages", 0), ("stat stages, decoy and lingering effects", 1)])
def test_stages_can_be_passed_to_the_replacement(what, volatiles):
    relay = trick(f"Raises Attack by 2. The user switches out and passes on its {what}.")
    battle = Battle([mon("Ann", relay, speed=10), mon("Amy")], mon("Bob", trick("Seeds the target.")))
    battle.turn(0, 0)
    battle.turn(switch(1))
    assert (stages(battle.own), len(battle.own.volatiles)) == ({"attack": 2}, volatiles)


def test_a_pass_with_nobody_to_pass_to_fails():
    battle = Battle(mon("Ann", trick("The user switches out and passes on its stat stages.")), mon("Bob"))
    assert battle.turn(0, 0)[-1] == "Nothing comes of it."


def test_an_effect_for_the_replacement_waits_for_one_that_needs_it_and_acts_once():
    gift = trick("The user faints. Fully heals the replacement and cures its status.")
    team = [mon("Ann", gift), mon("Amy"), mon("Ada", hp=10), mon("Ava", hp=10, status="paralysis")]
    battle = Battle(team, mon("Bob"))
    for choices in [(0, 0), (switch(1),), (switch(2), 0), (switch(3), 0)]:
        battle.turn(*choices)
    assert [each.hp for each in battle.state.teams[0]] == [0, MAX_HP, MAX_HP, 10]
    assert status(battle.own) == "paralysis"


def test_a_move_can_revive_a_teammate():
    team = [mon("Ann", trick("Revives a fainted creature with half of its max HP.")), mon("Amy", hp=0)]
    battle = Battle(team, mon("Bob"))
    battle.turn(0, 0)
    assert battle.state.teams[0][1].hp == MAX_HP // 2


def share(percent):
    return SPAN * percent // 100


@pytest.mark.parametrize(
    ("text", "rolls", "result"),
    [
        ("Burns, paralyzes or poisons the target.", [share(33)], "burn"),
        ("Burns, paralyzes or poisons the target.", [share(34), share(49)], "paralysis"),
        ("Burns, paralyzes or poisons the target.", [share(34), share(51)], "poison"),
        ("20% chance to burn or poison the target.", [share(21)], None),
        ("Either burns the target (70%), or poisons it (30%).", [share(69)], "burn"),
        ("Either burns the target (70%), or poisons it (30%).", [share(71)], "poison"),
    ],
)
def test_one_of_several_outcomes_happens(text, rolls, result):
    battle = Battle(mon("Ann", hit(text)), mon("Bob"))
    battle.turn(0, 0, chance=rolls)
    assert status(battle.foe) == result


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Either burns the target (70%), or poisons it (20%).", "do not come to 100%"),
        ("Either burns the target (70%), or poisons it.", "do not come to 100%"),
        ("Either burns the target, or freezes it if it is Water type.", "the last outcome, or them all"),
        ("30% chance to either burn the target, or start rain for 2 turns.", "the last outcome, or them all"),
        ("Heals the replacement by the user's level.", "cannot speak of another creature"),
        ("The move becomes contact.", "one category or one type"),
        ("The move's accuracy is set to 150%.", "whole percentage"),
    ],
)
def test_what_could_be_misread_is_refused(text, why):
    with pytest.raises(TextError, match=why):
        hit(text)


def test_an_abilitys_accuracy_must_say_whether_it_is_set_or_multiplied():
    with pytest.raises(TextError, match="sets the accuracy or multiplies it"):
        ability("The holder's accuracy is 50%.")


@pytest.mark.parametrize(
    "text",
    [
        "30% chance to either poison the target (70%), or confuse the target (30%).",
        "30% chance that either the user switches out, or the target faints.",
        "At random, either burns the target, or (starts rain for 2 turns).",
        "If rain is active, the move's accuracy is set to 50%.",
    ],
)
def test_these_wordings_are_what_players_read(text):
    assert canonical(text) == text
