"""What each type of move does to each type of creature."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from tallgrass.model.ids import Id
from tallgrass.model.media.contrast import readable
from tallgrass.ui.toolkit import matchups, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Screen, Ui

TOP, HEADS, FOOT = 19, 12, 16
NARROWEST, WIDEST, TALLEST = 16, 56, 22
FIGURES = 42
"""Cells of this width show the factor beside the sign."""
_CELLS = {"chart_more": ("▲", (128, 216, 120)), "chart_less": ("▼", (252, 176, 152)), "chart_none": ("×", None)}
"""Each outcome's sign and colour. The sign alone tells them apart."""


def _outcome(factor: Fraction) -> str:
    return "chart_more" if factor > 1 else "chart_usual" if factor == 1 else "chart_less" if factor else "chart_none"


class TypeChartScreen(Screen):
    """Attacking types run down the side, and defending ones across the top. A chart that does not fit scrolls."""

    def __init__(self, ui: Ui, attack: Id | None = None, defence: Sequence[Id] = ()) -> None:
        """The cursor starts at `attack`'s row. The columns of `defence`, a creature's types, are lit."""
        super().__init__(ui)
        self._types = types = list(ui.content.types)
        self._lit = [types.index(each) for each in defence]
        self._names = [ui.content.types[each].name for each in types]
        self.rows = Cursor(ui, len(types), index=types.index(attack) if attack else 0)
        self.columns = Cursor(ui, len(types), index=self._lit[0] if self._lit else 0)
        count, corner = max(1, len(types)), ui.content.message("chart_corner")
        self._side = min(ui.width // 5, max(map(ui.metrics.width, [corner, *self._names])) + widgets.MARK + 7)
        across, down = ui.width - 8 - self._side, ui.height - TOP - HEADS - FOOT
        self._wide = max(NARROWEST, min(WIDEST, across // count))
        # A row of names needs no space between its lines, so it may be a little shorter than a line of text.
        self._tall = max(ui.metrics.line_height - 3, min(TALLEST, down // count))
        self.rows.show_rows(down // self._tall)
        self.columns.show_rows(across // self._wide)

    def press(self, button: Button) -> None:
        if button in (Button.UP, Button.DOWN):
            self.rows.move(button)
        elif button in (Button.LEFT, Button.RIGHT):
            self.columns.move(Button.UP if button is Button.LEFT else Button.DOWN)
        else:
            self.ui.sound("cancel")
            self.close()

    def _point_at(self, row: int, column: int) -> None:
        self.rows.index, self.columns.index = row, column

    def _factor(self, row: int, column: int) -> Fraction:
        return matchups.factor(self.content, self._types[row], [self._types[column]])

    def draw(self, canvas: Canvas) -> None:
        content, theme, wide, tall = self.content, canvas.theme, self._wide, self._tall
        widgets.page(canvas, content.message("type_chart"), content.message("chart_key"))
        rows, columns = self.rows.shown, self.columns.shown
        width, height = len(columns) * wide, len(rows) * tall
        left = (canvas.width - width + self._side) // 2
        top = (TOP + HEADS + canvas.height - FOOT - height) // 2
        corner = content.message("chart_corner")
        canvas.rectangle(left - self._side - 1, top - HEADS - 1, width + self._side + 1, height + HEADS + 1, theme.ink)
        canvas.text(corner, left - 3, top - HEADS, theme.paper, align=1, room=self._side - 4)
        canvas.rectangle(left, top, width - 1, height - 1, theme.paper)
        self._draw_grid(canvas, left, top, width, height)
        self._draw_heads(canvas, left, top)
        for y, row in zip(range(top, top + height, tall), rows, strict=True):
            for x, column in zip(range(left, left + width, wide), columns, strict=True):
                self._draw_cell(canvas, self._factor(row, column), x, y)
                canvas.spot(x, y, wide, tall, None, hover=partial(self._point_at, row, column))
        x, y = left + (self.columns.index - columns.start) * wide, top + (self.rows.index - rows.start) * tall
        for edge in ((x, y - 1, wide, 1), (x - 1, y + tall - 1, wide, 1), (x - 1, y - 1, 1, tall)):
            canvas.rectangle(*edge, theme.ink)
        canvas.rectangle(x + wide - 1, y, 1, tall, theme.ink)
        self._draw_foot(canvas)

    def _draw_grid(self, canvas: Canvas, left: int, top: int, width: int, height: int) -> None:
        theme, wide, tall, columns = canvas.theme, self._wide, self._tall, self.columns.shown
        for column in {*self._lit, self.columns.index}.intersection(columns):
            canvas.rectangle(left + (column - columns.start) * wide, top, wide - 1, height - 1, theme.accent, 0.6)
        y = top + (self.rows.index - self.rows.shown.start) * tall
        canvas.rectangle(left, y, width - 1, tall - 1, theme.accent, 0.6)
        for x in range(left + wide - 1, left + width - 1, wide):
            canvas.rectangle(x, top, 1, height - 1, theme.muted, 0.2)
        for y in range(top + tall - 1, top + height - 1, tall):
            canvas.rectangle(left, y, width - 1, 1, theme.muted, 0.2)

    def _draw_heads(self, canvas: Canvas, left: int, top: int) -> None:
        wide, tall, side = self._wide, self._tall, self._side
        records = [self.content.types[each] for each in self._types]
        colours = [readable(each.colour, canvas.theme.ink) for each in records]
        tops = dict(zip(self.rows.shown, range(top, canvas.height, tall), strict=False))
        # The bands come first, since a name's descenders may reach into the next.
        for row, y in tops.items():
            canvas.rectangle(left - side, y, side - 1, tall - (tall > 11), colours[row])
        for row, y in tops.items():
            if icon := records[row].icon:
                canvas.picture(icon, left - side + 6, y + (tall + 9) // 2, scale=widgets.MARK / max(icon.size))
            canvas.text(self._names[row], left - 4, y + (tall - 11) // 2, align=1, room=side - 7 - widgets.MARK)
        names_fit = max(map(canvas.metrics.width, self._names), default=0) <= wide - 2
        for x, column in zip(range(left, canvas.width, wide), self.columns.shown, strict=False):
            canvas.rectangle(x, top - HEADS, wide - 1, HEADS - 1, colours[column])
            short, icon = self._names[column], records[column].icon
            while canvas.metrics.width(short) > wide - 2 and len(short) > 1:
                short = short[:-1]
            if icon and not names_fit:
                canvas.picture(icon, x + (wide - 1) // 2, top - 2, scale=widgets.MARK / max(icon.size))
            else:
                canvas.text(short, x + wide // 2, top - HEADS, align=0.5, room=wide)

    def _draw_cell(self, canvas: Canvas, factor: Fraction, x: int, y: int) -> None:
        if factor != 1:
            (sign, colour), theme = _CELLS[_outcome(factor)], canvas.theme
            fill = readable(colour, theme.ink) if colour else theme.ink
            canvas.rectangle(x, y, self._wide - 1, self._tall - 1, fill)
            label = (
                f"{sign} {matchups.factor_label(self.content, factor)}" if factor and self._wide >= FIGURES else sign
            )
            ink = theme.ink if colour else theme.paper
            canvas.text(label, x + self._wide // 2, y + (self._tall - 12) // 2, ink, align=0.5, room=self._wide)

    def _draw_foot(self, canvas: Canvas) -> None:
        theme, y, right = canvas.theme, canvas.height - FOOT + 3, canvas.width - 8
        canvas.rectangle(0, y - 2, canvas.width, FOOT, theme.ink)
        for cursor, (back, on) in ((self.rows, "▲▼"), (self.columns, "◀▶")):
            for sign, step in ((on, 1), (back, -1)) if len(cursor.shown) < cursor.count else ():
                right -= (
                    widgets.link(canvas, sign, right, y, partial(cursor.turn_page, step), theme.accent, align=1) + 8
                )
        if self._types:
            row, column = self.rows.index, self.columns.index
            factor = self._factor(row, column)
            words = {"attack": self._names[row], "defence": self._names[column]}
            line = self.content.message(_outcome(factor), factor=matchups.factor_label(self.content, factor), **words)
            canvas.text(line, 8, y, theme.paper, room=right - 12)
