import pytest

from tallgrass.battle.ai.scoring import move_score
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import dry_turn
from tallgrass.battle.engine.forecast import damage_range
from tallgrass.model.rng import SPAN
from tallgrass.state.creature import Creature
from tests.battle.lab import (
    HIGH,
    LOW,
    MAX_HP,
    PLAIN_HIT,
    Battle,
    ability,
    hit,
    item,
    mon,
    move,
    stages,
    status,
    trick,
)
from tests.games import with_pack

GROWL = "Lowers the target's Attack."


def after(effect, own="", foe="", attack=False, **rolls):
    """Ann, who has the ability `own` and 100 HP, makes one move against Bob, who has `foe`."""
    made = hit(effect) if attack else trick(effect)
    battle = Battle(mon("Ann", made, hp=100, ability=own and ability(own)), mon("Bob", ability=foe and ability(foe)))
    battle.turn(0, **rolls)
    return battle


@pytest.mark.parametrize(
    ("rule", "own", "foe"),
    [
        ("The holder's stat changes are reversed.", {}, {"attack": 1}),
        ("The holder's stat changes are doubled.", {}, {"attack": -2}),
        ("The holder reflects stat drops.", {"attack": -1}, {}),
        ("The holder's stat changes are reversed. Its stats cannot be raised.", {}, {}),
        ("The holder's stats cannot be lowered by Grand Entrance.", {}, {"attack": -1}),
    ],
)
def test_a_stage_change_can_be_intercepted(rule, own, foe):
    battle = after(GROWL, foe=rule)
    assert (stages(battle.own), stages(battle.foe)) == (own, foe)


def test_a_reflected_drop_is_not_reflected_again():
    battle = after(GROWL, *["The holder reflects stat drops."] * 2)
    assert (stages(battle.own), stages(battle.foe)) == ({"attack": -1}, {})


def test_drops_from_one_ability_can_be_blocked():
    steady = ability("The holder's stats cannot be lowered by Grand Entrance.")
    assert stages(Battle(mon("Ann", ability="grand_entrance"), mon("Bob", ability=steady)).foe) == {}


def test_a_drop_from_an_ally_is_not_from_a_foe():
    battle = Battle([mon("Ann", trick(GROWL)), mon("Cat", ability="red_rag")], [mon("Bob"), mon("Dan")], slots=2)
    battle.turn(move(0, 2))
    assert stages(battle.state.active[2]) == {"attack": -1}


@pytest.mark.parametrize(
    ("rule", "hp"),
    [
        ("The holder cannot be healed.", 100),
        ("The HP that the holder recovers is multiplied by 1.5.", 130),
        ("The HP that the holder drains is multiplied by 1.5.", 120),
        ("Healing hurts the holder instead.", 80),
    ],
)
def test_a_heal_can_be_intercepted(rule, hp):
    assert after("Heals the user by 20 HP.", rule).own.hp == hp


@pytest.mark.parametrize("effect", ["Drains half the damage dealt.", "The user absorbs 12 HP."])
def test_draining_can_be_multiplied_or_turned_into_damage(effect):
    assert after(effect, "The HP that the holder drains is doubled.", attack=True).own.hp == 124
    assert after(effect, foe="Whoever drains the holder's HP loses that much instead.", attack=True).own.hp == 88


def test_a_shield_takes_one_strike():
    battle = after("Hits 2 times.", foe="Once a battle, the holder takes no damage from physical moves.", attack=True)
    assert battle.damage == [0, PLAIN_HIT]


def test_damage_from_one_status_or_field_can_be_blocked():
    assert after("Poisons the target.", foe="The holder takes no damage from poison.").foe.hp == MAX_HP
    battle = after("Starts sand.", foe="The holder takes no damage from sand.")
    assert (battle.own.hp, battle.foe.hp) == (90, MAX_HP)


