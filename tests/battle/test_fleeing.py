import pytest

from tallgrass.battle.engine.bag import needs_member
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import Ended, ExperienceGained, Outcome
from tallgrass.model.problems import TextError
from tests.battle.lab import MAX_HP, PLAIN_HIT, Battle, ability, hit, item, lab_rules, mon, trick


def wild(own, foe, **setup):
    return Battle(own, foe, wild=True, experience=True, **setup)


@pytest.mark.parametrize(
    ("text", "how"),
    [
        ("The user flees.", "fled"),
        ("Flees the battle.", "fled"),
        ("Ends the battle.", "fled"),
        ("Makes the target flee.", "foe_fled"),
    ],
)
def test_a_move_ends_a_wild_battle_with_no_winner_and_fails_against_a_trainer(text, how):
    teams = mon("Ann", trick(text)), mon("Bob", hit())
    battle = wild(*teams)
    assert battle.turn()[-1].endswith("turns and flees!")
    assert (battle.events[-1], battle.own.hp) == (Ended(Outcome(how)), MAX_HP)
    assert not any(isinstance(each, ExperienceGained) for each in battle.events)
    battle = Battle(*teams)
    assert battle.turn()[1] == "Nothing comes of it."
    assert not battle.state.outcome


@pytest.mark.parametrize(
    "trigger", ["At the end of each turn", "Before moving", "When hit by a move", "After losing HP"]
)
def test_a_trigger_makes_a_foe_flee_unless_it_is_trapped(trigger):
    foe = mon("Bob", ability=ability(f"{trigger}, the holder flees."))
    battle = wild(mon("Ann", hit()), foe)
    battle.turn()
    assert battle.events[-1] == Ended(Outcome("foe_fled"))
    battle = wild(mon("Ann", trick("Traps the target."), hit("If the target is trapped, deals double damage.")), foe)
    battle.turn()
    battle.turn(1)
    assert not battle.state.outcome
    assert battle.damage[0] > 1.8 * PLAIN_HIT


def test_a_creature_that_flees_before_moving_does_not_move():
    battle = wild(mon("Ann"), mon("Bob", hit(), ability=ability("Before moving, the holder flees.")))
    battle.turn()
    assert battle.damage == []


def test_a_knockout_comes_before_fleeing():
    battle = wild(mon("Ann", hit("The user flees.")), mon("Bob", hp=1))
    assert not any("flees" in line for line in battle.turn())
    assert battle.state.outcome == Outcome("knockout", 0)


@pytest.mark.parametrize(("text", "how"), [("Makes the target flee.", "foe_fled"), ("Ends the battle.", "fled")])
def test_a_bag_item_ends_a_wild_battle_and_is_refused_against_a_trainer(text, how):
    doll = item(text)
    teams, bags, choice = ([mon("Ann"), mon("Cy")], mon("Bob")), ({doll: 1}, {}), Choice("item", 1, item=doll)
    battle = wild(*teams, bags=bags)
    battle.turn(choice)
    assert (battle.state.outcome, battle.state.bags[0][doll]) == (Outcome(how), 0)
    assert choice not in Battle(*teams, bags=bags).choices()


def test_only_an_item_that_concerns_the_team_asks_on_whom():
    texts = ["Lowers the foe's Speed.", "Ends the battle.", "Restores 20 HP.", "Restores 20 HP and burns the foe."]
    assert [needs_member(lab_rules(), item(text)) for text in texts] == [False, False, True, True]


def test_trapping_cannot_depend_on_being_trapped():
    with pytest.raises(TextError, match="who is trapped"):
        ability("If the foe is trapped, the holder cannot escape.")
