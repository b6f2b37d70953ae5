"""Quests, and what to do next."""

from tallgrass.features.quests.pages import Page, notebook
from tallgrass.ui.menus.pause import MenuEntry, MenuHost
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui


class NotebookScreen(ListScreen):
    list_width = 140

    def __init__(self, ui: Ui, pages: list[Page]) -> None:
        super().__init__(ui, ui.content.message("notebook"))
        self._pages = pages

    def rows(self) -> list[Row]:
        return [Row(page.name, "✓" * page.done) for page in self._pages]

    def pick(self, index: int) -> None:
        """Shows all of a quest's entries, since the card may have no room for the oldest."""
        tell(self.ui, "\n".join(self._pages[index].entries))

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        page, top = self._pages[index], y + 26
        canvas.panel(x, y, width, height)
        canvas.text(page.name, x + 10, y + 7, room=width - 20)
        canvas.rectangle(x + 8, y + 21, width - 16, 1, canvas.theme.muted, 0.5)
        for age, entry in enumerate(page.entries):
            if (lines := (y + height - top - 6) // 12) > 0:
                current = not age and not page.done
                colour = None if current else canvas.theme.muted
                canvas.text("▶" if current else "·", x + 10, top, colour)
                top += canvas.paragraph(entry, x + 19, top, width - 29, lines, colour) + 5


def menu_entry(host: MenuHost) -> MenuEntry | None:
    if not (pages := notebook(host.world.stage.context)):
        return None
    return MenuEntry(host.ui.content.message("notebook"), lambda: host.ui.open(NotebookScreen(host.ui, pages)))
