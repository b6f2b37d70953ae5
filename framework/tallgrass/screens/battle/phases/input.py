"""Fight, Switch, Item or Flee."""

from tallgrass.battle.bag import is_thrown
from tallgrass.battle.choices import WAIT
from tallgrass.battle.state import Choice
from tallgrass.screens import controls, widgets
from tallgrass.screens.battle.layout import MENU_HEIGHT
from tallgrass.screens.battle.machine import Step
from tallgrass.screens.battle.phases.base import BasePhase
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
        # The last sphere thrown, or failing that any.
        bag = shared.battle.state.bags[0]
        items = [
            item
            for item in sorted(bag, key=lambda item: item != shared.battle.last_thrown)
            if is_thrown(self.ui.rules, item)
        ]
        self._throw = next(
            filter(shared.allows, (Choice("item", shared.fighter.seat.member, item=item) for item in items)), None
        )
        self.cursor = Cursor(self.ui, len(_ENTRIES), columns=2)
        self.display.pointed = shared.position if self.display.slots > 1 else None
        return None

    def press(self, button: Button) -> Step | None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            return _ENTRIES[self.cursor.index][1]
        if button is Button.QUICK and self._throw:
            return self.shared.submit(self._throw)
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
        canvas.paragraph(question, 13, top + 8, left - 27, 1 if self._throw else 2)
        if self._throw and (item := self._throw.item):
            key = controls.label(controls.controls_of(self.ui.settings, Button.QUICK, self.ui.on_pad)[:1])
            count = self.shared.battle.state.bags[0][item]
            hint = self.content.message("quick_throw", key=key, item=self.content.items[item].name, count=count)
            canvas.text(hint, 13, top + 22, canvas.theme.muted, room=left - 27)
        for index, (name, _, colour) in enumerate(_ENTRIES):
            x, y = left + index % 2 * (BUTTON_WIDTH + 4), top + 1 + index // 2 * 22
            widgets.choice_button(
                canvas, self.content.message(name), x, y, BUTTON_WIDTH, 19, colour, index == self.cursor.index
            )
