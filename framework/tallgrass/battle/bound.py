"""Records with their effects bound to functions, once, at load."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment

if TYPE_CHECKING:
    from tallgrass.battle.turn import Context

Run = Callable[["Context"], object]
Ratio = tuple[int, int]
"""A numerator and a positive denominator."""
Amount = Callable[["Context"], Ratio]
Aim = Literal["foe", "foes", "others", "ally", "none"]


@dataclass(slots=True, eq=False)
class Source:
    """Anything that has an effect: a move, an ability, an item, a status, a field, or what lingers from one."""

    id: Id
    origin: str
    runs: Mapping[Moment, Run]
    end_step: int = 0
    """When its end-of-turn effect runs."""
    timer_step: int = 0
    """When its timer counts down."""
    counts_moves: bool = False
    ignores: frozenset[str] = frozenset()
    """The groups of field that have no effect on its holder."""


Hook = tuple[Run, Source]
Hooks = tuple[tuple[Hook, ...], ...]
"""The hooks of each moment."""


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
