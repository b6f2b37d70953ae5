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
    adjust: Callable[[int], object] | None = None


class Picker(ListScreen):
    takes_text = True
    right_click = Button.MENU

    def __init__(self, ui: Ui, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(ui, title)
        self._choices = choices
        self._typed = ""

    @property
    def _shown(self) -> list[Choice]:
        return [each for each in self._choices if self._typed.casefold() in each.label.casefold()]

    def rows(self) -> list[Row]:
        return [Row(each.label, str(each.detail()), bool(each.adjust)) for each in self._shown]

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
        if adjust := self._shown[index].adjust:
            adjust(change)

    def draw(self, canvas: Canvas) -> None:
        rows = self.current_rows()
        widgets.page(canvas, self.title, self._typed or self.content.message("debug_hint"), back=Button.MENU)
        canvas.panel(4, 21, canvas.width - 8, canvas.height - 25)
        self.draw_rows(canvas, rows, 29, canvas.width - 20)
