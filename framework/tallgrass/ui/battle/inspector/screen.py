"""The inspector: a row of tabs over one page."""

from collections.abc import Sequence
from functools import partial

from tallgrass.model.ids import Id
from tallgrass.ui.battle.inspector.knowledge import Knowledge
from tallgrass.ui.battle.inspector.pages import FOOTER, FieldPage, GlossaryPage, Page, TeamPage, TextPage
from tallgrass.ui.battle.inspector.topics import Topic
from tallgrass.ui.battle.layout import shared_out
from tallgrass.ui.battle.text.rule_notes import battle_notes, note_lines
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.reader import Line
from tallgrass.ui.toolkit.stack import Screen, Ui

_TABS_LEFT = 24
_TAB_PADDING = 12


class InspectorScreen(Screen):
    """It opens on the foes of the side that asks."""

    def __init__(self, ui: Ui, knowledge: Knowledge, log: Sequence[Line]) -> None:
        super().__init__(ui)
        message, viewer = ui.content.message, knowledge.setup.viewer
        self._turn = knowledge.turn
        self._teams = TeamPage(ui, knowledge, 0), TeamPage(ui, knowledge, 1)
        self._field = FieldPage(ui, knowledge)
        self._log = TextPage(ui, message("match_log"), log, at_end=True)
        rules, glossary = note_lines(battle_notes(ui.content, knowledge.setup)), GlossaryPage(ui, knowledge)
        self._rules = TextPage(ui, message("rules_title"), rules)
        self.pages: list[Page] = [self._teams[viewer], self._teams[1 - viewer], self._field, self._log]
        self.pages += [glossary] * bool(glossary.rows) + [self._rules] * bool(rules)
        self.page: Page = self._teams[1 - knowledge.side]

    @property
    def cursor(self) -> Cursor:
        return self.page.cursor

    @property
    def labels(self) -> list[str]:
        return [row.label for row in self.page.rows]

    def show_fighter(self, position: int, topic: Topic | None = None) -> None:
        """With a `topic`, its details open over the page."""
        self.page = page = self._teams[position & 1]
        page.cursor.index = next((at for at, each in enumerate(page.team) if each and each.position == position), 0)
        if topic:
            page.show_details(topic)

    def show_field(self, field: Id, side: int | None) -> None:
        self.page, fields = self._field, [(each.source.id, each.side) for each in self._field.fields]
        self.cursor.index = fields.index((field, side)) if (field, side) in fields else 0

    def show_log(self) -> None:
        self.page = self._log

    def show_rules(self) -> None:
        self.page = self._rules

    def _turn_to(self, page: Page) -> None:
        self.ui.sound("cursor")
        self.page = page

    def press(self, button: Button) -> None:
        if button in (Button.CANCEL, Button.MENU, Button.QUICK):
            self.ui.sound("cancel")
            self.close()
        elif step := {Button.LEFT: -1, Button.RIGHT: 1}.get(button):
            self._turn_to(self.pages[(self.pages.index(self.page) + step) % len(self.pages)])
        else:
            self.page.press(button)

    def _draw_tabs(self, canvas: Canvas) -> None:
        theme, x = canvas.theme, _TABS_LEFT
        wanted = [canvas.metrics.width(each.title) + _TAB_PADDING for each in self.pages]
        for page, width in zip(self.pages, shared_out(wanted, canvas.width - x - 4), strict=True):
            if is_open := page is self.page:
                widgets.lozenge(canvas, x, 2, width, theme.accent, 14)
            colour = theme.ink if is_open else theme.paper
            canvas.text(page.title, x + width // 2, 3, colour, align=0.5, room=width - _TAB_PADDING // 2)
            canvas.spot(x, 0, width, 18, partial(self._turn_to, page), page.title)
            x += width

    def draw(self, canvas: Canvas) -> None:
        message, paper = self.content.message, canvas.theme.paper
        widgets.page(canvas, "")
        self._draw_tabs(canvas)
        self.page.draw(canvas)
        y, third = canvas.height - FOOTER + 2, (canvas.width - 32) // 3
        used = widgets.link(canvas, message("inspect_tabs"), 8, y, Button.RIGHT, paper, room=third)
        if self.page.has_details:
            hint = message("inspect_more", **controls.key_names(self.ui))
            widgets.link(canvas, hint, used + 22, y, Button.CONFIRM, paper, room=third)
        canvas.text(message("log_turn", turn=self._turn), canvas.width - 8, y, paper, align=1, room=third)


def open_inspector(ui: Ui, knowledge: Knowledge, log: Sequence[Line]) -> InspectorScreen:
    ui.sound("confirm")
    ui.open(screen := InspectorScreen(ui, knowledge, log))
    return screen
