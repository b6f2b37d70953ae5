"""Whether a move is of a sort, such as "physical Fire or Ice"."""

from collections.abc import Callable
from functools import cache

from tallgrass.battle.turn import Hit

Sorts = tuple[tuple[str, ...], ...]
"""Every group must hold, by any one of its members."""

_GENERAL: dict[str, Callable[[Hit], object]] = {
    "super_effective": lambda hit: hit.effectiveness[0] > hit.effectiveness[1],
    "resisted": lambda hit: hit.effectiveness[0] < hit.effectiveness[1],
    "damaging": lambda hit: hit.move.attack,
    "priority": lambda hit: hit.move.priority > 0,
    "same_type": lambda hit: hit.type in hit.user.types,
}


@cache
def _test(sort: str) -> Callable[[Hit], object]:
    facet, _, name = sort.partition("/")
    if facet == "types":
        return lambda hit: hit.type == name
    if facet == "categories":
        return lambda hit: hit.move.category == name
    return (lambda hit: name in hit.move.tags) if facet == "tags" else _GENERAL[name]


def is_of(hit: Hit, sorts: Sorts) -> bool:
    for either in sorts:
        for sort in either:
            if _test(sort)(hit):
                break
        else:
            return False
    return True
