import pytest

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.engine.changing.disguises import as_seen_by
from tallgrass.model.rng import Rng
from tests.battle.lab import Battle, ability, hit, mon, switch, trick, wait

MASK = "The holder enters disguised as its last teammate. When hit, its disguise ends."


def masquerade(*moves, **own):
    foes = [
        mon("Bob", ability=ability(MASK, "Mask"), item="galoshes", hp=80),
        mon("Cat"),
        mon("Dan", types=("ghost",), item="keen_sash"),
    ]
    return Battle(mon("Ann", *moves, **own), foes)


def test_a_disguised_creature_goes_by_its_teammates_name_until_it_is_hit():
    battle = masquerade(trick("Lowers the target's Speed."), hit())
    assert "Rival sends in Dan!" in battle.log
    assert battle.turn(0)[-1] == "Dan's Speed falls!"
    assert battle.turn(1)[-2:] == ["Dan's Mask!", "Dan was Bob in disguise!"]
    assert battle.turn(0)[-1] == "Bob's Speed falls!"


def test_a_disguise_holds_as_its_creature_leaves_and_ends_as_it_faints():
    battle = masquerade(wait(), trick("The target faints."))
    assert battle.log
    assert battle.turn(0, switch(1))[0] == "Rival calls Dan back."
    battle.turn(0, switch(0))
    assert battle.turn(1, 0)[-2:] == ["Dan was Bob in disguise!", "Bob faints!"]


def test_the_last_of_a_team_has_nobody_to_pass_for():
    assert Battle(mon("Ann"), [mon("Bob", ability=ability(MASK)), mon("Cat", hp=0)]).foe.marks == {}


def test_the_other_side_sees_the_teammate_out_and_the_disguised_one_benched():
    state = masquerade().state
    seen = as_seen_by(state, 0)
    assert [(each.position, each.hp) for each in seen.teams[1]] == [(-1, 160), (-1, 160), (1, 80)]
    assert (seen.active[1].types, seen.active[1].item.id, seen.active[1].ability) == (
        ("arena:ghost",),
        "arena:keen_sash",
        None,
    )
    assert as_seen_by(state, 1) is state and state.active[1].types == ("arena:normal",)


def test_revealing_does_not_see_through_a_disguise():
    battle = masquerade(ability=ability("On entry, reveals each foe's item."))
    assert battle.log[-1] == "Revealed: Dan holds Keen Sash."


def test_an_ability_and_moves_can_be_revealed():
    spy = trick("Reveals the target's ability and reveals its moves and reveals its strongest move.")
    battle = Battle(mon("Ann", spy), mon("Bob", wait(), hit(name="Thump"), ability="hover"))
    assert battle.turn(0)[1:] == [
        "Revealed: Bob has Hover.",
        "Revealed: Bob knows Wait, Thump.",
        "Revealed: Bob knows Thump.",
    ]


def test_a_disguise_ends_with_the_ability_that_gave_it():
    battle = masquerade(trick("Suppresses the target's ability."))
    assert battle.log
    assert battle.turn(0)[1:] == ["Dan was Bob in disguise!", "Bob loses its ability!"]


def pick(level, battle):
    return LEVELS[level](battle.rules, battle.state, 0, Rng(0), {})


@pytest.mark.parametrize("level", ["hard", "boss", "lookahead", "search"])
def test_the_ai_is_fooled_until_the_disguise_ends(level):
    own = mon("Ann", hit(type="fighting"), hit(type="water"))
    battle = Battle(own, [mon("Bob", ability=ability(MASK)), mon("Dan", types=("ghost",))])
    assert pick(level, battle).slot == 1
    battle.turn(1)
    assert pick("hard", battle).slot == 0


def test_the_ai_can_think_in_mid_turn_about_a_foe_whose_double_has_fewer_moves():
    own = [mon("Ann", trick("+1 priority. The user switches out.")), mon("Cy", hit()), mon("Ed", hit())]
    battle = Battle(own, [mon("Bob", wait(), hit(), ability=ability(MASK)), mon("Dan")])
    battle.turn(0, 1)
    assert pick("search", battle) in (switch(1), switch(2))


def test_a_fooled_ai_still_chooses_what_is_legal():
    picky = ability("If the foe is Normal type, the holder cannot use physical moves.")
    own = mon("Ann", hit(type="water"), wait(), ability=picky)
    battle = Battle(own, [mon("Bob", ability=ability(MASK)), mon("Dan", types=("ghost",))])
    assert pick("hard", battle).slot == 1
