"""The plate over the map, for values with `show_on: map`."""

from collections.abc import Sequence

from tallgrass.ui.toolkit import values
from tallgrass.ui.toolkit.canvas import Canvas

MOST_ROWS = 4
"""A longer list turns its pages."""
_MARGIN = 7
_WIDTH_WITH_BAR = 80


def draw_plate(canvas: Canvas, shown: Sequence[values.Shown], left: int, top: int) -> None:
    """As wide as its text, up to a share of the screen that leaves the player in view."""
    measure = canvas.metrics.width
    wanted = max(
        measure(each.label) + measure(each.text) + 6
        if each.share is None
        else max(_WIDTH_WITH_BAR, (measure(each.label) + 6) * 5 // 3)
        for each in shown
    )
    width = min(wanted + 5 * (len(shown) > MOST_ROWS), canvas.width * 2 // 5 - 2 * _MARGIN)
    canvas.panel(left, top, width + 2 * _MARGIN, values.height_of(shown, MOST_ROWS) + 10)
    values.draw_values(canvas, shown, left + _MARGIN, top + 5, width, MOST_ROWS)
