"""Picks a branch of `random:`, or a member of a list for `draw`."""

from collections.abc import Sequence
from fractions import Fraction
from math import log
from typing import TypeVar

from tallgrass.model.rng import SPAN
from tallgrass.model.scripts import Instruction
from tallgrass.model.values import Stored, ValueType
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import dice, evaluate, holds, keys_of, members, steady_rng

T = TypeVar("T")


def _weighted(options: Sequence[tuple[T, int | Fraction]], context: ScriptContext) -> T:
    """A certainty costs no draw."""
    if len(options) > 1:
        left = Fraction(dice(context).draw(), SPAN) * sum(weight for _, weight in options)
        for option, weight in options:
            if (left := left - weight) < 0:
                return option
    return options[0][0]


def random_target(step: Instruction, context: ScriptContext) -> int:
    """Where a `random` instruction leads."""
    open_branches = [
        (target, share)
        for weight, condition, target in step["branches"]
        if (condition is None or holds(condition, context)) and (share := evaluate(weight, context)) > 0
    ]
    target: int = _weighted(open_branches, context) if open_branches else step["target"]
    return target


def drawn(step: Instruction, context: ScriptContext) -> Stored:
    """The result of a `draw` instruction, which is blank if no member qualifies."""
    if not (options := members(context, step["list"], step["into"], step["where"], step["weight"])):
        return ValueType(step["holds"]).blank
    if step["by"] is None:
        return _weighted(options, context)
    keys = keys_of(step["by"], context)

    # Each member has a score of its own, so that adding others, as a mod does, changes few results.
    def score(option: tuple[Stored, int | Fraction]) -> float:
        return log((steady_rng(context, (*keys, option[0])).draw() + 1) / SPAN) / option[1]

    return max(options, key=score)[0]
