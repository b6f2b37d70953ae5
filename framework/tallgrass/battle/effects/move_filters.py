"""Predicates on moves, such as "physical Fire or Ice"."""

from collections.abc import Callable, Sequence

from tallgrass.battle.engine.turn import Hit

MoveFilter = Callable[[Hit], object]

_GENERAL: dict[str, MoveFilter] = {
    "super_effective": lambda hit: hit.effectiveness[0] > hit.effectiveness[1],
    "resisted": lambda hit: hit.effectiveness[0] < hit.effectiveness[1],
    "damaging": lambda hit: hit.move.attack,
    "priority": lambda hit: hit.priority > 0,
    "spread": lambda hit: hit.move.aim in ("foes", "others"),
    "same_type": lambda hit: hit.type in hit.user.types,
}


def _one(sort: str) -> MoveFilter:
    facet, _, name = sort.partition("/")
    if facet == "types":
        return lambda hit: hit.type == name
    if facet == "categories":
        return lambda hit: hit.move.category == name
    return (lambda hit: name in hit.move.tags) if facet == "tags" else _GENERAL[name]


def _any_of(sorts: Sequence[str]) -> MoveFilter:
    first = _one(sorts[0])
    if len(sorts) == 1:
        return first
    rest = _any_of(sorts[1:])
    return lambda hit: first(hit) or rest(hit)


def bind_move_filter(groups: Sequence[Sequence[str]]) -> MoveFilter:
    """A filter that matches when every group has at least one matching member."""
    if len(groups) < 2:
        return _any_of(groups[0]) if groups else bool
    first, rest = _any_of(groups[0]), bind_move_filter(groups[1:])
    return lambda hit: first(hit) and rest(hit)
