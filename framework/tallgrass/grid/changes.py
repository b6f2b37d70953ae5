"""Changes to a map's ground that depend on conditions, and the boards that they make."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from tallgrass.grid.painting import painted_terrain
from tallgrass.model.ids import Id, bare
from tallgrass.model.media.art import Terrain
from tallgrass.model.places import Tile
from tallgrass.model.sources import StoryCondition

if TYPE_CHECKING:
    from tallgrass.grid.board import Board

Swap = Mapping[Id, Id]


class Rows(Protocol):
    def __getitem__(self, y: int, /) -> list[Id]: ...


@dataclass(eq=False)
class GroundChange:
    """A stamp or a prop that has a `when`, a state of a map, or a Tiled layer that has a `when`."""

    name: Id
    when: StoryCondition
    cells: dict[Tile, Id] = field(default_factory=dict)
    props: list[tuple[Tile, Id]] = field(default_factory=list)
    swap: Swap = field(default_factory=dict)
    affects_walking: bool = True
    """False if it changes only how the map looks and sounds, whichever other changes hold."""
    state: "GroundChange | None" = None
    """The state that it is written in, if it has a `when` of its own."""


class _ChangedRows(dict[int, list[Id]]):
    """Makes each row when it is first read, so that a change costs the same on any size of map."""

    def __init__(self, base: Rows, swap: Swap, stamped: Mapping[Tile, Id]) -> None:
        self._base, self._swap = base, swap
        self._stamped: dict[int, list[tuple[int, Id]]] = {}
        for (x, y), terrain in stamped.items():
            self._stamped.setdefault(y, []).append((x, terrain))

    def __missing__(self, y: int) -> list[Id]:
        row = self[y] = list(map(self._swap.get, self._base[y], self._base[y]))
        for x, terrain in self._stamped.get(y, ()):
            row[x] = terrain
        return row


def _combined(changes: Iterable[GroundChange]) -> Swap:
    """A later swap overrides an earlier one, and also applies to what that has put in."""
    table: dict[Id, Id] = {}
    for change in changes:
        table = {old: change.swap.get(new, new) for old, new in table.items()} | dict(change.swap)
    return table


def _swapped_terrains(terrains: Mapping[Id, Terrain], swap: Swap) -> dict[Id, Terrain]:
    """Applies a swap to what terrains lie on and join, so that a path follows the grass beside it."""
    table = dict(terrains)

    def lies_on(top: Id | None, bottom: Id) -> bool:
        below: list[Id] = []
        while top and top in table and top not in below:
            below.append(top)
            top = table[top].under
        return bottom in below

    for full, terrain in terrains.items() if swap else ():
        if terrain.under in swap or not swap.keys().isdisjoint(terrain.joins):
            under = swap.get(terrain.under or "")
            joins = [*terrain.joins, *(swap[each] for each in terrain.joins if each in swap)]
            # Ice that lies on water must not come to lie on itself.
            under = under if under and not lies_on(under, full) else terrain.under
            table[full] = terrain.model_copy(update={"under": under, "joins": joins})
    return table


def apply_changes(board: "Board", changes: Sequence[GroundChange]) -> None:
    """Turns a shallow copy of a map's plain board into that on which these changes hold."""
    swapping = [each for each in changes if each.swap]
    swap = board.swap = _combined(swapping)
    cells: dict[Tile, Id] = {}
    props = [(at, swap.get(full, full)) for at, full in board.props]
    board.stamped = dict(board.stamped)
    for change in changes:
        # What a state stamps is as it wants it, whatever it swaps elsewhere.
        others = _combined(each for each in swapping if each not in (change, change.state))
        cells |= {tile: others.get(full, full) for tile, full in change.cells.items()}
        props += [(at, others.get(full, full)) for at, full in change.props]
        board.stamped |= dict.fromkeys(change.cells, change.name)
    board.cells = _ChangedRows(board.cells, swap, cells)
    terrains = board.terrains = _swapped_terrains(board.terrains, swap)
    board.shown_layers, board.named_cells = frozenset(bare(change.name) for change in changes), {}
    for cell, traits in board.painted.items():
        traits = traits.showing(board.shown_layers)
        if named := board.painted_names.get(traits.terrain or ""):
            board.named_cells[cell] = swap.get(named, named)
        terrains[cell] = painted_terrain(traits, terrains.get(named or ""), terrains.get(swap.get(named or "", "")))
    board.replace_props(props)


def main_variants(board: "Board") -> Iterator["Board"]:
    """A map's boards with none, each one, and all of the changes that affect walking."""
    ruling = tuple(index for index, each in enumerate(board.changes) if each.affects_walking)
    return map(board.variant, dict.fromkeys([(), *((index,) for index in ruling), ruling]))
