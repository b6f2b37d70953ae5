"""Builds each map's board, with its ground, spots, warps and joins, and resolves the names that scripts use."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from tallgrass.grid.board import Board, Destination
from tallgrass.model.ids import ONLY, Id, bare
from tallgrass.model.places import Map
from tallgrass.model.problems import Problem
from tallgrass.model.scripts import PLAYER, Instruction, MapName, Script
from tallgrass.packs.content import Content
from tallgrass.packs.link.boards import compile_board
from tallgrass.packs.link.entities import NAMED_SECTIONS, EntityLinker
from tallgrass.packs.link.joins import JoinLinker
from tallgrass.packs.link.map_states import StateLinker
from tallgrass.packs.link.tiles import TileFinder
from tallgrass.packs.read.documents import Entry, Report

if TYPE_CHECKING:
    from tallgrass.packs.tiled import TiledMap

ROLES = ("entity", "visitor")
"""Names by which a script refers to an entity of its event, unless the map has one that is called so."""


class MapLinker:
    def __init__(self, content: Content, report: Report) -> None:
        self._content = content
        self._report = report
        self._tiles = TileFinder(content, report)

    def link(self, tiled: Mapping[Id, "TiledMap"]) -> None:
        content, entries = self._content, self._content.entries["maps"]
        for full, record in content.maps.items():
            if board := compile_board(content, full, tiled.get(full), self._report):
                content.boards[full] = board
                board.may_shut_in = record.may_shut_in
                self._add_spots(record, entries[full], board)
                StateLinker(content, self._tiles, full).link()
        for full, board in content.boards.items():
            self._add_warps(content.maps[full], entries[full], board)
            if landing := content.maps[full].landing:
                board.landing = self._tiles.arrival(full, landing, entries[full].value["landing"].place)
        JoinLinker(content, self._report).link()
        EntityLinker(content, self._tiles, self._report).link()
        for full, script in content.scripts.items():
            content.scripts[full] = self.with_names(script)
        if ONLY in content.records["game"] and content.setup.start:
            start, entry = content.setup.start, content.entries["game"][ONLY].value["start"].value["spot"]
            self._tiles.arrival(start.map, start.spot, entry.place)
        for board in content.boards.values():
            board.forget_variants()

    def _add_spots(self, record: Map, entry: Entry, board: Board) -> None:
        board.spots = dict(record.spots)
        for name, tile in record.spots.items():
            self._tiles.on_board(board, tile, entry.value["spots"].value[name].place)

    def _add_warps(self, record: Map, entry: Entry, board: Board) -> None:
        for name, warp in record.warps.items():
            written = entry.value["warps"].value[name].value
            arrival = self._tiles.arrival(warp.to, warp.spot, written["spot"].place)
            if not (tile := self._tiles.tile(board, warp.at, written["at"])):
                continue
            if not board.is_ever_entered(tile):
                self._tiles.fault(written["at"].place, f"this warp is on a solid tile, [{tile.x}, {tile.y}]")
            elif tile in board.warps:
                self._tiles.fault(written["at"].place, f"another warp is already on [{tile.x}, {tile.y}]")
            board.warps[tile] = Destination(warp.to, arrival or tile)
        if record.encounters and not board.has_grass():
            message = "this map has encounters, but no grass that the player can walk in"
            self._report(
                Problem("bad-map", entry.value["encounters"].key_place, message, "Add a 'wild' terrain.", "warning")
            )

    @cached_property
    def _spots(self) -> dict[Id, None]:
        return {name: None for record in self._content.maps.values() for name in record.spots}

    @cached_property
    def _entities(self) -> dict[Id, None]:
        """The names of all maps' entities, as written, and those that scripts give to what they spawn."""
        content = self._content
        sections = (each.value.get(key) for each in content.entries["maps"].values() for key in NAMED_SECTIONS)
        names = [name for each in sections if each and isinstance(each.value, dict) for name in each.value]
        names += [name for specs in content.entities.values() for name in specs if name in content.prefabs]
        steps = (step for script in content.scripts.values() for step in script.instructions)
        return dict.fromkeys(
            [
                *names,
                *(getattr(step["new_name"], "name", step["new_name"]) for step in steps if step.args.get("new_name")),
            ]
        )

    def with_names(self, script: Script) -> Script:
        return replace(script, instructions=tuple(map(self._link_names, script.instructions)))

    def _is_person(self, name: Id) -> bool:
        candidates = self._content.scope.candidates
        is_someone = bare(name) in (PLAYER, *ROLES) or candidates(name, self._entities)
        return bool(is_someone) and not candidates(name, self._spots)

    def _link_names(self, step: Instruction) -> Instruction:
        """Resolves a spot on a named map to its tile. Other names resolve at run time, and must exist on some map."""
        content, args = self._content, dict(step.args)
        for key, value in step.args.items():
            if not isinstance(value, MapName):
                continue
            place = step.place._replace(column=value.column)
            if "map" in args and value.noun == "spot":
                args[key] = self._tiles.arrival(args["map"], value.name, place)
                continue
            if value.noun == "spot" and args.get("person", "") is None and self._is_person(value.name):
                # After `to`, a name that no spot has may be someone's.
                args[key], args["person"] = None, PLAYER if bare(value.name) == PLAYER else value.name
                continue
            args[key] = value.name
            known = self._spots if value.noun == "spot" else self._entities
            is_role = value.noun != "spot" and bare(value.name) in ROLES
            is_known = is_role or content.scope.candidates(value.name, known)
            if not is_known and len(content.maps) == len(content.entries["maps"]):
                known = known | self._entities if args.get("person", "") is None else known
                self._tiles.find(value.name, known, value.noun, " on any map", place)
        return replace(step, args=args)
