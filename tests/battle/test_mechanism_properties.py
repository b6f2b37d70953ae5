"""Random battles in which every creature knows only moves that use the rarer mechanisms."""

from collections import Counter
from dataclasses import replace
from functools import cache

from tallgrass.battle import phrases
from tallgrass.battle.ai import decide
from tallgrass.battle.engine.changing.decoys import decoy_hp
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.state import events
from tallgrass.model.rng import Rng
from tests.battle.random_play import anything, random_setup
from tests.battle.test_properties import frozen
from tests.games import rules_of

MODULES = (
    phrases.decoys, phrases.chosen_moves, phrases.redirection, phrases.guards, phrases.history, phrases.memory,
    phrases.matchups, phrases.passing_types, phrases.handover, phrases.stage_tricks,
)  # fmt: skip
PLAIN = ("barge", "subsidence", "air_mail", "cutlery_storm", "scuttle_off", "show_the_door", "spill_tacks", "heckle")


@cache
def pool():
    ops = {phrase.op for module in MODULES for phrase, _ in module.phrases.entries} | {"revive"}
    found = [
        full
        for full, move in rules_of("arena").content.moves.items()
        for sentence in (move.effect.sentences if move.effect else ())
        if any(part.op in ops or "among" in part.args for part in sentence.walk())
    ]
    return [*dict.fromkeys(found), *(f"arena:{each}" for each in PLAIN)]


def check(rules, state, decoys):
    for fighter in (each for team in state.teams for each in team):
        assert 0 <= fighter.hp <= fighter.max_hp
        assert all(abs(stage) <= rules.stage_limit for stage in fighter.stages.values())
        assert all(0 <= left <= move.pp for move, left in zip(fighter.moves, fighter.pp, strict=True) if move.pp > 0)
        assert decoy_hp(fighter) == decoys.get(fighter.seat, 0) >= 0
        if fighter.position < 0:
            assert not (fighter.marks or fighter.stages or fighter.volatiles)
            assert tuple(each.id for each in fighter.moves) == fighter.creature.moves
        else:
            assert state.active[fighter.position] is fighter
            assert fighter.hp or state.outcome


def follow_decoys(decoys, happened):
    """What the screen would believe, from the events alone."""
    for event in happened:
        if isinstance(event, events.DecoyChanged):
            decoys[event.who] = event.hp
        elif isinstance(event, events.DecoyStruck):
            decoys[event.who] -= event.amount
        elif isinstance(event, events.Left) or getattr(event, "what", "") in ("fainted", "fled"):
            decoys.pop(event.who, None)


def play(seed):
    """Checks each step of one battle, and returns its width and its events."""
    rules, rng, decoys = rules_of("arena"), Rng(seed), {}
    setup = random_setup(rules, rng)
    teams = [[replace(each, moves=tuple(rng.sample(pool(), 4))) for each in team] for team in setup.teams]
    state, log = start(rules, replace(setup, teams=tuple(map(tuple, teams))))
    while not state.outcome:
        choices = decide(rules, state, [anything] * len(state.bags), rng)
        before = frozen(state) if seed == 0 else None
        after, happened = step(rules, state, choices)
        assert before is None or (frozen(state) == before and step(rules, state, choices)[1] == happened)
        follow_decoys(decoys, happened)
        if not after.outcome:
            check(rules, after, decoys)
        state, log = after, log + happened
    return setup.slots, log


def test_random_battles_with_these_moves_keep_the_invariants_at_every_width():
    widths, seen = set(), Counter()
    for seed in range(24):
        slots, log = play(seed)
        widths.add(slots)
        seen.update(getattr(each, "what", type(each).__name__) for each in log)
    assert widths == {1, 2, 3}
    assert {"DecoyStruck", "MoveBorrowed", "drew_move", "reflected", "moves_again", "left_behind"} <= seen.keys()
