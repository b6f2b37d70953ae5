"""Effect text means what it says, or is refused."""

import re

import pytest

from tallgrass.model.problems import TextError
from tests.battle.lab import Battle, hit, item, mon, status, switch, trick, wait
from tests.lang.test_effects import canonical, compiled


@pytest.mark.parametrize(
    ("kind", "text", "meaning"),
    [
        ("move", "Raises the user's Attack by 2 and lowers Defense.",
         "Raises the user's Attack by 2. Lowers the user's Defense."),
        ("move", "If the target is burned, cures the burn.", "If the target is burned, cures the target of burn."),
        ("move", "50/50 chance to burn.", "50% chance to burn."),
        ("move", "The user sleeps 2 turns.", "The user sleeps for 2 turns."),
        ("move", "Power is increased by 10% for each of the user's raised stages.",
         "Power is multiplied by 1 + 0.1 * the user's raised stages."),
        ("move", "Double damage to poisoned targets.", "If the target is poisoned, damage is doubled."),
        ("move", "Raises the user's Attack; lowers Defense.", "Raises the user's Attack. Lowers the user's Defense."),
        ("move", "Heals the target by half and cures poison.", "Heals the target by half. Cures the target of poison."),
        ("move", "The target flinches and cannot use status moves.",
         "The target flinches. The target cannot use status moves."),
        ("move", "Raises the user's Speed and has a 10% chance to burn.",
         "Raises the user's Speed. 10% chance to burn the target."),
        ("move", "Burns the target. It has 1/4 recoil.", "Burns the target. The user takes 1/4 recoil."),
        ("move", "If the target is asleep, power doubles; cures it.",
         "If the target is asleep, power doubles. If the target is asleep, cures the target of sleep."),
        ("move", "In sun, burns the target; in snow, freezes it.", "In sun, burns the target. In snow, freezes it."),
        ("move", "Burns the target in sun and freezes it in snow.", "In sun, burns the target. In snow, freezes it."),
        ("move", "10% chance to burn the target and a higher chance for a critical hit.",
         "High critical hit ratio. 10% chance to burn the target."),
        ("move", "Burns the target and traps it for 3 turns.", "Burns the target. For 3 turns, traps the target."),
        ("move", "If it hits, the user must recharge.", "The user must recharge."),
        ("move", "If the target is Fire and Water type, power doubles.",
         "If the target is Fire type and the target is Water type, power doubles."),
        ("move", "Uses Defense instead of Sp. Def.", "Uses the target's Defense instead of its Sp. Def."),
        ("ability", "In sun, its Speed is doubled; loses 1/8 max HP per turn.",
         "In sun, its Speed is doubled. Each turn, in sun, the holder loses 1/8 max HP."),
        ("ability", "On entry, burns the foe; lowers its Speed.",
         "On entry, burns the foe. On entry, lowers the foe's Speed."),
        ("ability", "Its Attack is doubled and it loses 1/8 of its max HP each turn.",
         "Its Attack is doubled. Each turn, the holder loses 1/8 of its max HP."),
        ("ability", "When the holder hits with a contact move, burns the target.",
         "After landing a contact move, burns the target."),
        ("move", "In sun, heals 2/3; in rain, heals 1/4; otherwise heals 1/2.",
         "In sun, heals 2/3; otherwise in rain, heals 1/4; otherwise heals 1/2."),
        ("move", "Fails unless the target is asleep; drains half the damage dealt.",
         "Fails unless the target is asleep. Drains half the damage dealt."),
        ("ability", "When the holder hits a foe, poisons it.", "After landing a move, poisons the target."),
        ("ability", "For 5 turns after entry, Attack is halved.", "On entry, for 5 turns, Attack is halved."),
        ("status", "Each turn, the holder loses 1/16 of its max HP and its Attack is halved.",
         "Each turn, the holder loses 1/16 of its max HP. Its Attack is halved."),
        ("item", "On entry, if the holder is burned or the holder is frozen, cures it.",
         "On entry, if the holder is burned or the holder is frozen, cures burn and freeze."),
        ("item", "Each turn, starts rain for 2 turns. Used up.",
         "Each turn, (starts rain for 2 turns) and uses up this item."),
    ],
)  # fmt: skip
def test_a_text_means_what_a_reader_would_take_it_to(kind, text, meaning):
    assert canonical(text, kind) == canonical(meaning, kind)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("move", "Never misses in rain; 30% chance to paralyze."),
        ("move", "Power doubles if the target is paralyzed, and cures it."),
        ("move", "Burns the target and never misses in rain."),
        ("move", "Lowers Defense by 1; raises Attack by 2."),
        ("move", "Heals the user by half and lowers Speed by 1."),
        ("move", "Burns the target and restores 1/4 of its max HP."),
        ("move", "Poisons the target and puts the user to sleep for 2 turns."),
        ("move", "Raises the user's Attack. In sun, raises the user's Attack by 2."),
        ("move", "Raises the user's critical hit ratio."),
        ("move", "Rampages for 3 turns and has a 10% chance to burn."),
        ("move", "The target loses 1/4 of its max HP and heals that amount."),
        ("move", "If the user was hit this turn, power doubles; -4 priority."),
        ("ability", "Immune to Poison."),
        ("ability", "Fire moves deal half damage."),
        ("ability", "When hit by a contact move, burns it."),
        ("ability", "On hit, raises the holder's Speed."),
        ("item", "Raises the holder's Attack."),
        ("item", "If the holder is poisoned, cures it."),
        ("item", "Restores 20 HP and causes confusion."),
    ],
)
def test_two_plausible_readings_are_refused_with_a_wording_for_each(kind, text):
    with pytest.raises(TextError, match="it is unclear") as refusal:
        compiled(text, kind)
    first, second = re.findall(r'"(.*?)"', refusal.value.hint)
    assert compiled(first, kind) != compiled(second, kind)


