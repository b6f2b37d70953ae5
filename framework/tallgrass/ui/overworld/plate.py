"""The plate over the map, for values with `show_on: map`."""

from collections.abc import Sequence

from tallgrass.ui.toolkit import values
from tallgrass.ui.toolkit.canvas import Canvas

MOST_ROWS = 4
"""A longer list turns its pages."""
_MARGIN = 7
_WIDTH_WITH_BAR = 80
_LARGEST_ICON = 24


def _width_of(canvas: Canvas, value: values.Shown, indent: int) -> int:
    label = canvas.metrics.width(value.label) + 6
    if value.share is None:
        return label + canvas.metrics.width(value.text)
    return max(_WIDTH_WITH_BAR - indent, label * 5 // 3)


def draw_plate(canvas: Canvas, shown: Sequence[values.Shown], left: int, top: int) -> None:
    """As wide as its text, up to a share of the screen that leaves the player in view.

    The first option that has an icon is its heading.
    """
    first = next((each for each in shown if each.option and each.option.icon), None)
    option, rest = first.option if first else None, [each for each in shown if each is not first]
    icon = option.icon if option else None
    scale = min(1, _LARGEST_ICON / max(icon.size)) if icon else 1
    indent, icon_height = (round(icon.size[0] * scale) + 5, round(icon.size[1] * scale)) if icon else (0, 0)
    heading = values.ROW if first else 0
    wanted = max(
        [canvas.metrics.width(first.text) if first else 0, *(_width_of(canvas, each, indent) for each in rest)]
    )
    width = min(wanted + 5 * (len(rest) > MOST_ROWS), canvas.width * 2 // 5 - 2 * _MARGIN - indent)
    height = max(heading + values.height_of(rest, MOST_ROWS), icon_height) + 10
    canvas.panel(left, top, indent + width + 2 * _MARGIN, height)
    x = left + _MARGIN + indent
    if first:
        canvas.picture(icon, x - (indent + 5) / 2, top + height // 2, anchor=0.5, scale=scale)
        canvas.text(first.text, x, top + (5 if rest else (height - heading) // 2), room=width)
    values.draw_values(canvas, rest, x, top + 5 + heading, width, MOST_ROWS, bars=option.colour if option else None)
