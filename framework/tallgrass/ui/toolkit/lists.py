"""The layout that most menus share: a list on the left, and a card about the chosen row on the right."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Screen, Ui


class Row(NamedTuple):
    label: str
    detail: str = ""
    adjustable: bool = False
    """Whether arrows around the detail show that left and right change it."""


class ListScreen(Screen):
    """Closes with None when the player backs out."""

    list_width = 170
    """On a screen 384 pixels wide. It grows with the screen."""
    on_corner: Button | None = None
    """What a click on the `corner` presses."""

    def __init__(self, ui: Ui, title: str, tabs: Sequence[str] = ()) -> None:
        """Left and right switch between the `tabs`, if there are any."""
        super().__init__(ui)
        self.title = title
        self.tabs = tabs
        self.tab = 0
        self.cursor = Cursor(ui, 0, rows_shown=(ui.height - (64 if tabs else 42)) // widgets.ROW)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def pick(self, index: int) -> None:
        """The player confirmed a row."""

    def adjust(self, index: int, change: int) -> None:
        """The player pressed left or right on a row, and there are no tabs."""

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        raise NotImplementedError

    def corner(self) -> str:
        """Shown at the right of the heading."""
        return ""

    @property
    def labels(self) -> list[str]:
        return [row.label for row in self.current_rows()]

    def current_rows(self) -> Sequence[Row]:
        """The rows, with the cursor clamped to them, since they may change as items are used or sold."""
        rows = self.rows()
        self.cursor.count = len(rows)
        self.cursor.index = max(0, min(self.cursor.index, len(rows) - 1))
        return rows

    def press(self, button: Button) -> None:
        rows, change = self.current_rows(), {Button.LEFT: -1, Button.RIGHT: 1}.get(button)
        if button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close()
        elif change and self.tabs:
            self.ui.sound("cursor")
            self.tab, self.cursor.index = (self.tab + change) % len(self.tabs), 0
        elif change and rows:
            self.adjust(self.cursor.index, change)
        elif button is Button.CONFIRM and rows:
            self.ui.sound("confirm")
            self.pick(self.cursor.index)
        else:
            self.cursor.move(button)

    def draw_rows(self, canvas: Canvas, rows: Sequence[Row], top: int, width: int) -> None:
        labels, details = [row.label for row in rows], [row.detail for row in rows]
        adjustable = [index for index in self.cursor.shown if rows[index].adjustable]
        widgets.rows(canvas, self.cursor, labels, 10, top, width, details, adjustable)

    def draw(self, canvas: Canvas) -> None:
        rows, width, top = self.current_rows(), self.list_width * canvas.width // 384, 29
        widgets.page(canvas, self.title, self.corner(), back=self.right_click, on_detail=self.on_corner)
        canvas.panel(4, 21, width, canvas.height - 25)
        if self.tabs:
            canvas.text(self.tabs[self.tab], 4 + width // 2, 28, align=0.5, room=width - 40)
            if len(self.tabs) > 1:
                widgets.link(canvas, "◀", 14, 28, Button.LEFT)
                widgets.link(canvas, "▶", width - 6, 28, Button.RIGHT, align=1)
            canvas.rectangle(10, 42, width - 12, 1, canvas.theme.muted, 0.5)
            top = 50
        self.draw_rows(canvas, rows, top, width - 12)
        card = width + 8, 21, canvas.width - width - 12, canvas.height - 25
        if rows:
            self.draw_card(canvas, self.cursor.index, *card)
        else:
            canvas.panel(*card)
            canvas.text(
                self.content.message("nothing_here"),
                4 + width // 2,
                top + 2,
                canvas.theme.muted,
                align=0.5,
                room=width - 16,
            )


class ActionMenu(Screen):
    """A small list over another screen. It closes, and then runs the action that was picked."""

    opaque = False

    def __init__(self, ui: Ui, actions: Mapping[str, Callable[[], object]], worded: bool = False) -> None:
        """`actions` maps each label's message id, or if they are `worded` the label itself, to its callback."""
        super().__init__(ui)
        self._actions = list(actions.values())
        self.labels = [name if worded else ui.content.message(name) for name in actions]
        self.cursor = Cursor(ui, len(actions))

    def press(self, button: Button) -> None:
        if button in (Button.CONFIRM, Button.CANCEL, Button.MENU):
            self.ui.sound("confirm" if button is Button.CONFIRM else "cancel")
            self.close()
            if button is Button.CONFIRM:
                self._actions[self.cursor.index]()
        else:
            self.cursor.move(button)

    def click(self, x: int, y: int, has_options: bool) -> Button:
        return Button.CANCEL

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.theme.ink, 0.2)
        with canvas.lettered(self.ui.prose):
            widgets.list_box(canvas, self.cursor, self.labels, canvas.width - 8, canvas.height - 8)
