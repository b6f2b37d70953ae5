from functools import cache

import pytest

import tallgrass
from tallgrass import Battle, ai


@cache
def arena():
    return tallgrass.load("arena")


def battle_of(seed=0, **options):
    return Battle(arena(), arena().random_team(3, seed=seed), arena().random_team(3, seed=-1), seed=seed, **options)


def health(battle):
    return [each.hp for side in (0, 1) for each in battle.team(side)]


def dabbler(decision):
    choice = decision.choices[decision.roll(len(decision.choices))]
    decision.imagine(choice)
    return choice


def test_a_step_leaves_its_battle_as_it_was_and_can_be_taken_again():
    battle = battle_of()
    before = health(battle), battle.lines
    ends = [battle.finish(ai("hard"), dabbler) for _ in range(2)]
    assert (health(battle), battle.lines) == before
    assert health(ends[0]) == health(ends[1]) != before[0]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("doubles", [False, True])
def test_every_choice_that_is_offered_can_be_imagined_and_made(seed, doubles):
    end = battle_of(seed, doubles=doubles).finish(dabbler, dabbler)
    assert end.winner is None or any(each.hp for each in end.team(end.winner)) or not any(health(end))


def test_a_player_cannot_see_the_next_rolls():
    def foresight(seed):
        imagined = []

        def seer(decision):
            imagined.append(health(decision.imagine(choice := ai("hard")(decision))))
            return choice

        return health(battle_of(seed).step(seer, ai("hard"))) == imagined[0]

    assert sum(map(foresight, range(20))) < 10


def test_a_battle_that_is_over_takes_no_step():
    with pytest.raises(ValueError, match="over"):
        battle_of().finish(ai("hard"), ai("hard")).step(ai("hard"), ai("hard"))


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (lambda: ai("hrad"), "Did you mean 'hard'"),
        (lambda: arena().ids("mvoes"), "Did you mean 'moves'"),
        (lambda: arena().creature("nobody", 5), "nobody"),
        (lambda: arena().creature(arena().ids("creatures")[0], 0), "level from 1"),
        (lambda: tallgrass.load("nowhere"), "no folder, zip or pack"),
    ],
)
def test_a_wrong_name_or_number_is_told(call, told):
    with pytest.raises(tallgrass.UserError, match=told):
        call()


def teams_of(*sizes):
    return [arena().random_team(size, seed=seed) for seed, size in enumerate(sizes)]


def test_each_party_is_asked_of_its_own_player_and_switches_only_among_its_own():
    team, foes, partner, other = teams_of(3, 2, 3, 1)
    battle, asked = Battle(arena(), team, foes, format="tag", partners=[partner], foe_partners=[other]), set()

    def named(name):
        def player(decision):
            members = decision.battle.team(decision.side)
            assert all(members[it.member].party == decision.party for it in decision.choices if it.kind == "switch")
            asked.add((name, decision.party, decision.position))
            return dabbler(decision)

        return player

    assert battle.finish(named("me"), named("foe"), named("friend")).over
    assert asked == {("me", 0, 0), ("foe", 1, 1), ("friend", 2, 2), ("foe", 3, 3)}
    assert f"Partner sends in {partner[0].name}!" in battle.lines


def test_a_format_sets_levels_and_refuses_teams_that_break_it():
    low = arena().creature("sheetah", 5)
    assert Battle(arena(), [low], [low], format="house_cup").active(0).level == 50
    for team, reason in (([low, low], "Only one Sheetah"), (teams_of(4)[0], "3 creatures at most")):
        with pytest.raises(tallgrass.UserError, match=f"House cup refuses a team of side 1. .*{reason}"):
            Battle(arena(), [low], team, format="house_cup")
    with pytest.raises(tallgrass.UserError, match="Did you mean 'triples'"):
        Battle(arena(), [low], [low], format="tripels")
    with pytest.raises(ValueError, match="side 0 has 2 commanders, and slots for 1"):
        Battle(arena(), [low], [low], format="singles", partners=[[low]])
    with pytest.raises(ValueError, match="3 players were given for 2 parties"):
        battle_of().step(dabbler, dabbler, dabbler)


def test_a_later_steps_lines_keep_a_disguise_until_it_ends():
    ghost = arena().creature("sheetah", 50, ability="dust_sheet", moves=["tombola"])
    battle = Battle(
        arena(), [arena().creature("kettlebull", 5, moves=["bucketful"])], [ghost, arena().creature("igloris", 50)]
    )
    lines = battle.step(*[lambda decision: decision.choices[0]] * 2).lines
    assert {"The foe's Igloris uses Tombola!", "The foe's Igloris was Sheetah in disguise!"} <= set(lines)
