"""Fight, Switch, Item or Flee."""

from tallgrass.battle.choices import WAIT
from tallgrass.screens import widgets
from tallgrass.screens.battle.machine import Step
from tallgrass.screens.battle.phases.base import BasePhase
from tallgrass.screens.battle.view import MENU_HEIGHT
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.cursor import Cursor

_ENTRIES = (
    ("fight", Step.MOVE, (255, 156, 128)),
    ("switch", Step.SWITCH, (156, 224, 140)),
    ("item", Step.ITEM, (255, 216, 112)),
    ("flee", Step.FLEE, (148, 200, 255)),
)
BUTTON_WIDTH = 76


class Input(BasePhase):
    def enter(self) -> Step | None:
        shared = self.shared
        if shared.allows(WAIT):
            return shared.submit(WAIT)
        shared.line = None
        self.cursor = Cursor(self.ui, len(_ENTRIES), columns=2)
        self.display.pointed = shared.position if self.display.slots > 1 else None
        return None

    def press(self, button: Button) -> Step | None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            return _ENTRIES[self.cursor.index][1]
        if button is Button.CANCEL and self.shared.ally not in (None, WAIT):
            self.ui.sound("cancel")
            self.shared.battle.choices.clear()
            return Step.INPUT
        self.cursor.move(button)
        return None

    def draw(self, canvas: Canvas) -> None:
        top, left = canvas.height - MENU_HEIGHT + 3, canvas.width - 2 * (BUTTON_WIDTH + 4)
        canvas.panel(3, top, left - 7, MENU_HEIGHT - 6)
        question = self.content.message("ask_action", creature=self.display.figures[self.shared.fighter.seat].name)
        canvas.paragraph(question, 13, top + 8, left - 27, 2)
        for index, (name, _, colour) in enumerate(_ENTRIES):
            x, y = left + index % 2 * (BUTTON_WIDTH + 4), top + 1 + index // 2 * 22
            widgets.choice_button(
                canvas, self.content.message(name), x, y, BUTTON_WIDTH, 19, colour, index == self.cursor.index
            )
