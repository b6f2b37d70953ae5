"""Setting a member's number for each stat."""

from tallgrass.model.ids import Id
from tallgrass.state.teams.team import numbers_of, with_value
from tallgrass.ui.matches import cards
from tallgrass.ui.matches.draft import Draft
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui

NOTCHES = 63
"""A press changes a number by its maximum divided by this, and by at least 1."""


class SpreadScreen(ListScreen):
    def __init__(self, ui: Ui, draft: Draft, member: int, attribute: Id) -> None:
        self._record = ui.content.attributes[attribute]
        super().__init__(ui, self._record.name)
        self._draft = draft
        self._member = member
        self._attribute = attribute
        self._stats = list(ui.content.stat_formulas)

    @property
    def _numbers(self) -> dict[Id, int]:
        return numbers_of(self.content, self._draft.team.members[self._member], self._attribute)

    def rows(self) -> list[Row]:
        return [Row(self.content.stats[stat].name, str(number), True) for stat, number in self._numbers.items()]

    def corner(self) -> str:
        total = self._record.total
        return "" if total is None else self.content.message("spread_left", amount=total - sum(self._numbers.values()))

    def _highest(self, stat: Id) -> int:
        spent = sum(number for other, number in self._numbers.items() if other != stat)
        most, total = self._record.most, self._record.total
        return most if total is None else max(0, min(most, total - spent))

    def _set(self, stat: Id, number: int) -> None:
        numbers = self._numbers | {stat: max(0, min(number, self._highest(stat)))}
        self._draft.put(self._member, with_value(self._draft.team.members[self._member], self._attribute, numbers))

    def adjust(self, index: int, change: int) -> None:
        stat, step = self._stats[index], max(1, self._record.most // NOTCHES)
        self.ui.sound("cursor")
        self._set(stat, self._numbers[stat] + change * step)

    def pick(self, index: int) -> None:
        stat = self._stats[index]
        self._set(stat, 0 if self._numbers[stat] else self._record.most)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        member, keys = self._draft.team.members[self._member], controls.key_names(self.ui)
        note, problems = self.content.message("help_spread", **keys), self._draft.problems(self._member, member)
        cards.noted_card(canvas, self.content, member, (x, y, width, height), note, problems)
        if self._record.total and len(self.cursor.shown) * widgets.ROW < height - 30:
            share = sum(self._numbers.values()) / self._record.total
            widgets.bar(canvas, 14, y + height - 16, x - 28, share, canvas.theme.accent, 8)
