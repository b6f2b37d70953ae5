"""Compiles maps to boards, and checks everything that stands on them."""

from dataclasses import replace

from tallgrass.grid.board import Board, Destination
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.places import MAX_MAP_SIDE, Map, Tile
from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.packs.content import Content
from tallgrass.packs.documents import Entry, Report
from tallgrass.packs.gather import ONLY
from tallgrass.packs.npc_scripts import npc_script


class MapLinker:
    def __init__(self, content: Content, report: Report) -> None:
        self._content = content
        self._report = report

    def link(self) -> None:
        content = self._content
        for full, record in content.maps.items():
            if board := self._board(record, content.entries["maps"][full]):
                content.boards[full] = board
        for full, board in content.boards.items():
            self._add_warps(content.maps[full], content.entries["maps"][full], board)
        for full, board in content.boards.items():
            self._add_npcs(full, content.entries["maps"][full], board)
        for full in content.boards:
            self._check_warps(content.maps[full], content.entries["maps"][full])
        self._link_script_spots()
        if ONLY in content.records["game"]:
            start, entry = content.setup.start, content.entries["game"][ONLY].value["start"].value["spot"]
            self._check_arrival(start.map, start.spot, entry.place)

    def _fault(self, place: Place, message: str, hint: str = "") -> None:
        self._report(Problem("bad-map", place, message, hint))

    def _cells(self, record: Map) -> list[list[Id]] | None:
        text = record.grid.text
        # Trailing spaces are invisible, so they are tiles only where the legend says so.
        rows = [row if " " in record.legend else row.rstrip() for row in text.strip("\n").split("\n")]
        start = len(text) - len(text.lstrip("\n"))
        if not rows[0] or max(len(rows), len(rows[0])) > MAX_MAP_SIDE:
            self._fault(record.grid.locate(0), f"a grid has 1 to {MAX_MAP_SIDE} tiles a side")
            return None
        usual = max({len(row) for row in rows}, key=[len(row) for row in rows].count)
        unknown: set[str] = set()
        ragged = False
        for row, written in zip(rows, text.strip("\n").split("\n"), strict=True):
            if len(row) != usual and not ragged:
                ragged = True
                self._fault(record.grid.locate(start), f"this row has {len(row)} tiles, and the others have {usual}")
            for glyph in sorted(set(row) - record.legend.keys() - unknown):
                unknown.add(glyph)
                hint = (
                    "Start the grid with 'grid: |'."
                    if glyph == " " and len(rows) == 1
                    else suggest(glyph, record.legend)
                )
                self._fault(record.grid.locate(start + row.index(glyph)), f"'{glyph}' is not in the legend", hint)
            start += len(written) + 1
        if unknown or ragged or not set(record.legend.values()) <= self._content.terrains.keys():
            return None
        return [[record.legend[glyph] for glyph in row] for row in rows]

    def _board(self, record: Map, entry: Entry) -> Board | None:
        if not (cells := self._cells(record)):
            return None
        terrains = self._content.terrains
        board = Board(cells, terrains, roads_only=record.style == "roads")
        board.spots = dict(record.spots)
        for glyph, terrain in record.legend.items():
            if terrains[terrain].footprint != ["#"]:
                place = entry.value["legend"].value[glyph].place
                self._fault(place, f"'{bare(terrain)}' takes several tiles", "Place it under 'props:'.")
        for name, tile in record.spots.items():
            self._on_board(board, tile, entry.value["spots"].value[name])
        for name, prop in record.props.items():
            at = self._tile(board, prop.at, entry.value["props"].value[name].value["at"])
            if at and prop.terrain in terrains:
                board.add_prop(at, prop.terrain)
        if record.encounters and not any(board.terrain(tile).wild and board.walkable(tile) for tile in board.tiles()):
            message = "this map has encounters, but no grass that the player can walk in"
            self._report(
                Problem("bad-map", entry.value["encounters"].key_place, message, "Add a 'wild' terrain.", "warning")
            )
        return board

    def _on_board(self, board: Board, tile: Tile, entry: Entry) -> bool:
        if not board.contains(tile):
            hint = f"x runs from 0 to {board.width - 1}, and y from 0 to {board.height - 1}."
            self._fault(entry.place, f"[{tile.x}, {tile.y}] is off the map", hint)
        return board.contains(tile)

    def _spot(self, board: Board, spot: Id, place: Place, where: str = "") -> Id | None:
        # An unqualified spot carries the pack that wrote it.
        try:
            pack = owner(spot) if owner(spot) in self._content.scope.visible else self._content.game
            return self._content.scope.find(pack, spot.removeprefix(f"{pack}:"), board.spots, "spot", where)
        except TextError as error:
            self._report(Problem(error.code, place, error.message, error.hint or "Give the map 'spots:'."))
            return None

    def _tile(self, board: Board, at: Tile | Id, entry: Entry) -> Tile | None:
        if isinstance(at, Tile):
            return at if self._on_board(board, at, entry) else None
        spot = self._spot(board, at, entry.place, " on this map")
        return board.spots[spot] if spot and board.contains(board.spots[spot]) else None

    def _add_warps(self, record: Map, entry: Entry, board: Board) -> None:
        for name, warp in record.warps.items():
            written = entry.value["warps"].value[name].value["at"]
            if not (tile := self._tile(board, warp.at, written)):
                continue
            if board.solid(tile):
                self._fault(written.place, f"this warp is on a solid tile, [{tile.x}, {tile.y}]")
            elif tile in board.warps:
                self._fault(written.place, f"another warp is already on [{tile.x}, {tile.y}]")
            target = self._content.boards.get(warp.to)
            spots = self._content.scope.candidates(warp.spot, target.spots) if target else []
            board.warps[tile] = Destination(warp.to, target.spots[spots[0]] if target and spots else tile)

    def _check_warps(self, record: Map, entry: Entry) -> None:
        for name, warp in record.warps.items():
            self._check_arrival(warp.to, warp.spot, entry.value["warps"].value[name].value["spot"].place)

    def _check_arrival(self, map_id: Id, spot: Id, place: Place) -> Id | None:
        board = self._content.boards.get(map_id)
        if not board or not (found := self._spot(board, spot, place, f" on the map '{bare(map_id)}'")):
            return None
        tile = board.spots[found]
        if board.contains(tile) and not board.walkable(tile):
            hint = "Move the spot to open ground, or on a 'roads' map to a road."
            self._fault(place, f"the player cannot stand on the spot '{bare(spot)}', at [{tile.x}, {tile.y}]", hint)
        return found

    def _add_npcs(self, map_id: Id, entry: Entry, board: Board) -> None:
        content = self._content
        for name, npc in content.maps[map_id].npcs.items():
            written = entry.value["npcs"].value[name]
            trainer = content.trainers.get(npc.trainer or "")
            if npc.script and (extra := next((key for key in ("dialogue", "then") if getattr(npc, key)), None)):
                self._fault(
                    written.value[extra].key_place,
                    f"an NPC with a 'script' never uses its '{extra}'",
                    "Move it into the script.",
                )
            if trainer and not npc.look and not trainer.look:
                self._fault(written.key_place, "this trainer has no look", "Give it or its trainer a 'look'.")
            content.npc_scripts[map_id, name] = npc_script(npc, trainer, written.key_place)
            if not (tile := self._tile(board, npc.at, written.value["at"])):
                continue
            place, shown = written.value["at"].place, f"[{tile.x}, {tile.y}]"
            if (npc.look or trainer) and (board.solid(tile) or tile in board.warps):
                self._fault(place, f"this NPC stands on a {'warp' if tile in board.warps else 'solid tile'}, {shown}")
            elif other := next((other for other, taken in board.npcs.items() if taken == tile), None):
                problem = Problem("bad-map", place, f"'{other}' already stands on {shown}", "Move one of them.")
                # Two strangers' packs may both use a free spot; the world then seats the second nearby.
                self._report(problem if owner(other) == owner(name) else replace(problem, severity="warning"))
            board.npcs[name] = tile

    def _link_script_spots(self) -> None:
        """Any command that takes a `map` and a `spot` gets the spot's full name."""
        for full, script in self._content.scripts.items():
            instructions = [
                replace(
                    step,
                    args={
                        **step.args,
                        "spot": self._check_arrival(
                            step["map"], step["spot"].name, step.place._replace(column=step["spot"].column)
                        ),
                    },
                )
                if "map" in step.args and "spot" in step.args
                else step
                for step in script.instructions
            ]
            self._content.scripts[full] = replace(script, instructions=tuple(instructions))
