"""Who goes first."""

from collections.abc import Sequence
from typing import TypeVar

from tallgrass.battle.state import Fighter
from tallgrass.battle.turn import Context, Turn
from tallgrass.model.phrases import Moment

T = TypeVar("T")
_SPEED, _ORDER = Moment.SPEED, Moment.ORDER


def speed_of(turn: Turn, fighter: Fighter) -> int:
    stat = turn.rules.speed
    if stat is None:
        return 0
    speed = fighter.stats[stat]
    if stat in fighter.stages:
        top, bottom = turn.rules.stat_stages[fighter.stages[stat]]
        speed = speed * top // bottom
    if hooks := fighter.hooks[_SPEED]:
        context = Context(turn, _SPEED, fighter, turn.state.facing(fighter), None)
        context.factors = []
        context.run(hooks)
        for _, _, top, bottom in context.factors:
            speed = speed * top // bottom
    return speed


def pace(turn: Turn, fighter: Fighter) -> int:
    """Lower goes first."""
    return speed_of(turn, fighter) if fighter.hooks[_ORDER] and turn.ask(_ORDER, fighter) else -speed_of(turn, fighter)


def in_order(turn: Turn, entries: Sequence[tuple[int, Fighter, T]]) -> Sequence[tuple[int, Fighter, T]]:
    """Sorts entries of a priority, a creature and anything: by priority, then speed, then a roll."""
    if len(entries) < 2:
        return entries
    keys = [(-priority, pace(turn, fighter)) for priority, fighter, _ in entries]
    if len(keys) == 2:
        swap = keys[1] < keys[0] if keys[0] != keys[1] else not turn.rng.odds(1, 2, "tie")
        return entries[::-1] if swap else entries
    rolls = [turn.rng.draw("tie") if keys.count(key) > 1 else 0 for key in keys]
    return [entries[index] for index in sorted(range(len(keys)), key=lambda index: (keys[index], rolls[index]))]
