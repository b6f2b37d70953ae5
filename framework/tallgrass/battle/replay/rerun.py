"""Plays a battle again from its start and its choices."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.reducer import forfeit, start, step
from tallgrass.battle.state.battle import BattleState, Choice
from tallgrass.battle.state.events import Event
from tallgrass.battle.state.setup import Setup

Stepped = tuple[BattleState, list[Event]]
"""The state after a step, and the events that led to it."""


def rerun(
    rules: Ruleset, setup: Setup, choices: Iterable[Sequence[Choice]], forfeited: int | None = None
) -> Iterator[Stepped]:
    """Yields the start, and then each step. Raises `ValueError` where a side is empty or a choice is illegal."""
    state, happened = start(rules, setup)
    yield state, happened
    for made in choices:
        state, happened = step(rules, state, made)
        yield state, happened
    if forfeited is not None and not state.outcome:
        yield forfeit(rules, state, forfeited)


def course_of(steps: Iterable[Stepped]) -> str:
    """The digest of rolls and health that a format 1 replay has in place of events."""
    health = [[state.rng, *(each.hp for team in state.teams for each in team)] for state, _ in steps]
    return hashlib.sha256(str(health).encode()).hexdigest()[:16]
