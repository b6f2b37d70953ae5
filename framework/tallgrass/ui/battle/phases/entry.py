"""The phase for choosing among the entries of a submenu."""

from tallgrass.ui.battle.commands import ROWS, submenu_of, submenu_value
from tallgrass.ui.battle.layout import MENU_HEIGHT
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.panels import move_note
from tallgrass.ui.battle.phases.choosing import Choosing
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import tell

_INFO_WIDTH = 200


class ChooseEntry(Choosing):
    def enter(self) -> Step | None:
        shared = self.shared
        menu = self.content.battle_submenus[shared.submenu]
        self.commands = submenu_of(shared, shared.submenu)
        first = next((index for index, each in enumerate(self.commands) if not each.refusal), 0)
        self.cursor = Cursor(self.ui, len(self.commands), 2, ROWS, first)
        self._heading, self._about = submenu_value(shared, shared.submenu) or menu.name, menu.description
        shared.point_at_chooser()
        return None

    @property
    def labels(self) -> list[str]:
        return [each.label for each in self.commands]

    def press(self, button: Button) -> Step | None:
        command = self.commands[self.cursor.index]
        if button is Button.CANCEL:
            self.ui.sound("cancel")
            return Step.INPUT
        if button is Button.MENU:
            self.inspect()
        elif button is not Button.CONFIRM:
            self.cursor.move(button)
        elif command.choice and not command.refusal:
            self.ui.sound("confirm")
            return self.shared.submit(command.choice)
        else:
            self.ui.sound("refuse")
            tell(self.ui, command.refusal)
        return None

    def draw(self, canvas: Canvas) -> None:
        top, info = canvas.height - MENU_HEIGHT + 3, min(_INFO_WIDTH, canvas.width // 2)
        width, left = (canvas.width - info - 14) // 2, canvas.width - info - 3
        for place, index in enumerate(self.cursor.shown):
            command, x, y = self.commands[index], 4 + place % 2 * (width + 4), top + 1 + place // 2 * 22
            tint = canvas.theme.muted if command.refusal else command.colour
            widgets.option_button(canvas, self.cursor, index, command.label, x, y, width, 19, tint)
        widgets.more_arrows(canvas, self.cursor, width + 6, top - 5, canvas.height - 9, canvas.theme.paper)
        canvas.panel(left, top, info, MENU_HEIGHT - 6)
        canvas.text(self._heading, left + 8, top + 3, room=info - 16)
        canvas.paragraph(self._about, left + 8, top + 15, info - 16, 2, canvas.theme.muted)

    def draw_overhead(self, canvas: Canvas) -> int:
        about = self.commands[self.cursor.index].about
        return move_note.place_note(canvas, self.content, self.display, self.shared.setup, about)
