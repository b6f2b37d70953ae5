"""Lays out the maps that are joined edge to edge, and checks that they fit."""

from collections.abc import Iterator
from itertools import combinations

from tallgrass.grid.board import Board
from tallgrass.grid.joins import Area, JoinedEdge, Rect
from tallgrass.grid.paths import OPPOSITE, STEPS, ahead
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.places import Facing, Join, Tile
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.content import Content
from tallgrass.packs.read.documents import Report

MOST_JOINED = 1024
"""Maps in one area."""


def _beside(own: Rect, join: Join, other: Board) -> Rect:
    """Where a join puts the other map, if this one is at `own`."""
    corners = {
        "up": (own.left + join.offset, own.top - other.height),
        "down": (own.left + join.offset, own.bottom),
        "left": (own.left - other.width, own.top + join.offset),
        "right": (own.right, own.top + join.offset),
    }
    return other.rect.moved(*corners[join.edge])


def _border(own: Rect, edge: Facing, other: Rect) -> list[Tile]:
    """The tiles of `own` from which a step toward `edge` leads into `other`."""
    dx, dy = STEPS[edge]
    if not (strip := own.shared(other.moved(-dx, -dy))):
        return []
    return [Tile(x, y) for y in range(strip.top, strip.bottom) for x in range(strip.left, strip.right)]


def _is_ground(board: Board, tile: Tile, content: Content) -> bool:
    return board.in_some_state(tile, lambda each: each.walkable(tile, content.items))


def _is_passable(board: Board, tile: Tile, content: Content) -> bool:
    return _is_ground(board, tile, content) or board.in_some_state(tile, lambda each: bool(each.terrain(tile).ledge))


