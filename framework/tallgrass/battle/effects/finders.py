"""Finds the creatures that effect text names."""

from collections.abc import Callable

from tallgrass.battle.effects.fusing import of_context
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.nodes import GROUPS, Who

Find = Callable[[Context], Fighter | None]


def _ally(context: Context) -> Fighter | None:
    """The ally that the move is aimed at, or else the first."""
    allies = context.turn.state.allies(context.me) if context.me.position >= 0 else []
    return context.other if context.other in allies else next(iter(allies), None)


def members(context: Context, who: Who) -> list[Fighter]:
    turn, side = context.turn, context.me.seat.side
    if who is Who.TEAM:
        team = [each for each in turn.state.teams[side] if each.hp and each.party == context.me.party]
        return [each if each is context.me else turn.edit(each) for each in team]
    if who is Who.ALLIES:
        return [each for each in members(context, Who.SIDE) if each.seat != context.me.seat]
    sides = (side, 1 - side) if who is Who.ALL else (side,) if who is Who.SIDE else (1 - side,)
    return [each for each in turn.state.active if each and each.seat.side in sides]


FINDERS: dict[Who, Find] = {
    Who.SELF: of_context("context.me"),
    Who.OTHER: of_context("context.other"),
    Who.ALLY: _ally,
    **dict.fromkeys(GROUPS, of_context("context.each")),
}
