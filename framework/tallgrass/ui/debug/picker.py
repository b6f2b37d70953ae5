"""A long list that typing narrows down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui


@dataclass
class Choice:
    label: str
    act: Callable[[], object]
    detail: Callable[[], object] = str
    adjust: Callable[[int], object] = int


class Picker(ListScreen):
    takes_text = True

    def __init__(self, ui: Ui, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(ui, title)
        self._choices = choices
        self._typed = ""

    @property
    def _shown(self) -> list[Choice]:
        return [each for each in self._choices if self._typed.casefold() in each.label.casefold()]

    def rows(self) -> list[Row]:
        return [Row(each.label, str(each.detail())) for each in self._shown]

    def type(self, text: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, text)))[:40]

    def press(self, button: Button) -> None:
        if button is Button.CANCEL and self._typed:
            self._typed = self._typed[:-1]
        else:
            super().press(button)

    def pick(self, index: int) -> None:
        self._shown[index].act()

    def adjust(self, index: int, change: int) -> None:
        self._shown[index].adjust(change)

    def draw(self, canvas: Canvas) -> None:
        rows = self.current_rows()
        widgets.page(canvas, self.title, self._typed or self.content.message("debug_hint"))
        canvas.panel(4, 21, canvas.width - 8, canvas.height - 25)
        labels, details = [row.label for row in rows], [row.detail for row in rows]
        widgets.rows(canvas, self.cursor, labels, 10, 29, canvas.width - 20, details)
