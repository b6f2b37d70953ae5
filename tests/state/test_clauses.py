from dataclasses import replace

import pytest
from pydantic import ValidationError

from tallgrass.model.formats import BattleFormat, Clauses, FormatSide
from tallgrass.state.creature import Creature
from tallgrass.state.teams.clauses import allowed_members, entry_breaches
from tests.games import content_of

NEWT = Creature("arena:chimnewt", 50, ())
DUCK = Creature("arena:fonduck", 60, ())


def told(members, side=0, **fields):
    return entry_breaches(content_of("arena"), BattleFormat(name="Cup", **fields), side, members)


def test_each_clause_names_the_member_and_what_it_may_not_have():
    content = content_of("arena")
    move, ability, item = (next(iter(table)) for table in (content.moves, content.abilities, content.items))
    first, second = replace(NEWT, moves=(move,), item=item), replace(NEWT, ability=ability, item=item)
    team, held = [first, second, DUCK], content.items[item].name
    assert told(team) == []
    assert told(team, clauses=Clauses(species=True)) == [(1, "Only one Chimnewt is allowed.")]
    assert told(team, clauses=Clauses(item=True)) == [(1, f"Only one creature may hold {held}.")]
    assert told(team, clauses=Clauses(max_level=50)) == [(2, "Fonduck is above level 50.")]
    assert told(team, clauses=Clauses(banned_creatures=[DUCK.species])) == [(2, "Fonduck may not enter.")]
    assert told(team, clauses=Clauses(banned_moves=[move])) == [
        (0, f"Chimnewt knows {content.moves[move].name}, which is not allowed.")
    ]
    assert [each.member for each in told(team, clauses=Clauses(banned_items=[item]))] == [0, 1]
    assert (1, f"Chimnewt has {content.abilities[ability].name}, which is not allowed.") in told(
        team, clauses=Clauses(banned_abilities=[ability])
    )


def test_a_side_brings_no_more_than_its_own_limit_and_at_least_one():
    limits = {"bring": 2, "second_side": FormatSide(bring=1)}
    assert told([NEWT, DUCK], **limits) == []
    assert told([NEWT, DUCK], 1, **limits) == [(None, "Only one creature may enter.")]
    assert told([], **limits) == [(None, "A team needs at least one creature.")]


def test_with_nobody_choosing_the_first_that_may_enter_are_brought():
    format = BattleFormat(name="Cup", bring=2, clauses=Clauses(species=True))
    assert allowed_members(content_of("arena"), format, 0, [NEWT, NEWT, DUCK, DUCK]) == [0, 2]


def test_commanders_share_a_sides_slots_and_need_one_each():
    assert BattleFormat(name="Tag", slots=3, commanders=2).shares_of(1) == [2, 1]
    with pytest.raises(ValidationError, match="at least as many 'slots'"):
        BattleFormat(name="Tag", commanders=2)
