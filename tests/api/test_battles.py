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