class JoinLinker:
    def __init__(self, content: Content, report: Report) -> None:
        self._content, self._report, self._boards = content, report, content.boards
        self._layouts: dict[Id, dict[Id, Rect]] = {}
        """The places of each joined map's area so far. Its maps share one table."""
        self._written: dict[Id, tuple[Id, Place]] = {}
        """For each joined map, the name and the place of its latest join."""

    def link(self) -> None:
        content = self._content
        order = {pack: index for index, pack in enumerate(content.scope.visible)}
        joins = [(full, name, join) for full in self._boards for name, join in content.maps[full].joins.items()]
        # In load order, so that it is the later pack's join that does not fit.
        for full, name, join in sorted(joins, key=lambda each: order.get(owner(each[1]), 0)):
            if join.to in self._boards:
                self._add(full, name, join, content.entries["maps"][full].value["joins"].value[name].key_place)
        for places in {id(each): each for each in self._layouts.values()}.values():
            area = Area(places)
            for full in places:
                self._boards[full].area = area
            self._check_unjoined(places)

    def _layout(self, full: Id) -> dict[Id, Rect]:
        return self._layouts.get(full) or {full: self._boards[full].rect}

    def _fault(self, place: Place, message: str, hint: str) -> None:
        self._report(Problem("bad-map", place, message, hint))

    def _warn(self, place: Place, message: str, hint: str, code: str = "bad-map") -> None:
        self._report(Problem(code, place, message, hint, "warning"))

    def _add(self, full: Id, name: Id, join: Join, place: Place) -> None:
        board, other = self._boards[full], self._boards[join.to]
        own, theirs = self._layout(full), self._layout(join.to)
        wanted = _beside(own[full], join, other)
        dx, dy = wanted.left - theirs[join.to].left, wanted.top - theirs[join.to].top
        if full == join.to:
            self._fault(place, "a map cannot be joined to itself", "Use a warp.")
        elif not _border(own[full], join.edge, wanted):
            length, their_length = (
                each.width if join.edge in ("up", "down") else each.height for each in (board, other)
            )
            hint = f"It may be from {1 - their_length} to {length - 1}."
            self._fault(place, f"with an offset of {join.offset}, the two maps do not touch", hint)
        elif join.to in own and (dx or dy):
            gaps = [
                f"{abs(gap)} {ways[gap < 0]}" for gap, ways in ((dx, ("left", "right")), (dy, ("up", "down"))) if gap
            ]
            message = f"other joins put '{bare(join.to)}' elsewhere: {' and '.join(gaps)} of where this one does"
            self._fault(place, message, "Joined maps lie on one plane. Change an offset, or use a warp.")
        elif join.to in own or self._merge(own, {each: at.moved(dx, dy) for each, at in theirs.items()}, name, place):
            self._written |= dict.fromkeys((full, join.to), (name, place))
            self._add_seams(board, other, join, place)

    def _merge(self, own: dict[Id, Rect], added: dict[Id, Rect], name: Id, place: Place) -> bool:
        if len(own) + len(added) > MOST_JOINED:
            self._report(Problem("limit", place, f"at most {MOST_JOINED:,} maps may be joined", "Use a warp."))
            return False
        for old, new in ((old, new) for old in own for new in added if own[old].shared(added[new])):
            message = f"with this join, '{bare(new)}' and '{bare(old)}' overlap"
            packs = {owner(each) for full in (old, new) for each in (full, *self._written.get(full, ())[:1])}
            if packs <= self._content.scope.visible.get(owner(name), set()):
                self._fault(place, message, "Change the offset, or use a warp.")
            else:
                # Two unrelated mods may want one place, and the game must still start.
                self._warn(place, f"{message}, so it is left out", "Move one of them.", "clash")
            return False
        own |= added
        self._layouts |= dict.fromkeys(own, own)
        return True

    def _add_seams(self, board: Board, other: Board, join: Join, place: Place) -> None:
        there = _beside(board.rect, join, other)
        if (seam := JoinedEdge(join.to, join.edge, there)) in board.joins:
            return
        board.joins.append(seam)
        other.joins.append(JoinedEdge(board.name, OPPOSITE[join.edge], board.rect.moved(-there.left, -there.top)))
        pairs = list(self._facing_tiles(board, join.edge, there))
        if not self._can_cross(board, other, pairs):
            self._warn(
                place, "the player can cross this join nowhere", "Open the ground on both sides, or change the offset."
            )
            return
        for near, far in pairs:
            for (one, tile), (two, facing) in (((board, near), (other, far)), ((other, far), (board, near))):
                # Open ground may well end at a wall, but a road that does is likely a slip.
                is_road = one.walkable(tile) and one.terrain(tile).road and tile not in one.warps
                if is_road and not _is_passable(two, facing, self._content):
                    message = (
                        f"the road at [{tile.x}, {tile.y}] of '{bare(one.name)}' leads to [{facing.x}, {facing.y}] of "
                        f"'{bare(two.name)}', where the player cannot go"
                    )
                    self._warn(place, message, "Change the offset, or the ground on one side.")
                    return

    @staticmethod
    def _facing_tiles(board: Board, edge: Facing, there: Rect) -> Iterator[tuple[Tile, Tile]]:
        for near in _border(board.rect, edge, there):
            far = ahead(near, edge)
            yield near, Tile(far.x - there.left, far.y - there.top)

    def _can_cross(self, board: Board, other: Board, pairs: list[tuple[Tile, Tile]]) -> bool:
        content = self._content
        return any(_is_passable(board, near, content) and _is_passable(other, far, content) for near, far in pairs)

    def _check_unjoined(self, places: dict[Id, Rect]) -> None:
        """Warns where the layout brings open ground together with no join, which would be an unseen wall."""
        for (one, own), (two, theirs) in combinations(places.items(), 2):
            if own.left > theirs.right or theirs.left > own.right or own.top > theirs.bottom or theirs.top > own.bottom:
                continue
            board, there = self._boards[one], theirs.moved(-own.left, -own.top)
            for edge in STEPS if all(seam.map != two for seam in board.joins) else ():
                if self._can_cross(board, self._boards[two], list(self._facing_tiles(board, edge, there))):
                    offset = there.left if edge in ("up", "down") else there.top
                    message = f"'{bare(one)}' and '{bare(two)}' meet on open ground, but are not joined"
                    join = f"{{to: {bare(two)}, edge: {edge}, offset: {offset}}}"
                    hint = f"Wall it off, or give '{bare(one)}' the join {join}."
                    self._warn(self._written[two][1], message, hint)
