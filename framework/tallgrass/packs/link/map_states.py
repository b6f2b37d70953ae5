"""Puts a map's stamps and props on its board, and compiles those that have a condition, and its states."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from tallgrass.grid.board import Board
from tallgrass.grid.changes import GroundChange
from tallgrass.model.ids import Id, bare
from tallgrass.model.media.art import Terrain
from tallgrass.model.nodes import node
from tallgrass.model.places import STATE_FIELDS, Map, MapState, Prop, Stamp, StateOfMaps
from tallgrass.model.problems import Problem
from tallgrass.model.sources import StoryCondition, compiled_condition
from tallgrass.packs.content import Content
from tallgrass.packs.link.boards import stamp_cells
from tallgrass.packs.link.tiles import TileFinder
from tallgrass.packs.read.documents import Entry

MOST_CHANGES = 256
_RULES = ("solid", "road", "wild", "counter", "ledge", "carries", "needs", "walls")


def _rules(terrain: Terrain) -> tuple[object, ...]:
    """All that a terrain does, as opposed to how it looks."""
    return *(getattr(terrain, name) for name in _RULES), terrain.footprint


def _both(outer: StoryCondition, inner: StoryCondition) -> StoryCondition:
    if not hasattr(outer, "tree") or not hasattr(inner, "tree"):
        return inner
    return compiled_condition(node("all", tests=(outer.tree, inner.tree)), inner.locate(0))


def check_swap(content: Content, tiles: TileFinder, swap: Mapping[Id, Id], written: Entry) -> dict[Id, Id]:
    """The pairs of a swap that are sound. `written` is the state's entry."""
    sound = {}
    for old, new in swap.items():
        if old not in content.terrains or new not in content.terrains:
            continue
        sizes = [(max(map(len, rows)), len(rows)) for each in (old, new) if (rows := content.terrains[each].footprint)]
        if len(set(sizes)) == 1:
            sound[old] = new
        elif len(sizes) == 2:
            (wide, high), (new_wide, new_high) = sizes
            message = f"'{bare(old)}' takes {wide} by {high} tiles, and '{bare(new)}' {new_wide} by {new_high}"
            tiles.fault(written.value["swap"].value[old].place, message, "Use two props, each with a 'when'.")
    return sound


class StateLinker:
    """Links one map."""

    def __init__(self, content: Content, tiles: TileFinder, map_id: Id) -> None:
        self._content, self._tiles, self._id = content, tiles, map_id
        self._record: Map = content.maps[map_id]
        self._board: Board = content.boards[map_id]

    def link(self) -> None:
        content, record, entry = self._content, self._record, self._content.entries["maps"][self._id]
        self._add_pieces(record.stamps, record.props, entry, None)
        shared: Mapping[Id, StateOfMaps] = content.records["map_states"]
        states: list[tuple[Id, MapState | StateOfMaps, Entry]] = [
            (name, each, content.entries["map_states"][name])
            for name, each in shared.items()
            if (each.maps is None or self._id in each.maps) and (each.styles is None or record.style in each.styles)
        ]
        states += [(name, each, entry.value["states"].value[name]) for name, each in record.states.items()]
        for state in sorted(states, key=lambda each: each[1].priority):
            self._add_state(*state)
        if self._board.changes:
            self._mark_cosmetic()

    def _add_change(self, change: GroundChange) -> GroundChange:
        if len(self._board.changes) < MOST_CHANGES:
            self._board.changes.append(change)
        else:
            message = f"a map may have {MOST_CHANGES} states, stamps and props that depend on a condition"
            place = self._content.entries["maps"][self._id].key_place
            self._tiles.report(Problem("limit", place, message, "Put those with the same 'when' in one state."))
        return change

    def _add_state(self, name: Id, state: MapState | StateOfMaps, written: Entry) -> None:
        fields: dict[str, Any] = {each: getattr(state, each) for each in STATE_FIELDS if each in state.model_fields_set}
        if fields:
            self._board.overrides.append((state.when, fields))
        swap = check_swap(self._content, self._tiles, state.swap, written)
        stamps, props = (state.stamps, state.props) if isinstance(state, MapState) else ({}, {})
        if swap or stamps or props or bare(name) in self._board.painted_layers:
            self._add_pieces(stamps, props, written, self._add_change(GroundChange(name, state.when, swap=swap)))

    def _change_for(self, name: Id, when: StoryCondition | None, state: GroundChange | None) -> GroundChange | None:
        if not when:
            return state
        return self._add_change(GroundChange(name, _both(state.when, when) if state else when, state=state))

    def _add_pieces(
        self, stamps: Mapping[Id, Stamp], props: Mapping[Id, Prop], holder: Entry, state: GroundChange | None
    ) -> None:
        board, tiles = self._board, self._tiles
        for name, stamp in stamps.items():
            if not (corner := tiles.tile(board, stamp.at, holder.value["stamps"].value[name].value["at"])):
                continue
            legend = self._record.legend | stamp.legend
            cells = stamp_cells(self._content, board, name, stamp, legend, corner, tiles.report)
            if change := self._change_for(name, stamp.when, state):
                change.cells |= cells
                continue
            for tile, terrain in cells.items():
                board.cells[tile.y][tile.x], board.stamped[tile] = terrain, name
                for earlier in board.changes:
                    earlier.cells.pop(tile, None)
        for name, prop in props.items():
            at = tiles.tile(board, prop.at, holder.value["props"].value[name].value["at"])
            if not at or prop.terrain not in self._content.terrains:
                continue
            if change := self._change_for(name, prop.when, state):
                change.props.append((at, prop.terrain))
            else:
                board.add_prop(at, prop.terrain)

    def _terrains_used(self) -> set[Id]:
        board = self._board
        used = {full for y in range(board.height) for full in set(board.cells[y])}
        used |= {*board.painted_names.values(), *(full for _, full in board.props)}
        for change in board.changes:
            used |= {*change.cells.values(), *(full for _, full in change.props)}
        for change in board.changes:
            used |= {new for old, new in change.swap.items() if old in used}
        return used

    def _mark_cosmetic(self) -> None:
        """Finds the changes that cannot alter where anyone may go, even in combination with others."""
        board, terrains = self._board, self._board.terrains
        used = self._terrains_used() if any(change.swap for change in board.changes) else set()
        pairs = [(old, new) for change in board.changes for old, new in change.swap.items() if old in used]
        unstable = {full for pair in pairs if _rules(terrains[pair[0]]) != _rules(terrains[pair[1]]) for full in pair}
        for _ in board.changes:
            unstable |= {old for old, new in pairs if new in unstable}
        touched = Counter(tile for change in board.changes for tile in change.cells)
        layers = {name for traits in board.painted.values() for name in traits.ruling_layers()}
        for change in board.changes:
            stamped = {(full, board.cells[tile.y][tile.x], touched[tile] > 1) for tile, full in change.cells.items()}
            change.affects_walking = (
                bare(change.name) in layers
                or bool(change.props)
                or any(old in unstable for old in change.swap)
                or any(
                    shared
                    or {new, old} & unstable
                    or old in board.painted
                    or _rules(terrains[new]) != _rules(terrains[old])
                    for new, old, shared in stamped
                )
            )
