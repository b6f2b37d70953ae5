"""Draws particles. Where each one is follows from the time alone, so nothing is kept between frames."""

from collections.abc import Iterator, Mapping
from math import cos, sin, tau
from typing import NamedTuple

from tallgrass.model.fields import Picture, Rgb
from tallgrass.model.media.animations import Particles
from tallgrass.model.rng import Rng
from tallgrass.ui.toolkit.canvas import WHITE, Canvas

Point = tuple[float, float]
SPECK = 2
_FADE = 0.2
_MARGIN = 32
"""Particles on the screen wrap round this far outside it."""
_RNG = Rng(1)
_SCATTER = [
    tuple((index * step + _RNG.below(1000) / 8000) % 1 - 0.5 for step in (0.754878, 0.569840, 0.414214))
    for index in range(499)
]
"""Offsets (x, y, phase). Any run of them covers its box evenly, where random ones would clump."""


class Setting(NamedTuple):
    """Where an animation plays, and in whose colours."""

    places: Mapping[str, Point]
    """The screen centres of the `user` and the `target`."""
    forward: int = 1
    """The sign of x that points from the user's side."""
    colour: Rgb = WHITE
    particle: Picture | None = None
    camera: Point = (0, 0)
    on_map: bool = False
    """If so, sizes and distances are scaled to the game's tiles, as map art is."""


def _living(record: Particles, time: float, loops: bool) -> Iterator[tuple[int, float]]:
    """Yields each live particle's number, which keeps counting across loops, and its age from 0 to 1."""
    start, end = record.during
    life, count = record.life * (end - start), record.count
    gap = (end - start) / count if loops else (end - start - life) / max(1, count - 1)
    for index in range(count):
        since = time - start - index * gap
        lap, since = divmod(since, 1) if loops else (0, since)
        if 0 <= since < life:
            yield index + count * int(lap) * record.renewed, since / life


def _place(
    canvas: Canvas, record: Particles, setting: Setting, number: int, age: float, spun: float, zoom: float
) -> Point:
    """A particle's screen position. `spun` is how long its ring has been turning, in particle lifetimes."""
    across, down, phase = _SCATTER[(number + 31 * record.count) % len(_SCATTER)]
    margin = _MARGIN * zoom
    width, height = canvas.width + 2 * margin, canvas.height + 2 * margin
    on_screen = record.at == "screen"
    x, y = (canvas.width / 2, canvas.height / 2) if on_screen else setting.places[record.at]
    goal_x, goal_y = setting.places[record.to] if record.to else (x, y)
    spread_x, spread_y = (width / zoom, height / zoom) if on_screen and record.spread == (0, 0) else record.spread
    radius = record.radius[0] + (record.radius[1] - record.radius[0]) * (1 - (1 - age) ** 2)
    angle = tau * (number * (0.382 if record.life < 1 else 1 / record.count) + record.turns * spun)
    ahead = record.offset[0] + record.travel[0] * age + record.sway * sin(tau * (age + phase))
    x += (goal_x - x) * age + zoom * (setting.forward * ahead + across * spread_x + radius * cos(angle))
    fall = record.offset[1] + record.travel[1] * age - 4 * record.arc * age * (1 - age)
    y += (goal_y - y) * age + zoom * (fall + down * spread_y + radius * sin(angle) * 0.7)
    if on_screen:
        return (x - setting.camera[0] + margin) % width - margin, (y - setting.camera[1] + margin) % height - margin
    return x, y


def draw_particles(
    canvas: Canvas, record: Particles, setting: Setting, time: float, loops: bool, strength: float
) -> None:
    """`time` is in lengths of the animation."""
    picture = record.image or setting.particle
    tint = record.colour or (setting.colour if record.tinted or not picture else WHITE)
    width, height = picture.size if picture else (SPECK, SPECK)
    frames = (record.image and record.frames) or max(1, width // height)
    zoom = (canvas.scale_of(picture) if picture else canvas.zoom) if setting.on_map else 1
    for number, age in _living(record, time, loops):
        # A loop staggers the particles' ages, so turning a ring by age would bunch it up.
        x, y = _place(canvas, record, setting, number, age, time if loops and record.life == 1 else age, zoom)
        scale = zoom * (record.size[0] + (record.size[1] - record.size[0]) * age)
        alpha = strength * record.opacity * (min(1, 0.3 + age / _FADE, (1 - age) / _FADE) if record.fade else 1)
        if picture:
            region = (int(age * frames) * (width // frames), 0, width // frames, height)
            canvas.picture(
                picture, x, y, region, anchor=0.5, scale=scale, alpha=alpha, mirrored=setting.forward < 0, tint=tint
            )
        else:
            canvas.rectangle(x, y, SPECK * scale, SPECK * scale, tint, alpha)