def test_a_status_can_be_shortened():
    light = "The length of the holder's sleep is halved."
    assert status(after("Puts the target to sleep.", foe=light, duration=LOW).foe) is None
    assert after("Puts the target to sleep.", foe=light, duration=HIGH).foe.status.turns == 0


def test_a_status_that_overrides_a_types_immunity_also_acts():
    acid = ability("The holder can inflict poison on any type.")
    battle = Battle(mon("Ann", trick("Poisons the target."), ability=acid), mon("Bob", types=("steel",)))
    battle.turn(0)
    assert (status(battle.foe), battle.foe.hp) == ("poison", 140)


def test_the_odds_of_added_effects_can_be_multiplied():
    roll = {"chance": SPAN * 55 // 100}
    effect, lucky = "30% chance to burn the target.", "The chance of added effects is doubled."
    assert status(after(effect, attack=True, **roll).foe) is None
    assert status(after(effect, lucky, attack=True, **roll).foe) == "burn"


BLUNT = "If the move has an added effect, power is doubled and the move loses its added effects."


@pytest.mark.parametrize("effect", ["99% chance to burn the target.", GROWL, "Raises the user's Speed."])
def test_added_effects_can_be_traded_for_power(effect):
    battle = after(effect, BLUNT, attack=True)
    assert (battle.damage, status(battle.foe), stages(battle.own), stages(battle.foe)) == ([46], None, {}, {})


@pytest.mark.parametrize(
    "effect", ["Lowers the user's Defense.", "Lowers the user's Defense. Raises the user's Speed."]
)
def test_a_price_is_not_an_added_effect(effect):
    battle = after(effect, BLUNT, attack=True)
    assert (battle.damage, stages(battle.own)["defense"]) == ([PLAIN_HIT], -1)


def test_immunity_to_added_effects_spares_only_the_target():
    dusty = "The holder is immune to added effects."
    battle = after(f"{GROWL} Raises the user's Speed.", foe=dusty, attack=True)
    assert (stages(battle.own), stages(battle.foe)) == ({"speed": 1}, {})
    assert stages(after(GROWL, foe=dusty).foe) == {"attack": -1}


@pytest.mark.parametrize(
    ("feature", "effect"),
    [
        ("recoil", "Has 1/4 recoil."),
        ("crash damage", "If the move misses, the user loses half of its max HP."),
        ("several hits", "Hits 2 times."),
        ("draining", "Drains half the damage dealt."),
        ("healing", "Heals the user by 10 HP."),
    ],
)
def test_effects_can_ask_what_a_move_has(feature, effect):
    rule = f"If the move has {feature}, power is doubled."
    assert (after(effect, rule, attack=True).damage[0], after("", rule, attack=True).damage) == (46, [PLAIN_HIT])


def test_moves_with_several_hits_can_be_given_a_least():
    rule = "Moves with several hits hit at least 4 times."
    assert len(after("Hits 2 to 5 times.", rule, attack=True, hits=LOW).damage) == 4
    assert len(after("Hits 2 times.", rule, attack=True).damage) == 2


def test_moves_with_several_hits_can_hit_the_most_times():
    rule = "Moves with several hits hit the most times."
    assert len(after("Hits 2 to 5 times.", rule, attack=True).damage) == 5
    assert len(after("Hits 2 to 3 times.", rule, attack=True).damage) == 3
    assert len(after("", rule, attack=True).damage) == 1


def test_an_item_can_skip_a_charging_turn():
    herb = item("If the move has a charging turn, the move skips its charging turn. Used up.")
    battle = Battle(mon("Ann", hit(), hit("Charges for one turn."), item=herb), mon("Bob"))
    battle.turn(0)
    assert battle.own.item
    battle.turn(1)
    assert (battle.damage, battle.own.item) == ([PLAIN_HIT], None)


BREAKER = "Ignores the target's ability."


def test_a_move_can_ignore_the_targets_ability_for_as_long_as_it_lasts():
    foe = "The holder is immune to physical moves. Its stats cannot be lowered. When hit, raises its Speed."
    battle = after(GROWL, BREAKER, foe.replace("When hit", "After losing HP"), attack=True)
    assert (battle.damage, stages(battle.foe)) == ([PLAIN_HIT], {"attack": -1, "speed": 1})
    assert battle.state.covers == ()
    assert damage_range(battle.rules, battle.state, 0, battle.own.moves[0], 1).high == PLAIN_HIT


def test_an_ally_does_not_share_in_ignoring_an_ability():
    own = [mon("Ann", hit(type="ground"), ability=ability(BREAKER), speed=200), mon("Cat", hit(type="ground"))]
    battle = Battle(own, [mon("Bob", ability="hover"), mon("Dan")], slots=2)
    assert battle.turn(move(0, 1), 0, move(0, 1), 0)[-1] == "It has no effect on Bob."
    assert battle.damage == [PLAIN_HIT]


def test_an_ability_can_be_proof_against_being_ignored():
    assert after("", BREAKER, "Damage taken is halved. This cannot be ignored.", attack=True).damage == [12]


def test_a_move_can_ignore_screens_and_items():
    attacks = hit("Ignores the target's screens."), hit("Ignores the target's item.")
    shield = item("Damage taken is multiplied by 1/4.")
    battle = Battle(mon("Ann", *attacks), mon("Bob", trick("Sets up Shell Screen."), item=shield, speed=200))
    battle.turn(0)
    assert battle.damage == [6]
    battle.turn(1)
    assert battle.damage == [12]


@pytest.mark.parametrize(
    ("own", "foe", "amount"),
    [
        ("", "", 90),
        ("Ignores the target's stat stages.", "", 46),
        ("Ignores the target's lowered Defense stages.", "", 46),
        ("Ignores the target's raised stat stages.", "", 90),
        ("Ignores the target's Sp. Def stages.", "", 90),
        ("", "Ignores the attacker's stat stages.", 46),
        ("", "Ignores the attacker's lowered stat stages.", 90),
        ("Ignores other creatures' stat stages.", "Ignores other creatures' stat stages.", PLAIN_HIT),
    ],
)
def test_stages_can_be_ignored_by_role_stat_and_direction(own, foe, amount):
    setup = trick("Sharply raises the user's Attack. Harshly lowers the target's Defense.")
    battle = Battle(mon("Ann", setup, hit(), ability=own and ability(own)), mon("Bob", ability=foe and ability(foe)))
    battle.turn(0)
    battle.turn(1)
    assert battle.damage == [pytest.approx(amount, abs=1)]


def test_a_move_with_no_target_can_be_told_from_one_with():
    rule = "If the move has a target, the move fails."
    assert (stages(after("Raises the user's Speed.", rule).own), stages(after(GROWL, rule).foe)) == ({"speed": 1}, {})


def test_a_species_number_can_be_multiplied_for_effects(tmp_path):
    pack = """
values: {heft: {of: species, name: Heft, start: 60}}
abilities: {leaden: {name: Leaden, effect: "If its Heft is at least 60, the holder's Heft is doubled."}}
moves: {trip: {name: Trip, category: physical, effect: "Deals damage equal to the target's Heft."}}
"""
    rules = Ruleset(with_pack(tmp_path, pack, "arena"))
    for knack, amount in ((None, 60), ("trial:leaden", 120)):
        member = Creature("arena:ottomanatee", 50, ("trial:trip",), ability=knack)
        battle = Battle(member, member, rules)
        battle.turn()
        assert battle.damage == [amount] * 2


def test_the_ai_knows_that_its_move_ignores_an_immunity():
    def score(knack):
        battle = Battle(mon("Ann", hit(type="ground"), ability=knack), mon("Bob", ability="hover"))
        return move_score(dry_turn(battle.rules, battle.state), battle.own, battle.own.moves[0], battle.foe)

    assert (score(None), score(ability(BREAKER))) == (0, 50)
