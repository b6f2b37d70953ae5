"""Which foe, where there are two."""

from tallgrass.battle.choices import move_targets
from tallgrass.battle.state import Choice
from tallgrass.screens import widgets
from tallgrass.screens.battle.layout import MENU_HEIGHT
from tallgrass.screens.battle.machine import Step
from tallgrass.screens.battle.phases.base import BasePhase
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import WHITE, Canvas
from tallgrass.screens.cursor import Cursor


class ChooseTarget(BasePhase):
    def enter(self) -> Step | None:
        self.targets = move_targets(self.shared.battle.state, self.shared.fighter, self.shared.slot)
        self.cursor = Cursor(self.ui, len(self.targets), columns=2)
        self.display.pointed = self.targets[0]
        return None

    def press(self, button: Button) -> Step | None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            return self.shared.submit(Choice("move", self.shared.slot, self.targets[self.cursor.index]))
        if button is Button.CANCEL:
            self.ui.sound("cancel")
            return Step.MOVE if self.shared.slot >= 0 else Step.INPUT
        self.cursor.move(button)
        self.display.pointed = self.targets[self.cursor.index]
        return None

    def draw(self, canvas: Canvas) -> None:
        top, left = canvas.height - MENU_HEIGHT + 3, canvas.width - 2 * 112
        canvas.panel(3, top, left - 7, MENU_HEIGHT - 6)
        canvas.paragraph(self.content.message("ask_target"), 13, top + 8, left - 27, 2)
        for index, position in enumerate(self.targets):
            chosen = index == self.cursor.index
            tint = canvas.theme.accent if chosen else WHITE
            widgets.choice_button(
                canvas, self.display.field_of[position].name, left + index * 112, top + 9, 108, 23, tint, chosen
            )
