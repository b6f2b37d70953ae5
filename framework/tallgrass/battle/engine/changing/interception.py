"""Lets a creature's standing rules alter a number on its way to it: a heal, a stage change, a status's length."""

from dataclasses import dataclass

from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import EffectSource
from tallgrass.battle.state.moments import INTERCEPT, RESIST
from tallgrass.model.ids import Id


@dataclass(slots=True)
class Change:
    amount: int
    about: Id | None = None
    """The stat, status or value."""
    cause: Fighter | None = None
    source: EffectSource | None = None
    """None for a stage change that was reflected or copied, which is not passed on again."""


def intercepted(turn: Turn, fighter: Fighter, what: str, change: Change) -> int:
    """The amount that is left once the fighter's rules have seen the `INTERCEPT` subject `(what, change)`."""
    turn.ask(INTERCEPT, fighter, (what, change))
    return change.amount


def stage_change(turn: Turn, fighter: Fighter, change: Change) -> int:
    """A change is first reversed or multiplied. Only what is then a drop from another can be blocked or reflected."""
    if intercepted(turn, fighter, "stage", change) > 0:
        return intercepted(turn, fighter, "rise", change)
    if change.cause is fighter or not change.amount:
        return change.amount
    return 0 if turn.ask(RESIST, fighter, ("drop", change.about)) else intercepted(turn, fighter, "lowering", change)
