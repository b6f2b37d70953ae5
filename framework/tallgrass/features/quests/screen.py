"""Quests, and what to do next."""

from tallgrass.features.quests.pages import Page, notebook
from tallgrass.story.context import ScriptContext
from tallgrass.ui.atlas.knowledge import Goal, has_region_map
from tallgrass.ui.atlas.layout import atlas_of
from tallgrass.ui.atlas.markers import marker
from tallgrass.ui.atlas.screen import RegionScreen
from tallgrass.ui.menus.pause import MenuEntry, MenuHost
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui


class NotebookScreen(ListScreen):
    list_width = 140

    def __init__(self, ui: Ui, story: ScriptContext, pages: list[Page]) -> None:
        super().__init__(ui, ui.content.message("notebook"))
        self._story, self._pages = story, pages
        self._mapped = atlas_of(ui.content).hosts if has_region_map(story) else {}

    def rows(self) -> list[Row]:
        return [Row(page.name, "✓" if page.done else "★" * page.main) for page in self._pages]

    def pick(self, index: int) -> None:
        """Shows all of a quest's entries, since the card may have no room for the oldest."""
        tell(self.ui, "\n".join(self._pages[index].entries))

    def press(self, button: Button) -> None:
        if button is Button.QUICK and (place := self._pages[self.cursor.index].place) in self._mapped:
            self.ui.sound("confirm")
            self.ui.open(RegionScreen(self.ui, self._story, at=place, goal=self._pages[self.cursor.index].name))
        else:
            super().press(button)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        page, top, theme, right = self._pages[index], y + 26, canvas.theme, x + width - 9
        canvas.panel(x, y, width, height)
        if page.main:
            label = self.content.message("main_quest")
            wide = min(width // 3, canvas.metrics.width(label) + 8)
            right -= widgets.chip(canvas, label, right - wide, y + 7, theme.accent, wide) + 4
        canvas.text(page.name, x + 10, y + 7, room=right - x - 10)
        canvas.rectangle(x + 8, y + 21, width - 16, 1, theme.muted, 0.5)
        if page.place in self._mapped:
            height -= 14
            hint = self.content.message("show_on_map", **controls.key_names(self.ui))
            used = widgets.link(canvas, hint, x + width - 10, y + height - 4, Button.QUICK, align=1, room=width - 36)
            canvas.picture(marker("main" if page.main else "side"), x + width - 20 - used, y + height + 1, anchor=0.5)
        for age, entry in enumerate(page.entries):
            if (lines := (y + height - top - 6) // canvas.metrics.line_height) > 0:
                current = not age and not page.done
                colour = None if current else theme.muted
                canvas.text("▶" if current else "·", x + 10, top, colour)
                top += canvas.paragraph(entry, x + 19, top, width - 29, lines, colour) + 5


def goals(story: ScriptContext) -> list[Goal]:
    return [Goal(page.place, page.name, page.entries[0], page.main) for page in notebook(story) if page.place]


def menu_entry(host: MenuHost) -> MenuEntry | None:
    ui, story = host.ui, host.world.stage.context
    if not (pages := notebook(story)):
        return None
    return MenuEntry(ui.content.message("notebook"), lambda: ui.open(NotebookScreen(ui, story, pages)))
