"""One species in the index, on several pages."""

from collections.abc import Sequence
from functools import partial

from tallgrass.features.index import facts, plate
from tallgrass.features.index.pages import Box, pages_of
from tallgrass.model.ids import Id
from tallgrass.state.looks import CreatureLook
from tallgrass.story.context import ScriptContext
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.stack import Screen, Ui

TABS = 16
KIN = 34
"""The room for each relative's icon."""


class EntryScreen(Screen):
    """Left and right turn its pages, and quick goes to the next species. Closes with the one that it last showed."""

    def __init__(self, ui: Ui, story: ScriptContext, among: Sequence[Id], species: Id) -> None:
        super().__init__(ui)
        self._story, self._among, self.species = story, among, species
        self._kinds = pages_of(ui.content)
        self._zoom = plate.zoom_for(ui.width, ui.height)
        self._side = 56 + 60 * self._zoom
        self._box = Box(self._side + 16, 28 + TABS, ui.width - self._side - 28, ui.height - TABS - 38)
        is_caught = species in story.progress.caught
        self._show(next(tab for tab, each in enumerate(self._kinds) if is_caught or not each.needs_catch))

    def _show(self, tab: int) -> None:
        self._tab, kind = tab, self._kinds[tab]
        is_earned = self.species in self._story.progress.caught or not kind.needs_catch
        self._page = kind(self.ui, self._story, self.species, self._box) if is_earned else None
        family = facts.family_of(self._story, self.species) if self.species in self._story.progress.caught else []
        self._family = list(dict(family))

    def _turn_to(self, tab: int) -> None:
        self.ui.sound("cursor")
        self._show(tab % len(self._kinds))

    def _step(self, step: int) -> None:
        self.species = self._among[(self._among.index(self.species) + step) % len(self._among)]
        self._turn_to(self._tab)

    def press(self, button: Button) -> None:
        if button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close(self.species)
        elif button in (Button.LEFT, Button.RIGHT):
            self._turn_to(self._tab + (1 if button is Button.RIGHT else -1))
        elif button is Button.QUICK:
            self._step(1)
        elif self._page:
            self._page.press(button)

    def click(self, x: int, y: int, has_options: bool) -> None:
        """Confirm differs by page, so only its own label presses it."""

    def draw(self, canvas: Canvas) -> None:
        content, left = self.content, self._side + 8
        widgets.page(canvas, content.message("index"), facts.counts(self._story))
        self._draw_side(canvas)
        width = canvas.width - left - 4
        canvas.panel(left, 21 + TABS, width, canvas.height - 25 - TABS)
        labels = [content.message(each.name) for each in self._kinds]
        wanted = [canvas.metrics.width(each) + 10 for each in labels]
        for tab, label in enumerate(labels):
            start, end = (left + width * sum(wanted[:each]) // sum(wanted) for each in (tab, tab + 1))
            # The chosen tab is taller, as well as lit.
            drop = 2 * (tab != self._tab)
            canvas.button(start, 20 + drop, end - start - 1, TABS + 1 - drop, WHITE if drop else canvas.theme.accent)
            canvas.text(label, (start + end) // 2, 22 + drop // 2, align=0.5, room=end - start - 6)
            canvas.spot(start, 20, end - start, TABS, partial(self._turn_to, tab), label)
        if self._page:
            self._page.draw(canvas)
        else:
            x, y, width, height = self._box
            canvas.paragraph(
                content.message("index_uncaught"), x, y + height // 3, width, 3, canvas.theme.muted, align=0.5
            )

    def _draw_side(self, canvas: Canvas) -> None:
        content, middle, bottom = self.content, 4 + self._side // 2, canvas.height - 22
        canvas.panel(4, 21, self._side, canvas.height - 25)
        used = plate.draw_plate(canvas, self._story, CreatureLook(self.species), 4, 21, self._side, self._zoom)
        family = self._family[: (self._side - 12) // KIN]
        for place, each in enumerate(family):
            x, feet = middle + (2 * place + 1 - len(family)) * KIN // 2, 21 + used + 42
            if each in self._story.progress.seen:
                widgets.icon(canvas, content, each, x, feet)
            else:
                widgets.portrait(canvas, content, each, x, feet, room=widgets.ICON, silhouette=canvas.theme.muted)
        if len(self._among) > 1:
            widgets.link(canvas, "◀", 12, bottom, partial(self._step, -1))
            widgets.link(canvas, "▶", self._side - 4, bottom, Button.QUICK, align=1)
            hint = content.message("index_next", **controls.key_names(self.ui))
            widgets.link(
                canvas, hint, middle, bottom, Button.QUICK, canvas.theme.muted, align=0.5, room=self._side - 44
            )
