"""Compiles a map's grid, written or painted, to a board."""

from collections import Counter
from typing import TYPE_CHECKING

from tallgrass.grid.board import Board
from tallgrass.grid.painting import Traits
from tallgrass.model.art import Terrain
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.places import MAX_MAP_SIDE, Map, Stamp, Tile
from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.model.sources import SourceText
from tallgrass.packs.content import Content
from tallgrass.packs.read.documents import Entry, Report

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


def _painted_terrain(content: Content, traits: Traits, pack: str, places: dict[str, Place], report: Report) -> Terrain:
    like = Terrain()
    if traits.terrain:
        try:
            like = content.terrains.get(content.scope.record(pack, "terrains", traits.terrain), like)
        except TextError as error:
            report(Problem(error.code, places[traits.terrain], error.message, error.hint))
    flags = {name: getattr(traits, name) or getattr(like, name) for name in ("solid", "road", "wild", "ledge")}
    kept = {name: getattr(like, name) for name in ("cover", "needs", "ride", "counter", "carries", "step")}
    return Terrain.model_construct(**kept, **flags)


def _painted_board(content: Content, record: Map, tiled: "TiledMap", pack: str, report: Report) -> Board:
    names = {
        traits: f"painted {index}"
        for index, traits in enumerate(dict.fromkeys(each for row in tiled.traits for each in row))
    }
    terrains = {
        name: _painted_terrain(content, traits, pack, tiled.terrain_places, report) for traits, name in names.items()
    }
    board = Board(
        [[names[each] for each in row] for row in tiled.traits],
        {**content.terrains, **terrains},
        record.style,
        tiled.painting,
    )
    for traits, name in names.items():
        if found := content.scope.candidates(content.scope.qualify(pack, traits.terrain or ""), content.terrains):
            board.named_cells[name] = found[0]
    return board


def compile_board(
    content: Content, record: Map, entry: Entry, tiled: "TiledMap | None", report: Report
) -> Board | None:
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
        return _painted_board(content, record, tiled, entry.document.pack, report) if tiled else None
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
    return Board(cells, content.terrains, record.style)


def apply_stamp(
    content: Content, board: Board, name: Id, stamp: Stamp, legend: dict[str, Id], corner: Tile, report: Report
) -> None:
    """Writes a stamp's tiles onto the board. Stops at the first error, since the rest is likely to repeat it."""
    start = 0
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
                board.cells[tile.y][tile.x], board.stamped[tile] = legend[glyph], name
                continue
            if fault:
                report(Problem("bad-map", stamp.grid.locate(start + dx), fault, hint))
            return
        start += len(row) + 1
