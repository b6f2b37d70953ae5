"""A cursor over a list or a grid, which may be longer than what is shown."""

from tallgrass.ui.toolkit.buttons import Button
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
        """Returns whether it moved. It wraps around at the ends."""
        if not self.count:
            return False
        (row, column), columns = divmod(self.index, self.columns), self.columns
        if button in (Button.LEFT, Button.RIGHT):
            column = (column + (1 if button is Button.RIGHT else -1)) % min(columns, self.count - row * columns)
        elif button in (Button.UP, Button.DOWN):
            row = (row + (1 if button is Button.DOWN else -1)) % -(-self.count // columns)
        old, self.index = self.index, min(row * columns + column, self.count - 1)
        if self.index != old:
            self._ui.sound("cursor")
        return self.index != old

    @property
    def shown(self) -> range:
        row = self.index // self.columns
        self._top = min(max(self._top, row - self._rows_shown + 1), row)
        return range(self._top * self.columns, min(self.count, (self._top + self._rows_shown) * self.columns))
