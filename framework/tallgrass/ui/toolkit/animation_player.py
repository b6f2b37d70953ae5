"""Plays an animation record: its poses, shakes, tints and particles at a given tick."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import pi, sin

from tallgrass.model.fields import Rgb
from tallgrass.model.media.animations import Animation, Part, Who
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.particles import Setting, draw_particles

_JOLTS = ((1, 0), (-1, 0.5), (0.5, -0.5), (-0.5, 0))


def length_of(record: Animation) -> int:
    return round(record.seconds * TICKS_PER_SECOND)


@dataclass(slots=True, eq=False)
class Playing:
    record: Animation
    setting: Setting
    ticks: int = 0
    loops: bool = False
    calm: bool = False
    """With reduced motion, nothing shakes, trembles or flashes."""
    strength: float = 1
    """Its opacity, while a looping animation fades in or out."""

    @property
    def over(self) -> bool:
        return not self.loops and self.ticks >= length_of(self.record)

    def _wave(self, part: Part, swings: int = 1) -> float:
        """A sine envelope over the part's time span; 0 outside it."""
        start, end = part.during
        share = (self.ticks / length_of(self.record) % 1 - start) / (end - start)
        return sin(pi * swings * share) if 0 <= share <= 1 and not self.over else 0

    def pose(self, who: Who) -> tuple[float, float, float]:
        """A creature's offset toward the other side, its offset down, and its change of scale."""
        x = y = growth = 0.0
        for pose in self.record.poses.values():
            if pose.who == who and not (self.calm and pose.swings > 1):
                wave = self._wave(pose, pose.swings)
                x, y, growth = x + pose.by[0] * wave, y + pose.by[1] * wave, growth + (pose.size - 1) * abs(wave)
        return x, y, growth

    def shake(self) -> tuple[int, int]:
        reach = 0 if self.calm else sum(each.pixels * self._wave(each) for each in self.record.shakes.values())
        x, y = _JOLTS[self.ticks // 2 % len(_JOLTS)]
        return round(x * reach), round(y * reach)

    def tints(self, on: str) -> Iterator[tuple[Rgb, float]]:
        for tint in self.record.tints.values():
            if tint.on == on and (self.loops or not self.calm):
                yield (
                    tint.colour or self.setting.colour,
                    tint.strength * (self.strength if self.loops else self._wave(tint)),
                )

    def draw(self, canvas: Canvas, behind: bool) -> None:
        """Draws the layer behind the creatures, or the one in front."""
        if behind:
            canvas.wash(self.tints("screen"))
        self.draw_particles(canvas, behind)

    def draw_particles(self, canvas: Canvas, behind: bool) -> None:
        for particles in self.record.particles.values():
            if particles.behind == behind:
                time = self.ticks / length_of(self.record)
                draw_particles(canvas, particles, self.setting, time, self.loops, self.strength)
