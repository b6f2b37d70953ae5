"""Draws a failed hot reload's first error over the game, which goes on with the old content."""

from collections.abc import Sequence
from pathlib import Path

from tallgrass.model.problems import Problem
from tallgrass.packs.content import Content
from tallgrass.ui.toolkit.canvas import Canvas

_ALARM = (255, 136, 120)


def draw_problems(canvas: Canvas, content: Content, problems: Sequence[Problem]) -> None:
    if not problems:
        return
    first, room, line = problems[0], canvas.width - 24, canvas.metrics.line_height
    rows = [min(3, len(canvas.metrics.wrap(text, room))) for text in (first.message, first.hint)]
    canvas.dark(4, 4, canvas.width - 8, (sum(rows) + 1) * line + 12)
    used = canvas.text(
        content.message("edit_refused", count=len(problems)), room + 12, 9, _ALARM, align=1, room=room // 2
    )
    canvas.text(str(first.place._replace(file=Path(first.place.file).name)), 12, 9, _ALARM, room=room - used - 8)
    canvas.paragraph(first.message, 12, 11 + line, room, 3, canvas.theme.paper)
    canvas.paragraph(first.hint, 12, 11 + (1 + rows[0]) * line, room, 3, canvas.theme.accent)
