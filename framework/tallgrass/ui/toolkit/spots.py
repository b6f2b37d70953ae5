"""The parts of a frame that answer the mouse. A screen marks them as it draws, so they always match the picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tallgrass.ui.toolkit.buttons import Button

Action = Callable[[], object]


class Spot(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    label: str
    """The name by which a program can choose it."""
    click: Button | Action | None
    """The button that a click presses, or what it calls."""
    hover: Action | None
    """Called when the mouse moves over it, and before a click. A spot without one is lit under the mouse."""


def spot_at(spots: Sequence[Spot], x: int, y: int) -> Spot | None:
    """The one on top, if there are several."""
    return next(
        (each for each in reversed(spots) if 0 <= x - each.x < each.width and 0 <= y - each.y < each.height), None
    )
