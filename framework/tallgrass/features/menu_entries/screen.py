"""A pack's screen, and those that its rows lead to."""

from tallgrass.features.menu_entries import layouts
from tallgrass.features.menu_entries.pages import Page, page_of
from tallgrass.model.ids import Id
from tallgrass.model.screens import RowId
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import ShowScreen


class DataScreen(Screen):
    """Closes with an index into the prompt's `rows`."""

    pauses = True

    def __init__(self, ui: Ui, prompt: ShowScreen) -> None:
        super().__init__(ui)
        self._prompt = prompt
        self._below: list[tuple[Id, int]] = []
        """The screens to go back to, each with the place of its cursor."""
        self._show(prompt.screen, 0)
        self._retrace()

    def _page_of(self, screen: Id) -> Page:
        assert self.ui.world
        with self.ui.world.entities:
            return page_of(self._prompt.context, screen)

    def _show(self, screen: Id, index: int) -> None:
        self.shown, self.page = screen, self._page_of(screen)
        self.labels = [each.name for each in self.page.entries]
        self.cursor = Cursor(self.ui, len(self.labels), layouts.columns(self.page, self.ui.width), index=index)
        self._text = layouts.Scroll()

    def _retrace(self) -> None:
        """Goes back to where a row's script was chosen, as far as the rows that led there remain."""
        trail = self._prompt.trail
        for (_, index), (following, _) in zip(trail, [*trail[1:], (None, 0)], strict=False):
            self.cursor.index = max(0, min(index, self.cursor.count - 1))
            if not following or all(each.row.screen != following for each in self.page.entries):
                break
            self._open(following)
        trail.clear()

    def _open(self, screen: Id) -> None:
        """A screen that is already open is gone back to, so that screens that link to each other do not pile up."""
        self._below.append((self.shown, self.cursor.index))
        at = next((place for place, (each, _) in enumerate(self._below) if each == screen), None)
        self._show(screen, 0 if at is None else self._below[at][1])
        self._below = self._below[:at]

    def _leave(self) -> None:
        self.close(len(self._prompt.rows) - 1)

    def _pick(self) -> None:
        entry = self.page.entries[self.cursor.index]
        if entry.row.screen:
            self._open(entry.row.screen)
        elif (self.shown, entry.key) in self._prompt.rows:
            self._prompt.trail[:] = [] if entry.row.close else [*self._below, (self.shown, self.cursor.index)]
            self.close(self._prompt.rows.index((self.shown, entry.key)))
        elif entry.row.close:
            self._leave()

    def route_to(self, row: RowId) -> list[int] | None:
        """The entries to choose, in turn, to choose a row on this screen or beyond it. None if there is no way."""
        routes: list[tuple[Id, list[int]]] = [(self.shown, [])]
        for screen, route in routes:
            for index, entry in enumerate(self._page_of(screen).entries):
                if (screen, entry.key) == row:
                    return [*route, index]
                if entry.row.screen and all(entry.row.screen != each for each, _ in routes):
                    routes.append((entry.row.screen, [*route, index]))
        return None

    def press(self, button: Button) -> None:
        entries = self.page.entries
        if button is Button.CONFIRM and entries and entries[self.cursor.index].acts:
            self.ui.sound("confirm")
            self._pick()
        elif button is Button.CONFIRM and self._text.turn(1, wrap=bool(entries)):
            self.ui.sound("cursor")
        elif button in (Button.CANCEL, Button.MENU) or (button is Button.CONFIRM and not entries):
            self.ui.sound("cancel")
            self._show(*self._below.pop()) if self._below and button is not Button.MENU else self._leave()
        elif self.cursor.move(button):
            self._text.page = self._text.page if self.page.layout == "page" else 0
        elif button is Button.QUICK:
            self._text.turn(1, wrap=True)
        elif button is not Button.CONFIRM:
            self._text.turn(1 if button in (Button.DOWN, Button.RIGHT) else -1)

    def draw(self, canvas: Canvas) -> None:
        widgets.page(canvas, self.page.title, self.page.corner)
        layouts.Layout(canvas, self.ui, self.page, self.cursor, self._text).draw()
