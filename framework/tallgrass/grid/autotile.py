"""Chooses which of the 47 edge shapes a cell of ground takes."""

from collections.abc import Callable
from itertools import product

Shape = frozenset[tuple[int, int]]
"""The neighbours that a cell joins, as (dx, dy) with y growing downward."""

NEIGHBOURS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


def _shape(same: Shape) -> Shape:
    # A corner shows only when both sides next to it are joined, which folds 256 neighbourhoods into 47.
    return frozenset((dx, dy) for dx, dy in same if not (dx and dy) or {(dx, 0), (0, dy)} <= same)


def _mask(shape: Shape) -> int:
    return sum(1 << bit for bit, offset in enumerate(NEIGHBOURS) if offset in shape)


_NEIGHBOURHOODS = [
    frozenset(offset for offset, same in zip(NEIGHBOURS, answers, strict=True) if same)
    for answers in product((False, True), repeat=len(NEIGHBOURS))
]

SHAPES: tuple[Shape, ...] = tuple(sorted(set(map(_shape, _NEIGHBOURHOODS)), key=_mask))
"""The columns of an `edges` sheet, from a lone cell to a surrounded one."""

_INDEXES = {same: SHAPES.index(_shape(same)) for same in _NEIGHBOURHOODS}


def shape_index(same: Callable[[int, int], bool]) -> int:
    """A cell's index in `SHAPES`, given whether the neighbour at (dx, dy) is the same terrain.

    A neighbour counts as the same if it is that terrain, has it in its `under` chain, or is off the map.
    """
    return _INDEXES[frozenset(offset for offset in NEIGHBOURS if same(*offset))]
