"""Compiles a map's grid, written or painted, to a board."""

from collections import Counter
from typing import TYPE_CHECKING

from tallgrass.grid.board import Board
from tallgrass.grid.painting import Traits, painted_terrain
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.places import MAX_MAP_SIDE, Stamp, Tile
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.sources import SourceText
from tallgrass.packs.content import Content
from tallgrass.packs.read.documents import Report

if TYPE_CHECKING:
    from tallgrass.packs.tiled import TiledMap


def _written_cells(grid: SourceText, legend: dict[str, Id], report: Report) -> list[list[Id]] | None:
    def fault(offset: int, message: str, hint: str = "") -> None:
        report(Problem("bad-map", grid.locate(offset), message, hint))

    written = grid.text.strip("\n").split("\n")
    # Trailing spaces are invisible, so they are tiles only where the legend says so.
    rows = [row if " " in legend else row.rstrip() for row in written]
    start = len(grid.text) - len(grid.text.lstrip("\n"))
    if not rows[0] or max(len(rows), len(rows[0])) > MAX_MAP_SIDE:
        report(
            Problem("limit" if rows[0] else "bad-map", grid.locate(0), f"a grid has 1 to {MAX_MAP_SIDE} tiles a side")
        )
        return None
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    unknown: set[str] = set()
    ragged = False
    for row, line in zip(rows, written, strict=True):
        if len(row) != usual and not ragged:
            ragged = True
            fault(start, f"this row has {len(row)} tiles, and the others have {usual}")
        for glyph in sorted(set(row) - legend.keys() - unknown):
            unknown.add(glyph)
            hint = "Start the grid with 'grid: |'." if glyph == " " and len(rows) == 1 else suggest(glyph, legend)
            if glyph == "#":
                hint = 'In the legend, write it in quotes, as "#": a bare # starts a comment.'
            fault(start + row.index(glyph), f"'{glyph}' is not in the legend", hint)
        start += len(line) + 1
    return None if unknown or ragged else [[legend[glyph] for glyph in row] for row in rows]


def _painted_board(content: Content, full: Id, tiled: "TiledMap", pack: str, report: Report) -> Board:
    kinds = dict.fromkeys(each for row in tiled.traits for each in row)
    names: dict[Traits, Id] = {traits: f"painted {index}" for index, traits in enumerate(kinds)}
    terrains = dict(content.terrains)
    cells = [[names[each] for each in row] for row in tiled.traits]
    if problem := tiled.art.scaling_problem(content.tile_size):
        report(problem)
    board = Board(cells, terrains, content.maps[full].style, tiled.art.painting(content.tile_size), full)
    board.painted, board.painted_layers = {name: traits for traits, name in names.items()}, tiled.layer_states
    stated = (value for traits in kinds for each in traits.overlays for name, value in each.stated if name == "terrain")
    in_force = {*(traits.terrain for traits in kinds), *stated}
    for written, place in tiled.terrain_places.items():
        try:
            if (found := content.scope.record(pack, "terrains", written)) in terrains:
                board.painted_names[written] = found
        except TextError as error:
            if written in in_force:
                report(Problem(error.code, place, error.message, error.hint))
    for traits, name in names.items():
        if named := board.painted_names.get(traits.terrain or ""):
            board.named_cells[name] = named
        terrains[name] = painted_terrain(traits, terrains.get(named or ""))
    return board


def compile_board(content: Content, full: Id, tiled: "TiledMap | None", report: Report) -> Board | None:
    record, entry = content.maps[full], content.entries["maps"][full]
    if record.tiled:
        written = entry.value["tiled"]
        if record.grid or written.replaces or written.document.pack != entry.document.pack:
            report(
                Problem(
                    "bad-map",
                    written.key_place,
                    "a map has a 'grid' or a 'tiled' file, and a patch cannot change which",
                )
            )
        return _painted_board(content, full, tiled, entry.document.pack, report) if tiled else None
    if not record.grid:
        report(
            Problem("missing-key", entry.key_place, "this map needs a 'grid'", "Or name a Tiled file with 'tiled:'.")
        )
        return None
    cells = _written_cells(record.grid, record.legend, report)
    if not cells or not set(record.legend.values()) <= content.terrains.keys():
        return None
    for glyph, terrain in record.legend.items():
        if content.terrains[terrain].footprint != ["#"]:
            place = entry.value["legend"].value[glyph].place
            report(Problem("bad-map", place, f"'{bare(terrain)}' takes several tiles", "Place it under 'props:'."))
    return Board(cells, content.terrains, record.style, name=full)


def stamp_cells(
    content: Content, board: Board, name: Id, stamp: Stamp, legend: dict[str, Id], corner: Tile, report: Report
) -> dict[Tile, Id]:
    """A stamp's terrains by tile. Stops at the first error, since the rest is likely to repeat it."""
    start = 0
    cells: dict[Tile, Id] = {}
    clashed: set[Id] = set()
    for dy, row in enumerate(stamp.grid.text.split("\n")):
        for dx, glyph in ((dx, glyph) for dx, glyph in enumerate(row) if glyph != " "):
            tile = Tile(corner.x + dx, corner.y + dy)
            terrain = content.terrains.get(legend.get(glyph, ""))
            if glyph not in legend:
                fault, hint = f"'{glyph}' is not in the legend", suggest(glyph, legend)
            elif not board.contains(tile):
                fault, hint = f"[{tile.x}, {tile.y}] is off the map", f"The map is {board.width} by {board.height}."
            elif terrain is None or terrain.footprint != ["#"]:
                fault, hint = (
                    f"'{bare(legend[glyph])}' takes several tiles" if terrain else "",
                    "Place it under 'props:'.",
                )
            else:
                other = board.stamped.get(tile, name)
                if owner(other) not in content.scope.visible.get(owner(name), ()) and other not in clashed:
                    clashed.add(other)
                    message = (
                        f"the stamp '{other}' also covers [{tile.x}, {tile.y}]; "
                        f"{owner(name)} wins, because it loads later"
                    )
                    report(Problem("clash", stamp.grid.locate(start + dx), message, "Move one of them.", "warning"))
                cells[tile] = legend[glyph]
                continue
            if fault:
                report(Problem("bad-map", stamp.grid.locate(start + dx), fault, hint))
            return cells
        start += len(row) + 1
    return cells
