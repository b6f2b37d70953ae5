"""Rows of small coloured labels. Rows that have no room take turns."""

from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.model.fields import Rgb
from tallgrass.model.media.contrast import readable
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.spots import Action
from tallgrass.ui.toolkit.widgets import CHIP, lozenge

_PADDING = 2


class Chip(NamedTuple):
    label: str
    colour: Rgb
    click: Action | None = None


def width_of(canvas: Canvas, row: Sequence[Chip]) -> int:
    return sum(canvas.metrics.width(each.label) + 2 * _PADDING + 1 for each in row) - 1


def in_rows(canvas: Canvas, chips: Sequence[Chip], room: int) -> list[list[Chip]]:
    rows: list[list[Chip]] = []
    for chip in chips:
        if not rows or width_of(canvas, [*rows[-1], chip]) > room:
            rows.append([])
        rows[-1].append(chip)
    return rows


def draw_letter(canvas: Canvas, letter: str, x: int, y: int) -> int:
    """The tag of a creature that shares its name, if there is a letter. Returns the width that it takes."""
    if not letter:
        return 0
    width = canvas.metrics.width(letter) + 2 * _PADDING
    lozenge(canvas, x, y + 1, width, canvas.theme.ink, CHIP - 2)
    canvas.text(letter, x + _PADDING, y, canvas.theme.paper)
    return width + 1


def draw_row(canvas: Canvas, row: Sequence[Chip], x: int, y: int, room: int) -> None:
    for chip in row:
        width = min(room, width_of(canvas, [chip]))
        lozenge(canvas, x, y, width, readable(chip.colour, canvas.theme.ink))
        canvas.text(chip.label, x + _PADDING, y, room=width - 2 * _PADDING)
        if chip.click:
            canvas.spot(x, y, width, CHIP, chip.click, chip.label)
        x += width + 1


def draw_rows(canvas: Canvas, chips: Sequence[Chip], x: int, y: int, room: int, most: int = 1) -> int:
    """Returns the height."""
    if not (rows := in_rows(canvas, chips, room)):
        return 0
    for number, row in enumerate(rows[canvas.page(len(rows), most)[0] * most :][:most]):
        draw_row(canvas, row, x, y + number * (CHIP + 1), room)
    return min(most, len(rows)) * (CHIP + 1)
