"""Predicates on moves, such as "physical Fire or Ice"."""

from collections.abc import Callable, Sequence

from tallgrass.battle.effects.fusing import fuse, joined
from tallgrass.battle.engine.turn import Hit

MoveFilter = Callable[[Hit], object]

_GENERAL = {
    "super_effective": "hit.effectiveness[0] > hit.effectiveness[1]",
    "resisted": "hit.effectiveness[0] < hit.effectiveness[1]",
    "damaging": "hit.move.attack",
    "priority": "hit.priority > 0",
    "spread": 'hit.move.aim in ("foes", "others")',
    "same_type": "hit.type in hit.user.types",
}


_BY_FACET = {"types": "hit.type == name", "categories": "hit.move.category == name", "tags": "name in hit.move.tags"}


def _one(sort: str) -> MoveFilter:
    facet, _, name = sort.partition("/")
    return fuse("hit", _BY_FACET.get(facet) or _GENERAL[name], name=name)


def _any_of(sorts: Sequence[str]) -> MoveFilter:
    return joined("hit", " or ", [_one(each) for each in sorts])


def bind_move_filter(groups: Sequence[Sequence[str]]) -> MoveFilter:
    """A filter that matches when every group has at least one matching member."""
    return joined("hit", " and ", [_any_of(each) for each in groups]) if groups else fuse("hit", "True")
