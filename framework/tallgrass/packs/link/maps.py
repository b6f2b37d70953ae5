"""Puts everything that stands on a map onto its board, and checks it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from tallgrass.grid.board import Board, Destination
from tallgrass.model.ids import ONLY, Id, bare, owner
from tallgrass.model.places import Map, Npc, Tile
from tallgrass.model.problems import Place, Problem, TextError
from tallgrass.model.scripts import Instruction, MapName, Script
from tallgrass.packs.content import Content
from tallgrass.packs.link.boards import apply_stamp, compile_board
from tallgrass.packs.link.gates_and_pickups import gate_npc, pickup_npc
from tallgrass.packs.link.npc_scripts import npc_script
from tallgrass.packs.read.documents import Entry, Report

if TYPE_CHECKING:
    from tallgrass.packs.tiled import TiledMap


class MapLinker:
    def __init__(self, content: Content, report: Report) -> None:
        self._content = content
        self._report = report

    def link(self, tiled: Mapping[Id, "TiledMap"]) -> None:
        content, entries = self._content, self._content.entries["maps"]
        for full, record in content.maps.items():
            if board := compile_board(content, record, entries[full], tiled.get(full), self._report):
                content.boards[full] = board
                self._add_scenery(record, entries[full], board)
        for full, board in content.boards.items():
            self._add_warps(content.maps[full], entries[full], board)
            self._add_triggers(content.maps[full], entries[full], board)
            self._add_people(full, entries[full], board)
        for full, script in content.scripts.items():
            content.scripts[full] = replace(script, instructions=tuple(map(self._link_names, script.instructions)))
        if ONLY in content.records["game"] and content.setup.start:
            start, entry = content.setup.start, content.entries["game"][ONLY].value["start"].value["spot"]
            self._arrival(start.map, start.spot, entry.place)

    def _fault(self, place: Place, message: str, hint: str = "") -> None:
        self._report(Problem("bad-map", place, message, hint))

    def _add_scenery(self, record: Map, entry: Entry, board: Board) -> None:
        board.spots = dict(record.spots)
        for name, tile in record.spots.items():
            self._on_board(board, tile, entry.value["spots"].value[name])
        for name, stamp in record.stamps.items():
            written = entry.value["stamps"].value[name]
            if corner := self._tile(board, stamp.at, written.value["at"]):
                apply_stamp(self._content, board, name, stamp, record.legend | stamp.legend, corner, self._report)
        for name, prop in record.props.items():
            at = self._tile(board, prop.at, entry.value["props"].value[name].value["at"])
            if at and prop.terrain in self._content.terrains:
                board.add_prop(at, prop.terrain)

    def _on_board(self, board: Board, tile: Tile, entry: Entry) -> bool:
        if not board.contains(tile):
            hint = f"x runs from 0 to {board.width - 1}, and y from 0 to {board.height - 1}."
            self._fault(entry.place, f"[{tile.x}, {tile.y}] is off the map", hint)
        return board.contains(tile)

    def _find(self, full: Id, table: Mapping[Id, object], noun: str, where: str, place: Place) -> Id | None:
        # An unqualified name carries the pack that wrote it.
        pack = owner(full) if owner(full) in self._content.scope.visible else self._content.game
        try:
            return self._content.scope.find(pack, full.removeprefix(f"{pack}:"), table, noun, where)
        except TextError as error:
            self._report(Problem(error.code, place, error.message, error.hint or f"Name a {noun} in the map."))
            return None

    def _tile(self, board: Board, at: Tile | Id, entry: Entry) -> Tile | None:
        if isinstance(at, Tile):
            return at if self._on_board(board, at, entry) else None
        spot = self._find(at, board.spots, "spot", " on this map", entry.place)
        return board.spots[spot] if spot and board.contains(board.spots[spot]) else None

    def _arrival(self, map_id: Id, spot: Id, place: Place) -> Tile | None:
        board = self._content.boards.get(map_id)
        if not board or not (found := self._find(spot, board.spots, "spot", f" on the map '{bare(map_id)}'", place)):
            return None
        tile = board.spots[found]
        if board.contains(tile) and not board.walkable(tile, self._content.items):
            hint = "Move the spot to open ground, or on a 'roads' map to a road."
            self._fault(place, f"the player cannot stand on the spot '{bare(spot)}', at [{tile.x}, {tile.y}]", hint)
        return tile

    def _add_warps(self, record: Map, entry: Entry, board: Board) -> None:
        for name, warp in record.warps.items():
            written = entry.value["warps"].value[name].value
            arrival = self._arrival(warp.to, warp.spot, written["spot"].place)
            if not (tile := self._tile(board, warp.at, written["at"])):
                continue
            if board.solid(tile) and not board.terrain(tile).needs:
                self._fault(written["at"].place, f"this warp is on a solid tile, [{tile.x}, {tile.y}]")
            elif tile in board.warps:
                self._fault(written["at"].place, f"another warp is already on [{tile.x}, {tile.y}]")
            board.warps[tile] = Destination(warp.to, arrival or tile)
        if record.encounters and not board.has_grass():
            message = "this map has encounters, but no grass that the player can walk in"
            self._report(
                Problem("bad-map", entry.value["encounters"].key_place, message, "Add a 'wild' terrain.", "warning")
            )

    def _add_triggers(self, record: Map, entry: Entry, board: Board) -> None:
        for name, trigger in record.triggers.items():
            written = entry.value["triggers"].value[name].value
            if trigger.at is not None and (corner := self._tile(board, trigger.at, written["at"])):
                far = Tile(corner.x + trigger.size[0] - 1, corner.y + trigger.size[1] - 1)
                if self._on_board(board, far, written.get("size", written["at"])):
                    board.triggers.append((corner, far, name))

    def _add_people(self, map_id: Id, entry: Entry, board: Board) -> None:
        content, record = self._content, self._content.maps[map_id]
        content.people[map_id] = {}
        if record.landing:
            board.landing = self._arrival(map_id, record.landing, entry.value["landing"].place)
        for name, npc in record.npcs.items():
            written = entry.value["npcs"].value[name]
            trainer = content.trainers.get(npc.trainer or "")
            self._check_npc(npc, written)
            if trainer and not npc.look and not trainer.look:
                self._fault(written.key_place, "this trainer has no look", "Give it or its trainer a 'look'.")
            stops = zip(npc.route, written.value["route"].value if npc.route else (), strict=True)
            board.routes[name] = [tile for at, stop in stops if (tile := self._tile(board, at, stop))]
            self._seat(map_id, name, npc, npc_script(npc, trainer, written.key_place), written)
        for name, gate in record.gates.items():
            written = entry.value["gates"].value[name]
            if hasattr(gate.until, "tree"):
                npc = gate_npc(gate, written.key_place)
                self._seat(map_id, f"{name} gate", npc, npc_script(npc, None, written.key_place), written)
        for name, pickup in record.pickups.items():
            written = entry.value["pickups"].value[name]
            terrain = content.setup.theme.pickup if ONLY in content.records["game"] else None
            self._seat(map_id, f"{name} pickup", *pickup_npc(name, pickup, terrain, written.key_place), written)

    def _check_npc(self, npc: Npc, written: Entry) -> None:
        if npc.script and (extra := next((key for key in ("dialogue", "then") if getattr(npc, key)), None)):
            self._fault(
                written.value[extra].key_place,
                f"an NPC with a 'script' never uses its '{extra}'",
                "Move it into the script.",
            )
        if (npc.moves == "patrol") != bool(npc.route):
            self._fault(written.key_place, "'moves: patrol' and a 'route' go together", "Write both, or neither.")

    def _seat(self, map_id: Id, name: Id, npc: Npc, script: Script, written: Entry) -> None:
        content, board = self._content, self._content.boards[map_id]
        if not (tile := self._tile(board, npc.at, written.value["at"])):
            return
        place, shown, people = written.value["at"].place, f"[{tile.x}, {tile.y}]", content.people[map_id]
        # Conditional NPCs may share a tile, and a gate may block a warp.
        neighbours = [
            other for other, taken in board.npcs.items() if taken == tile and not (npc.when or people[other].when)
        ]
        if (npc.look or npc.trainer) and (board.solid(tile) or (tile in board.warps and not npc.when)):
            self._fault(place, f"this NPC stands on a {'warp' if tile in board.warps else 'solid tile'}, {shown}")
        elif npc.prop and board.solid(tile):
            self._fault(place, f"this stands on a solid tile, {shown}")
        elif neighbours:
            problem = Problem("bad-map", place, f"'{neighbours[0]}' already stands on {shown}", "Move one of them.")
            # Two unrelated packs may both use a free tile; the world then places the second NPC nearby.
            self._report(problem if owner(neighbours[0]) == owner(name) else replace(problem, severity="warning"))
        board.npcs[name], people[name], content.npc_scripts[map_id, name] = tile, npc, script

    @cached_property
    def _spots(self) -> dict[Id, None]:
        return {name: None for record in self._content.maps.values() for name in record.spots}

    @cached_property
    def _npcs(self) -> dict[Id, None]:
        return {name: None for record in self._content.maps.values() for name in record.npcs}

    def _link_names(self, step: Instruction) -> Instruction:
        """Resolves a spot on a named map to its tile. Other names resolve at run time, and must exist on some map."""
        content, args = self._content, dict(step.args)
        for key, value in step.args.items():
            if not isinstance(value, MapName):
                continue
            place = step.place._replace(column=value.column)
            if "map" in args:
                args[key] = self._arrival(args["map"], value.name, place)
                continue
            args[key] = value.name
            known = self._spots if value.noun == "spot" else self._npcs
            if not content.scope.candidates(value.name, known) and len(content.maps) == len(content.entries["maps"]):
                self._find(value.name, known, value.noun, " on any map", place)
        return replace(step, args=args)
