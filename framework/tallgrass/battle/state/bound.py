"""Records with their effects bound to functions, once, at load."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from types import FunctionType
from typing import Any, Literal, NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment

Run = Callable[[Any], object]
"""A bound part of an effect. States only store these; the engine calls them with a `Context`."""
Ratio = tuple[int, int]
"""A numerator and a positive denominator."""
Factor = tuple[str, str, int, int]
"""What is multiplied, the origin of the effect, and the multiplier's numerator and denominator."""
Aim = Literal["foe", "foes", "others", "ally", "none"]


def given(behaviour: Callable[..., Any], arguments: Sequence[Any]) -> Callable[..., Any]:
    """A copy of `behaviour` with its last parameters bound as defaults, which avoids a wrapper's extra call."""
    return FunctionType(behaviour.__code__, behaviour.__globals__, None, tuple(arguments), behaviour.__closure__)


@dataclass(slots=True, eq=False)
class EffectSource:
    """Anything that has an effect: a move, an ability, an item, a status, a field, or what lingers from one."""

    id: Id
    origin: str
    runs: Mapping[int, Run]
    """The effect's function for each moment."""
    end_step: int = 0
    """The sort key of its end-of-turn effect."""
    timer_step: int = 0
    """The end-of-turn sort key of its timer's countdown."""
    counts_moves: bool = False
    single_use: bool = False
    reads_history: frozenset[str] = frozenset()
    self_imposed: bool = False
    """Whether its holder applied it to itself, so that it does not end when the foe leaves."""
    counts_as: frozenset[Id] = frozenset()
    """For a field, the others that conditions take it for."""
    never_lost: bool = False
    never_copied: bool = False
    """For an ability: whether no effect can take it from its holder, and whether none can give it to another."""
    ignores: frozenset[str] = frozenset()
    """The `labels` of the sources that have no effect on its holder."""
    labels: frozenset[str] = field(init=False)
    """What it can be ignored as: its origin and, for an item that gets used up, its kind."""
    entries: "tuple[tuple[int, tuple[Hook]], ...]" = field(init=False, repr=False)
    """`runs` as (moment, hooks) pairs, ready to add to a `Hooks` table."""
    announced: bool = field(init=False)
    """Whether an `Activated` event precedes the events that it causes."""

    def __post_init__(self) -> None:
        self.labels = frozenset((self.origin,))
        self.announced = self.origin in ("ability", "item")
        self.entries = tuple((int(moment), ((run, self),)) for moment, run in self.runs.items())


Hook = tuple[Run, EffectSource]
Hooks = list[tuple[Hook, ...]]
"""The hooks of each moment. Shared, so never change it; it is a list only because that is quicker to build."""
_NO_HOOKS: Hooks = [()] * len(Moment)


@lru_cache(maxsize=256)
def hooks_of(*sources: EffectSource | None) -> Hooks:
    """The hook table of `sources`. Within a moment, hooks run in the order of their sources.

    A battle asks for the same few tables at every switch. A larger cache measures no quicker.
    """
    table = _NO_HOOKS.copy()
    for source in sources:
        if source is not None:
            if source.ignores and any(each and each.labels & source.ignores for each in sources):
                return hooks_of(*(each for each in sources if each and not each.labels & source.ignores))
            for moment, hooks in source.entries:
                table[moment] += hooks
    return table


class Price(NamedTuple):
    """One cost of a move."""

    cost: Id
    value: Id | None
    """The declared value that is spent, or None for PP."""
    amount: int | None
    """None if the cost's formula must be worked out each time."""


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
    """Whether the move always costs its user the next turn."""
    sacrifices: bool = False
    """Whether the move always makes its user faint."""
    features: frozenset[str] = frozenset()
    """What "the move has …" can find in it."""
    any_target: bool = False
    """Whether an ally is among the targets to choose from."""
    pursues: bool = False
    """Whether it is made early, against a foe that is switching out."""
    delayed: bool = False
    """Whether all that it does happens on a later turn."""
    indirect: bool = False
    """Whether it may charge, or call another move."""
    reads_history: frozenset[str] = frozenset()
    """The kinds of fact that a battle must keep for it."""
    pays_once: bool = False
    """Whether the later turns of its rampage cost nothing."""
    prices: tuple[Price, ...] = ()
    """Its costs. Empty if they are the usual: one PP, if it has a limit."""


@lru_cache(maxsize=1024)
def altered(move: BoundMove, **changes: Any) -> BoundMove:
    """The move as an effect has changed it for one hit."""
    return replace(move, **changes)
