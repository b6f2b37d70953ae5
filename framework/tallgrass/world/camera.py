"""Where the view points. Everything is a function of time, so that frames between ticks are smooth."""

from math import sin
from typing import NamedTuple

from tallgrass.grid.board import Board
from tallgrass.grid.joins import Rect
from tallgrass.model.places import Tile
from tallgrass.packs.content import Content
from tallgrass.world.components import Motion, Position


def view_edge(focus: float, view: int, start: int, end: int) -> int:
    """Centres on the focus, but stops at the area's edges. A small area is centred."""
    spare = end - start - view
    return start + (spare // 2 if spare <= 0 else min(max(round(focus) - view // 2 - start, 0), spare))


def tiles_in_view(content: Content, board: Board, focus: Tile) -> Rect:
    """The tiles that the screen shows, in whole or in part, when it looks at `focus`."""
    side, (width, height) = content.setup.tile_size, content.setup.resolution
    bounds = board.area.bounds.moved(-board.place.left, -board.place.top)
    left = view_edge((focus.x + 0.5) * side, width, bounds.left * side, bounds.right * side)
    top = view_edge((focus.y + 0.5) * side, height, bounds.top * side, bounds.bottom * side)
    return Rect(left // side, top // side, -(-(left + width) // side), -(-(top + height) // side))


class Glide(NamedTuple):
    """A change that takes some ticks, and eases in and out."""

    began: int = 0
    ticks: int = 0

    def share(self, now: float) -> float:
        """How much of it is done, from 0 to 1."""
        linear = min(1.0, max(0.0, (now - self.began) / self.ticks)) if self.ticks else 1.0
        return linear * linear * (3 - 2 * linear)


class Focus(NamedTuple):
    """The components of someone to follow, which outlast them; or made-up ones, for a tile."""

    position: Position
    motion: Motion


class Camera:
    def __init__(self, player: Focus) -> None:
        self.player = self.goal = player
        self._from: list[tuple[Focus, float]] = []
        self._glide = self._shake = Glide()
        self._strength = 0

    def aim(self, goal: Focus, glide: Glide) -> None:
        """Sets off from wherever the view is, even in the middle of another move."""
        self._from, self.goal, self._glide = self.blend(glide.began), goal, glide

    def blend(self, now: float) -> list[tuple[Focus, float]]:
        """The view is the weighted mean of the views of these."""
        share = self._glide.share(now)
        return [(self.goal, share), *((focus, weight * (1 - share)) for focus, weight in self._from if share < 1)]

    def shake(self, strength: int, glide: Glide) -> None:
        self._strength, self._shake = strength, glide

    def jolt(self, now: float) -> tuple[float, float]:
        """The shake's offset, in tiles."""
        reach = self._strength / 16 * (1 - self._shake.share(now) ** 3)
        return reach * sin(1.3 * (now - self._shake.began)), 0.6 * reach * sin(0.9 * (now - self._shake.began))
