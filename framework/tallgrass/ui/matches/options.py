"""A list of options for one of a member's traits, with a preview of the result."""

from collections.abc import Sequence

from tallgrass.ui.matches import cards
from tallgrass.ui.matches.draft import Draft
from tallgrass.ui.matches.traits import Option
from tallgrass.ui.toolkit import controls
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui

LEAP = 10
MAX_SEARCH = 20


class OptionScreen(ListScreen):
    """Closes with True once it has changed the draft."""

    right_click = Button.MENU
    on_corner = Button.QUICK

    def __init__(self, ui: Ui, title: str, options: Sequence[Option], draft: Draft, member: int) -> None:
        super().__init__(ui, title)
        self._options = options
        self._draft = draft
        self._member = member
        self._typed = ""
        self.cursor.index = next((index for index, each in enumerate(options) if each.current), 0)

    @property
    def _shown(self) -> list[Option]:
        return [each for each in self._options if self._typed.casefold() in f"{each.label} {each.detail}".casefold()]

    def rows(self) -> list[Row]:
        return [Row(each.label, each.detail) for each in self._shown]

    def corner(self) -> str:
        if self.takes_text:
            return self.content.message("searching", text=self._typed)
        return "" if self.ui.on_pad else self.content.message("search_hint", **controls.key_names(self.ui))

    def type(self, text: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, text)))[:MAX_SEARCH]

    def press(self, button: Button) -> None:
        # Letters press buttons until the player asks to search.
        if button is Button.QUICK:
            self.takes_text = True
        elif button is Button.CANCEL and self.takes_text:
            self.takes_text, self._typed = bool(self._typed), self._typed[:-1]
        else:
            super().press(button)

    def adjust(self, index: int, change: int) -> None:
        self.cursor.index = max(0, min(index + LEAP * change, self.cursor.count - 1))

    def pick(self, index: int) -> None:
        self._draft.put(self._member, self._shown[index].member())
        self.close(True)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        option = self._shown[index]
        member = option.member()
        problems = self._draft.problems(self._member, member)
        cards.noted_card(canvas, self.content, member, (x, y, width, height), option.note, problems)
