"""A page of text that scrolls."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.stack import Screen, Ui

WHEEL_LINES = 3


class Line(NamedTuple):
    text: str
    kind: Literal["heading", "plain", "detail"] = "plain"


class Scroll:
    """Lines wrapped to a box, with a scroll position."""

    def __init__(self, ui: Ui, lines: Sequence[Line], width: int, rows: int) -> None:
        """`rows` is the box's height, in lines of the usual size."""
        self._width, self._metrics = width, ui.prose
        self._lines = [Line(part, each.kind) for each in lines for part in ui.prose.wrap(each.text, width - 20)]
        self.rows = max(1, rows // ui.prose.scale)
        self.last = max(0, len(self._lines) - self.rows)
        self.top = 0

    def move(self, rows: int) -> None:
        self.top = max(0, min(self.top + rows, self.last))

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        theme, step = canvas.theme, self._metrics.line_height
        for row, (text, kind) in enumerate(self._lines[self.top : self.top + self.rows]):
            if kind == "heading":
                canvas.rectangle(x, y + row * step, self._width - 8, step - 1, theme.accent)
            left, colour = (x + 10, theme.muted) if kind == "detail" else (x + 3, None)
            with canvas.lettered(self._metrics):
                canvas.text(text, left, y + row * step, colour, room=self._width - 20)
        if self.last:
            height = self.rows * step
            thumb = max(6, height * self.rows // len(self._lines))
            left, above, page = x + self._width - 4, (height - thumb) * self.top // self.last, max(1, self.rows - 1)
            canvas.rectangle(left, y, 3, height, theme.muted, 0.3)
            canvas.rectangle(left, y + above, 3, thumb, theme.ink)
            # Each half of the thumb counts as the track on its side, since a long thumb leaves little track.
            split = above + thumb // 2
            if self.top:
                canvas.spot(left - 4, y, 11, split, partial(self.move, -page), "▲")
            if self.top < self.last:
                canvas.spot(left - 4, y + split, 11, height - split, partial(self.move, page), "▼")


class ReaderScreen(Screen):
    def __init__(self, ui: Ui, title: str, lines: Sequence[Line], at_end: bool = False) -> None:
        super().__init__(ui)
        self._title = title
        self.scroll = Scroll(ui, lines, ui.width - 20, (ui.height - 35) // ui.metrics.line_height)
        self.scroll.move(self.scroll.last * at_end)

    def press(self, button: Button) -> None:
        page = self.scroll.rows - 1
        if rows := {Button.UP: -1, Button.DOWN: 1, Button.LEFT: -page, Button.RIGHT: page}.get(button):
            self.scroll.move(rows)
        else:
            self.ui.sound("cancel")
            self.close()

    def click(self, x: int, y: int, has_options: bool) -> None:
        """A click that just misses the scroll bar must not close the page."""

    def wheel(self, step: int) -> None:
        self.scroll.move(WHEEL_LINES * step)

    def draw(self, canvas: Canvas) -> None:
        widgets.page(canvas, self._title, self.content.message("scroll_hint") if self.scroll.last else "")
        canvas.panel(4, 21, canvas.width - 8, canvas.height - 25)
        self.scroll.draw(canvas, 10, 26)
