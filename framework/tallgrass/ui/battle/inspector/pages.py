"""The inspector's pages."""

from collections.abc import Sequence
from functools import partial

from tallgrass.battle.state.battle import ActiveField
from tallgrass.ui.battle.inspector.knowledge import Knowledge
from tallgrass.ui.battle.inspector.profiles import DetailsScreen, draw_profile
from tallgrass.ui.battle.inspector.topics import KINDS, Topic, draw_topic
from tallgrass.ui.battle.layout import Box
from tallgrass.ui.battle.panels.banner import field_label, turns_left
from tallgrass.ui.battle.text.commanders import team_title
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.lists import Row
from tallgrass.ui.toolkit.reader import WHEEL_LINES, Line, Scroll
from tallgrass.ui.toolkit.stack import Ui

TOP, FOOTER = 21, 15


class Page:
    """A list, and a card about the chosen row."""

    list_width = 150

    def __init__(self, ui: Ui, title: str, rows: Sequence[Row] = ()) -> None:
        self.ui, self.content = ui, ui.content
        self.title, self.rows = title, rows
        self.height = ui.height - TOP - FOOTER
        self.cursor = Cursor(ui, len(rows), rows_shown=(self.height - 18) // widgets.ROW)

    @property
    def has_details(self) -> bool:
        """Whether confirm does anything."""
        return False

    def press(self, button: Button) -> None:
        self.cursor.move(button)

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        width = self.list_width * canvas.width // 384
        canvas.panel(4, TOP, width, self.height)
        labels, details = [row.label for row in self.rows], [row.detail for row in self.rows]
        widgets.rows(canvas, self.cursor, labels, 9, TOP + 9, width - 10, details)
        self.draw_card(canvas, (width + 6, TOP, canvas.width - width - 10, self.height))

    def draw_notice(self, canvas: Canvas, message: str, box: Box) -> None:
        x, y, width, height = box
        canvas.panel(*box)
        text = self.content.message(message)
        canvas.paragraph(text, x + 10, y + height // 2 - 10, width - 20, 3, canvas.theme.muted, align=0.5)


class TeamPage(Page):
    list_width = 132

    def __init__(self, ui: Ui, knowledge: Knowledge, side: int) -> None:
        self.team = knowledge.teams[side]
        rows = [
            Row(f"{each.name} ★" if each.position >= 0 else each.name, each.health_label)
            if each
            else Row(ui.content.message("inspect_unseen"))
            for each in self.team
        ]
        super().__init__(ui, team_title(ui.content, knowledge.setup, side), rows)
        self.cursor.index = next((at for at, each in enumerate(self.team) if each and each.position >= 0), 0)

    @property
    def has_details(self) -> bool:
        return bool(self.team[self.cursor.index])

    def show_details(self, topic: Topic | None = None) -> None:
        if profile := self.team[self.cursor.index]:
            self.ui.open(DetailsScreen(self.ui, profile, topic))

    def _look_up(self, topic: Topic | None = None) -> None:
        self.ui.sound("confirm")
        self.show_details(topic)

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM and self.has_details:
            self._look_up()
        super().press(button)

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        if profile := self.team[self.cursor.index]:
            draw_profile(canvas, self.content, profile, box, self._look_up)
        else:
            self.draw_notice(canvas, "inspect_unseen_note", box)


class FieldPage(Page):
    def __init__(self, ui: Ui, knowledge: Knowledge) -> None:
        self.fields = knowledge.fields
        rows = map(partial(self._row, ui, knowledge), self.fields)
        super().__init__(ui, ui.content.message("field_tab"), list(rows))

    @staticmethod
    def _row(ui: Ui, knowledge: Knowledge, field: ActiveField) -> Row:
        content, left = ui.content, turns_left(field, knowledge.turn)
        label = field_label(content, knowledge.setup.viewer, knowledge.values, field.source.id, field.side)
        layers = content.message("item_count", count=field.layers) if field.layers > 1 else ""
        turns = content.message("last_turn" if left == 1 else "turns_left", count=left) if left else ""
        return Row(label, f"{layers} {turns}".strip())

    def draw(self, canvas: Canvas) -> None:
        if self.fields:
            super().draw(canvas)
        else:
            self.draw_notice(canvas, "inspect_no_fields", (4, TOP, canvas.width - 8, self.height))

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        field = self.fields[self.cursor.index]
        until = self.content.message("field_until", turn=field.last_turn) if field.last_turn else ""
        draw_topic(canvas, self.content, Topic("fields", field.source.id), box, until)


class GlossaryPage(Page):
    def __init__(self, ui: Ui, knowledge: Knowledge) -> None:
        content = ui.content
        self._topics = sorted(knowledge.topics(), key=lambda it: (KINDS.index(it.kind), it.name(content), it.id))
        rows = [Row(each.name(content), each.kind_label(content)) for each in self._topics]
        super().__init__(ui, content.message("inspect_glossary"), rows)

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        draw_topic(canvas, self.content, self._topics[self.cursor.index], box)


class TextPage(Page):
    def __init__(self, ui: Ui, title: str, lines: Sequence[Line], at_end: bool = False) -> None:
        super().__init__(ui, title)
        self.scroll = Scroll(ui, lines, ui.width - 20, (self.height - 10) // ui.metrics.line_height)
        self.scroll.move(self.scroll.last * at_end)

    def press(self, button: Button) -> None:
        lines = WHEEL_LINES if self.ui.wheeling else max(1, self.scroll.rows // 2)
        self.scroll.move({Button.UP: -lines, Button.DOWN: lines}.get(button, 0))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(4, TOP, canvas.width - 8, self.height)
        self.scroll.draw(canvas, 10, TOP + 6)
