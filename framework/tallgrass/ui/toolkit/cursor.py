"""A cursor over a list or a grid, which may be longer than what is shown."""

from functools import partial

from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.stack import Ui


class Cursor:
    def __init__(self, ui: Ui, count: int, columns: int = 1, rows_shown: int = 100, index: int = 0) -> None:
        self._ui = ui
        self.columns = columns
        self._rows_shown = max(1, rows_shown)
        self._top = 0
        self.count = count
        self.index = min(index, max(0, count - 1))

    def move(self, button: Button) -> bool:
        """Returns whether it moved. It wraps around at the ends, unless the wheel moves it."""
        if not self.count:
            return False
        (row, column), columns = divmod(self.index, self.columns), self.columns
        if button in (Button.LEFT, Button.RIGHT):
            column = (column + (1 if button is Button.RIGHT else -1)) % min(columns, self.count - row * columns)
        elif button in (Button.UP, Button.DOWN):
            row, rows = row + (1 if button is Button.DOWN else -1), -(-self.count // columns)
            row = max(0, min(row, rows - 1)) if self._ui.wheeling else row % rows
        return self.point_at(row * columns + column)

    def toward(self, index: int) -> Button:
        """The button that a program presses, again and again, to reach an option."""
        return Button.RIGHT if self.index // self.columns == index // self.columns else Button.DOWN

    def point_at(self, index: int) -> bool:
        """Returns whether it moved."""
        old, self.index = self.index, max(0, min(index, self.count - 1))
        if self.index != old:
            self._ui.sound("cursor")
        return self.index != old

    def show_rows(self, count: int) -> None:
        """Sets how many rows there is room for."""
        self._rows_shown = max(1, count)
        self._top = min(self._top, max(0, -(-self.count // self.columns) - self._rows_shown))

    def turn_page(self, step: int) -> None:
        """Moves just far enough to show the next (1) or the previous (-1) rows."""
        shown = self.shown
        self.point_at((shown[-1] if step > 0 else shown[0]) + step * max(1, self._rows_shown - 1) * self.columns)

    def spot(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int, label: str = "") -> None:
        """Marks where an option is drawn. The mouse then moves the cursor to it, and a click confirms."""
        canvas.spot(x, y, width, height, Button.CONFIRM, label, partial(self.point_at, index))

    @property
    def shown(self) -> range:
        row = self.index // self.columns
        self._top = min(max(self._top, row - self._rows_shown + 1), row)
        return range(self._top * self.columns, min(self.count, (self._top + self._rows_shown) * self.columns))
