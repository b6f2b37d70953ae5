"""Where a script has pointed the view. Everything is a function of time, so that frames between ticks are smooth."""

from math import sin
from typing import NamedTuple

from tallgrass.world.components import Motion, Position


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
