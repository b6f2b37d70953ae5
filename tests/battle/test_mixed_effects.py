"""Random battles in which any creature may have any of Arena's abilities and items."""

from dataclasses import replace

import pytest

from tallgrass.battle.ai import decide
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.disguises import as_seen_by
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.setup import Setup, one_a_side
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.tools.digests import digest_of
from tallgrass.ui.battle.text.narration import Narrator
from tests.battle.random_play import anything
from tests.battle.test_properties import frozen
from tests.games import rules_of

_WITH_FORMS = ("arena:meringutan", "arena:umbrellican")


def random_member(content, rng):
    species = rng.pick(_WITH_FORMS if rng.odds(1, 5) else list(content.creatures))
    member = new_creature(content, species, 50, rng, moves=rng.sample(list(content.moves), 4))
    abilities = content.creatures[species].ability_slots if species in _WITH_FORMS else list(content.abilities)
    return replace(member, ability=rng.pick(list(abilities)), item=rng.pick(list(content.items)))


def check(rules, state):
    turn = Turn(rules, state.copy(), Rng(0))
    changes.update_covers(turn)
    assert turn.state.covers == state.covers
    for fighter in filter(None, turn.state.active):
        changes.restack(turn, fighter)
        assert fighter.hooks == state.active[fighter.position].hooks
    for fighter in (each for team in state.teams for each in team):
        assert 0 <= fighter.hp <= fighter.max_hp
        assert all(abs(stage) <= rules.stage_limit for stage in fighter.stages.values())
        assert "passes" not in fighter.marks and (fighter.position >= 0 or not fighter.marks)
        assert creature_of(rules, fighter).spent.keys() <= set(fighter.creature.moves)
    for side in (0, 1):
        assert not any("disguise" in foe.marks for foe in as_seen_by(state, side).foes(side))


def play(seed, slots):
    rules, rng = rules_of("arena"), Rng(seed)
    teams = tuple(tuple(random_member(rules.content, rng) for _ in range(slots + 2)) for _ in range(2))
    state, events = start(rules, Setup(teams, seed, one_a_side(slots)))
    narrator = Narrator(rules.content, state.setup)
    while True:
        assert all("{" not in line for event in events for line in narrator.lines(event))
        assert digest_of(events)
        check(rules, state)
        if state.outcome:
            return
        earlier, before = state, state.turn % 4 == 1 and frozen(state)
        state, events = step(rules, state, decide(rules, state, [anything] * 2, rng))
        assert not before or frozen(earlier) == before


@pytest.mark.parametrize("slots", [1, 2, 3])
def test_any_mix_of_abilities_and_items_keeps_the_invariants(slots):
    for seed in range(5):
        play(seed, slots)
