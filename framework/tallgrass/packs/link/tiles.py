"""Resolves the tiles and spots that records name, and reports those that are wrong."""

from collections.abc import Mapping

from tallgrass.grid.board import Board
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.places import Tile
from tallgrass.model.problems import Place, Problem, TextError
from tallgrass.packs.content import Content
from tallgrass.packs.read.documents import Entry, Report


class TileFinder:
    def __init__(self, content: Content, report: Report) -> None:
        self._content = content
        self.report = report

    def fault(self, place: Place, message: str, hint: str = "") -> None:
        self.report(Problem("bad-map", place, message, hint))

    def on_board(self, board: Board, tile: Tile, place: Place) -> bool:
        if not board.contains(tile):
            hint = f"x runs from 0 to {board.width - 1}, and y from 0 to {board.height - 1}."
            self.fault(place, f"[{tile.x}, {tile.y}] is off the map", hint)
        return board.contains(tile)

    def find(self, full: Id, table: Mapping[Id, object], noun: str, where: str, place: Place) -> Id | None:
        # An unqualified name carries the pack that wrote it.
        pack = owner(full) if owner(full) in self._content.scope.visible else self._content.game
        try:
            return self._content.scope.find(pack, full.removeprefix(f"{pack}:"), table, noun, where)
        except TextError as error:
            self.report(Problem(error.code, place, error.message, error.hint or f"Name a {noun} in the map."))
            return None

    def tile(self, board: Board, at: Tile | Id, entry: Entry) -> Tile | None:
        if isinstance(at, Tile):
            return at if self.on_board(board, at, entry.place) else None
        spot = self.find(at, board.spots, "spot", " on this map", entry.place)
        return board.spots[spot] if spot and board.contains(board.spots[spot]) else None

    def arrival(self, map_id: Id, spot: Id, place: Place) -> Tile | None:
        """The tile of a spot on which the player is to be put."""
        board = self._content.boards.get(map_id)
        if not board or not (found := self.find(spot, board.spots, "spot", f" on the map '{bare(map_id)}'", place)):
            return None
        tile, items = board.spots[found], self._content.items
        if board.contains(tile) and not board.in_some_state(tile, lambda each: each.walkable(tile, items)):
            hint = "Move the spot to open ground, or on a 'roads' map to a road."
            self.fault(place, f"the player cannot stand on the spot '{bare(spot)}', at [{tile.x}, {tile.y}]", hint)
        return tile
