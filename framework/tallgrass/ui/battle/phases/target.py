"""The phase for choosing a target, among several foes or allies."""

from tallgrass.battle.state.battle import Choice
from tallgrass.ui.battle.layout import MENU_HEIGHT
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import BasePhase
from tallgrass.ui.battle.ranges import forecasts
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor


class ChooseTarget(BasePhase):
    def enter(self) -> Step | None:
        self.targets = self.shared.targets()
        self.cursor = Cursor(self.ui, len(self.targets), columns=len(self.targets))
        self.display.pointed = self.targets[0]
        shared, ranged = self.shared, self.content.setup.damage_ranges and self.shared.slot >= 0
        self._forecasts = forecasts(self.ui.rules, shared.foreseen(), shared.position, shared.slot) if ranged else {}
        return None

    def press(self, button: Button) -> Step | None:
        shared = self.shared
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            return shared.submit(
                Choice("move", shared.slot, self.targets[self.cursor.index], transform=shared.transform)
            )
        if button is Button.CANCEL:
            self.ui.sound("cancel")
            return Step.MOVE if shared.slot >= 0 else Step.INPUT
        self.cursor.move(button)
        self.display.pointed = self.targets[self.cursor.index]
        return None

    def draw(self, canvas: Canvas) -> None:
        top, pitch = canvas.height - MENU_HEIGHT + 3, min(112, (canvas.width - 96) // len(self.targets))
        left, is_ally = canvas.width - len(self.targets) * pitch, (self.targets[0] ^ self.shared.position) & 1 == 0
        canvas.panel(3, top, left - 7, MENU_HEIGHT - 6)
        canvas.paragraph(self.content.message("ask_ally" if is_ally else "ask_target"), 13, top + 8, left - 27, 2)
        for index, position in enumerate(self.targets):
            chosen = index == self.cursor.index
            tint = canvas.theme.accent if chosen else WHITE
            x, forecast = left + index * pitch, self._forecasts.get(position)
            y = top + (3 if forecast else 9)
            widgets.choice_button(canvas, self.display.field_of[position].name, x, y, pitch - 4, 23, tint, chosen)
            if forecast:
                canvas.text(
                    forecast.shares(self.content),
                    x + pitch // 2 - 2,
                    y + 26,
                    canvas.theme.paper,
                    align=0.5,
                    room=pitch - 8,
                )
