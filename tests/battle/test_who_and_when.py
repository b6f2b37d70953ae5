"""Whom "the attacker" and "its allies" mean, and going first or last within a priority."""

import pytest

from tallgrass.battle.state.events import MoveUsed
from tallgrass.model.problems import TextError
from tests.battle.lab import HIGH, LOW, MAX_HP, Battle, ability, hit, item, mon, move, stages, trick, wait
from tests.lang.test_effects import canonical, compiled

REVENGE = "When it faints, the attacker loses a quarter of its max HP."


def doubles(ann=(), amy=(), bob=(), ben=(), **anns):
    own = [mon("Ann", *ann, **anns), mon("Amy", *amy)]
    return Battle(own, [mon("Bob", *bob), mon("Ben", *ben)], slots=2)


def losses(battle):
    """Those of Amy, Bob and Ben."""
    (_, amy), (bob, ben) = battle.state.teams
    return [MAX_HP - each.hp for each in (amy, bob, ben)]


def order(battle):
    return [tuple(event.who) for event in battle.events if isinstance(event, MoveUsed)]


@pytest.mark.parametrize("blow", [hit, lambda: trick("The target loses 1/2 of its max HP.")])
@pytest.mark.parametrize(("who", "lost"), [("amy", [40, 0, 0]), ("bob", [0, 40, 0]), ("ben", [0, 0, 40])])
def test_the_attacker_of_a_fainted_creature_is_whoever_felled_it(who, lost, blow):
    battle = doubles(hp=1, ability=ability(REVENGE), **{who: [blow()]})
    position = {"bob": 1, "amy": 2, "ben": 3}[who]
    battle.turn(*(move(0, 0 if each == position else None) for each in range(4)))
    assert losses(battle) == lost


def test_a_creature_that_falls_to_poison_after_a_hit_has_no_attacker_and_the_rest_still_happens():
    knack = ability("On fainting, starts rain and the attacker loses 1/4 of its max HP.")
    battle = doubles(bob=[hit()], hp=25, status="poison", ability=knack)
    battle.turn(move(), move(0, 0))
    assert (battle.state.teams[0][0].hp, losses(battle), battle.fields) == (0, [0, 0, 0], ["rain"])


def test_a_creature_that_falls_to_its_own_move_has_no_attacker():
    battle = doubles(ann=[trick("The user faints.")], ability=ability(REVENGE))
    battle.turn()
    assert (battle.state.teams[0][0].hp, losses(battle)) == (0, [0, 0, 0])


def test_the_foe_stays_the_creature_opposite_beside_a_sentence_about_the_attacker():
    battle = doubles(ben=[hit()], hp=1, ability=ability(f"{REVENGE} On fainting, the foe loses 1/8 of its max HP."))
    battle.turn(move(), move(), move(), move(0, 0))
    assert losses(battle) == [0, 20, 40]


def test_after_a_loss_of_hp_the_attacker_is_whoever_caused_it():
    battle = doubles(ben=[hit()], status="poison", ability=ability("After losing HP, lowers the attacker's Speed."))
    battle.turn(move(), move(), move(), move(0, 0))
    assert [stages(each) for each in battle.state.teams[1]] == [{}, {"speed": -1}]


@pytest.mark.parametrize(
    ("whom", "own"), [("its allies", {}), ("each ally", {}), ("all allies", {"attack": 1}), ("its side", {"attack": 1})]
)
def test_its_allies_leave_the_holder_out(whom, own):
    battle = doubles(ability=ability(f"On entry, raises the Attack of {whom}."))
    assert [stages(each) for each in battle.state.teams[0]] == [own, {"attack": 1}]
    assert [stages(each) for each in battle.state.teams[1]] == [{}, {}]


def test_a_move_that_protects_its_allies_leaves_the_user_open():
    battle = doubles(ann=[trick("Protects its allies from spread moves.")], bob=[hit("Hits each foe.")], speed=200)
    battle.turn()
    assert [each.hp < MAX_HP for each in battle.state.teams[0]] == [True, False]


@pytest.mark.parametrize(("roll", "priority", "first"), [(LOW, 0, 0), (HIGH, 0, 1), (LOW, 1, 1)])
def test_a_chance_to_move_first_overrules_speed_and_not_priority(roll, priority, first):
    battle = Battle(
        mon("Ann", hit(), speed=5, item=item("20% chance to move first.")), mon("Bob", hit(priority=priority))
    )
    battle.turn(chance=roll)
    assert order(battle)[0] == (first, 0)


def test_going_first_within_a_priority_does_not_make_a_priority_move():
    eager = mon("Ann", hit("Goes first within its priority."), speed=5)
    battle = Battle(eager, mon("Bob", ability=ability("The holder is immune to priority moves.")))
    battle.turn()
    assert (order(battle)[0], battle.damage) == ((0, 0), [24])


def test_going_last_within_a_priority_still_comes_before_a_lower_one():
    late = item("The holder moves last in its priority bracket.")
    battle = doubles(amy=[trick("Goes first within its priority.", priority=-1)], speed=200, item=late)
    battle.turn()
    assert order(battle)[2:] == [(0, 0), (0, 1)]


def test_a_move_that_cannot_be_used_twice_in_a_row_cannot_after_a_miss_either():
    battle = Battle(mon("Ann", hit("Cannot be used twice in a row.", accuracy=50), wait()), mon("Bob"))
    battle.turn(accuracy=HIGH)
    assert (battle.damage, {each.slot for each in battle.choices()}) == ([], {1})
    battle.turn()
    assert {each.slot for each in battle.choices()} == {0, 1}


def test_bringing_the_target_down_to_the_users_hp_spares_a_weaker_one():
    battle = Battle(mon("Ann", hit("Lowers the target's HP to the user's HP.")), mon("Bob", hp=50))
    battle.turn()
    assert battle.foe.hp == 50


@pytest.mark.parametrize(
    ("kind", "text", "wording"),
    [
        ("ability", REVENGE, "On fainting, the attacker loses 1/4 of its max HP."),
        ("ability", "On entry, heals its allies by half.", "On entry, heals each ally by 1/2 of its max HP."),
        ("item", "Heals each ally by 20 HP.", "Heals the creature's side by 20 HP."),
        ("ability", "30% chance to go last.", "30% chance that the move goes last within its priority."),
        ("ability", "30% chance of +1 priority.", "30% chance that priority is raised by 1."),
        ("move", "30% chance to go first.", "30% chance that priority is raised by 1."),
        ("move", "Power is multiplied by 1.6667.", "Power is multiplied by 1.6667."),
        ("ability", "When hit, 30% burn chance.", "When hit by a move, 30% chance to burn the attacker."),
    ],
)
def test_the_wording_says_what_was_meant(kind, text, wording):
    assert canonical(text, kind) == wording


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("ability", "On fainting, burns the foe and lowers the attacker's Speed."),
        ("item", "If the holder's HP is below half, burns the attacker. Used up."),
        ("ability", "Its type becomes the type of the move that hit it, unless it already has that type."),
        ("ability", "When hit, it takes the move's type unless it has the type."),
        ("ability", "On entry, it is alerted to the opponents' move with the highest power."),
        ("move", "The target cannot use sound moves for its next 2 turns."),
        ("move", "The user's next move cannot miss the target."),
        ("move", "For 3 turns, damage to its allies is halved."),
    ],
)
def test_text_is_refused_where_part_of_it_would_be_lost(kind, text):
    with pytest.raises(TextError):
        compiled(text, kind)