@pytest.mark.parametrize(
    ("kind", "text", "why"),
    [
        ("move", "Power is multiplied by 1.", "multiplies by 1"),
        ("move", "The user faints and raises its Attack.", "has fainted"),
        ("move", "After a knockout, burns the target.", "has fainted"),
        ("move", "If the move misses, drains half the damage dealt.", "no damage"),
        ("move", "If the hit is critical, never misses.", "not known"),
        ("move", "Deals 40 fixed damage. Power doubles in rain.", "fixed"),
        ("move", "Swaps items with the user.", "another creature"),
        ("move", "If the target is burned and poisoned, power doubles.", "never hold together"),
        ("move", "For 5 turns, turn order is reversed.", "one creature alone"),
        ("move", "For 5 turns, Electric moves have 1/3 power.", "whose moves"),
        ("move", "Revives a fainted creature with half of the user's max HP.", "revived creature"),
        ("ability", "When hit by a status move, raises its Speed.", "deals damage"),
        ("ability", "On exit, raises the holder's Attack.", "lost on leaving"),
        ("ability", "Takes half damage from Fire Water moves.", "both these sorts"),
        ("ability", "Status moves deal double damage.", "deal no damage"),
        ("ability", "Does nothing.", "only be said of a move"),
        ("item", "Restores 0 HP.", "amount is 0"),
        ("item", "The holder's Speed is doubled. Used up.", "nothing uses the item up"),
        ("field", "Speed is halved. Fire types are immune.", "not from standing rules"),
    ],
)
def test_a_sentence_that_would_not_do_what_it_says_is_refused(kind, text, why):
    with pytest.raises(TextError, match=why):
        compiled(text, kind)


def test_players_are_told_whose_health_a_revival_gives():
    assert canonical("Revives a fainted creature with half HP.") == "Revives a fainted creature with 1/2 of its max HP."


@pytest.mark.parametrize(
    "text", ["If the holder is paralyzed, cures it. Single use.", "Cures the holder's paralysis. Used up."]
)
@pytest.mark.parametrize("already", [None, "paralysis"])
def test_text_about_a_holder_makes_a_held_item(text, already):
    battle = Battle(mon("Ann", item=item(text), status=already), mon("Bob", wait() if already else trick("Paralyzes.")))
    battle.turn()
    assert (status(battle.own), battle.own.item) == (None, None)


def test_an_item_is_used_up_only_by_what_it_answers():
    battle = Battle(
        mon("Ann", item=item("The holder cannot be burned. Used up.")),
        mon("Bob", hit("Lowers Speed."), trick("Burns.")),
    )
    battle.turn(0, 0)
    assert battle.own.item
    battle.turn(0, 1)
    assert (status(battle.own), battle.own.item) == (None, None)


def test_a_creature_that_roots_itself_stays_when_its_foe_leaves():
    battle = Battle([mon("Ann", trick("Traps the user."), wait()), mon("Cy")], [mon("Bob"), mon("Di")])
    battle.turn()
    battle.turn(1, switch(1))
    assert switch(1) not in battle.choices()


@pytest.mark.parametrize(
    "listed",
    [
        "burn, freeze or paralyze",
        "burn, freeze, or paralyze",
        "burn or freeze or paralyze",
        "randomly burn, freeze or paralyze",
    ],
)
def test_a_list_of_statuses_that_ends_in_or_is_one_choice(listed):
    meaning = "20% chance to either burn the target, or freeze the target, or paralyze the target."
    assert compiled(f"20% chance to {listed} the target.") == compiled(meaning)


def test_a_stat_is_said_to_be_picked_before_anything_speaks_of_it():
    text = "On entry, picks the holder's highest stat. The holder's picked stat is doubled."
    assert canonical(text, "ability") == text
