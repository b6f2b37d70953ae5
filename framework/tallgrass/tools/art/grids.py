"""The `grid` block: a picture spelled out, one character a pixel."""

import numpy as np

from tallgrass.tools.art.canvas import Pixels
from tallgrass.tools.art.colours import Palette, Rgba
from tallgrass.tools.art.pictures import add_outline
from tallgrass.tools.art.source import Line
from tallgrass.tools.art.values import MAX_SIDE, ArtArguments


def _row(line: Line, palette: Palette) -> list[Rgba]:
    row = []
    for word in line:
        for offset, character in enumerate(word.text):
            if character not in palette.named:
                hint = f"Give it one in a 'colours' block above, as in {character}=7cc864."
                raise word.slice(offset).error(f"'{character}' has no colour", hint)
            row.append(palette.named[character])
    return row


def draw_grid(head: ArtArguments, body: list[Line]) -> Pixels:
    rows = [_row(line, head.workspace.palette) for line in body]
    if not rows:
        raise head.keyword.error("this grid has no rows", "Indent them below this line.")
    for line, row in zip(body, rows, strict=True):
        if len(row) != len(rows[0]):
            message = f"this row is {len(row)} pixels wide, but the first is {len(rows[0])}"
            raise line[0].error(message, "Write '.' for a clear pixel.")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise head.keyword.error(f"a grid may be {MAX_SIDE}x{MAX_SIDE} at most")
    pixels = np.array(rows, np.uint8)
    if head.flag("mirrored"):
        pixels = np.hstack([pixels, pixels[:, ::-1]])
    if head.flag("outlined"):
        add_outline(head, pixels)
    return pixels
