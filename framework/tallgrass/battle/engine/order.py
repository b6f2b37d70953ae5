"""Who goes first."""

from operator import itemgetter
from typing import TypeVar

from tallgrass.battle.engine.turn import Turn, new_context
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.moments import ORDER, SPEED

T = TypeVar("T")
Rank = TypeVar("Rank", int, float)
QUEUED = "queued"
"""In a fighter's marks: the turn on which an effect gave its move a place, and a rank that outweighs any priority."""


def speed_of(turn: Turn, fighter: Fighter) -> int:
    stat = turn.rules.speed
    if stat is None:
        return 0
    speed = fighter.stats[stat]
    if stat in fighter.stages:
        top, bottom = turn.rules.stat_stages[fighter.stages[stat]]
        speed = speed * top // bottom
    if hooks := fighter.hooks[SPEED]:
        context = new_context(turn, SPEED, fighter, turn.state.facing(fighter), None)
        context.factors = []
        context.run(hooks)
        for _, _, top, bottom in context.factors:
            speed = speed * top // bottom
    return speed


def pace(turn: Turn, fighter: Fighter) -> int:
    """A sort key for turn order: lower goes first."""
    stat = turn.rules.speed
    if stat is None or stat in fighter.stages or fighter.hooks[SPEED]:
        speed = speed_of(turn, fighter)
    else:
        speed = fighter.stats[stat]
    return speed if fighter.hooks[ORDER] and turn.ask(ORDER, fighter) else -speed


def put_in_order(turn: Turn, entries: list[tuple[Rank, Fighter, T]]) -> None:
    """Sorts (priority, fighter, payload) entries in place: by priority, then speed, then a random tie-break."""
    if len(entries) == 2:
        first, second = entries
        lead = first[0] - second[0] or pace(turn, second[1]) - pace(turn, first[1])
        if lead < 0 or not (lead or turn.rng.odds(1, 2, "tie")):
            entries.reverse()
    elif len(entries) > 2:
        _sort_many(turn, entries)


def _rank(turn: Turn, fighter: Fighter, priority: float | None) -> float:
    when, rank = fighter.marks.get(QUEUED, (0, 0))
    return float(rank) if when == turn.state.turn else priority or 0


def reorder(turn: Turn) -> None:
    """Puts the moves that are left in the order of their users' present speed."""
    state = turn.state
    left = sorted(state.planned or (), key=itemgetter(0))
    entries = [(_rank(turn, fighter, each[2]), fighter, each) for each in left if (fighter := state.active[each[0]])]
    put_in_order(turn, entries)
    state.planned = tuple([each for _, _, each in entries])


def _sort_many(turn: Turn, entries: list[tuple[Rank, Fighter, T]]) -> None:
    keys = [(-priority, pace(turn, fighter)) for priority, fighter, _ in entries]
    rolls = [turn.rng.draw("tie") if keys.count(key) > 1 else 0 for key in keys]
    entries[:] = [entries[index] for index in sorted(range(len(keys)), key=lambda index: (keys[index], rolls[index]))]
