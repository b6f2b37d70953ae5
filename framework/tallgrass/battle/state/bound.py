"""Records with their effects bound to functions, once, at load."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any, Literal

from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment

Run = Callable[[Any], object]
"""Part of an effect. States only carry these: the engine calls them, with its `Context`."""
Ratio = tuple[int, int]
"""A numerator and a positive denominator."""
Factor = tuple[str, str, int, int]
"""What is multiplied, the origin of the effect, and the multiplier's numerator and denominator."""
Aim = Literal["foe", "foes", "others", "ally", "none"]


def given(behaviour: Callable[..., Any], arguments: Sequence[Any]) -> Callable[..., Any]:
    """The function with its last parameters filled in. As defaults they cost no call, which a wrapper would."""
    return FunctionType(behaviour.__code__, behaviour.__globals__, None, tuple(arguments), behaviour.__closure__)


@dataclass(slots=True, eq=False)
class EffectSource:
    """Anything that has an effect: a move, an ability, an item, a status, a field, or what lingers from one."""

    id: Id
    origin: str
    runs: Mapping[int, Run]
    """By moment."""
    end_step: int = 0
    """When its end-of-turn effect runs."""
    timer_step: int = 0
    """When its timer counts down."""
    counts_moves: bool = False
    single_use: bool = False
    self_imposed: bool = False
    """Whether its holder put it on itself, so that it outlasts the foe."""
    ignores: frozenset[str] = frozenset()
    """The groups of field that have no effect on its holder."""
    entries: "tuple[tuple[int, tuple[Hook]], ...]" = field(init=False, repr=False)
    """`runs`, in the form in which a table of hooks takes them."""
    announced: bool = field(init=False)
    """Whether the log names it before whatever it sets off."""

    def __post_init__(self) -> None:
        self.announced = self.origin in ("ability", "item")
        self.entries = tuple((int(moment), ((run, self),)) for moment, run in self.runs.items())


Hook = tuple[Run, EffectSource]
Hooks = list[tuple[Hook, ...]]
"""The hooks of each moment. It is shared and never changed: only a list because that is quicker to build."""
_NO_HOOKS: Hooks = [()] * len(Moment)


def hooks_of(sources: Sequence[EffectSource | None]) -> Hooks:
    """Within a moment, hooks run in the order of their sources."""
    table = _NO_HOOKS.copy()
    for source in sources:
        if source is not None:
            if source.ignores and any(each and each.origin in source.ignores for each in sources):
                return hooks_of([each for each in sources if each and each.origin not in source.ignores])
            for moment, hooks in source.entries:
                table[moment] += hooks
    return table


def hooks_before(sources: list[EffectSource], hooks: Hooks) -> Hooks | None:
    """`hooks`, with those of `sources` in front. None if one of these ignores fields, which `hooks_of` handles."""
    table = hooks.copy()
    for source in sources if len(sources) == 1 else reversed(sources):
        if source.ignores:
            return None
        for moment, first in source.entries:
            table[moment] = first + table[moment]
    return table


@dataclass(slots=True, eq=False)
class BoundMove:
    id: Id
    type: Id | None
    category: Id
    attack: Id | None
    """None for a move that deals no damage."""
    defense: Id | None
    power: int
    accuracy: int | None
    pp: int
    """Negative where there is no limit."""
    priority: int
    tags: frozenset[Id]
    aim: Aim
    hooks: Hooks
    variable_power: bool
    protects: bool = False
    through_protection: Ratio = (0, 1)
    recharges: bool = False
    """Whether it always costs its user the next turn."""
    sacrifices: bool = False
    """Whether its user always faints."""
