"""Choosing which move a new one replaces."""

from tallgrass.features.creatures.screens.move_table import draw_moves
from tallgrass.state.creature import name_of, types_of
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import confirm
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import ForgetMove

LEFT_WIDTH = 122
PITCH = 23


class ForgetScreen(Screen):
    """The new move is listed last: giving that one up closes with None."""

    def __init__(self, ui: Ui, prompt: ForgetMove) -> None:
        super().__init__(ui)
        self._prompt = prompt
        self._moves = (*prompt.creature.moves, prompt.move)
        self._names = {"creature": name_of(ui.content, prompt.creature), "move": ui.content.moves[prompt.move].name}
        self.labels = [ui.content.moves[move].name for move in self._moves]
        self.cursor = Cursor(ui, len(self._moves))

    def press(self, button: Button) -> None:
        content, slot = self.content, self.cursor.index
        if button is Button.CANCEL or (button is Button.CONFIRM and slot == len(self._moves) - 1):
            confirm(self.ui, content.message("ask_decline", **self._names), self.close)
        elif button is Button.CONFIRM:
            question = content.message("ask_forget", old=content.moves[self._moves[slot]].name, **self._names)
            confirm(self.ui, question, lambda: self.close(slot))
        else:
            self.cursor.move(button)

    def draw(self, canvas: Canvas) -> None:
        content, creature, last = self.content, self._prompt.creature, len(self._moves) - 1
        widgets.page(canvas, content.message("choose_forgotten", **self._names))
        canvas.panel(4, 21, LEFT_WIDTH, 54)
        widgets.icon(canvas, content, look_of(content, creature), 24, 52)
        canvas.text(self._names["creature"], 44, 28, room=LEFT_WIDTH - 46)
        canvas.text(cards.level_label(content, creature), 44, 41, canvas.theme.muted, room=LEFT_WIDTH - 46)
        widgets.type_chips(canvas, content, types_of(content, creature), 11, 57, LEFT_WIDTH - 12)
        self.cursor.show_rows((canvas.height - 96) // PITCH)
        for row, index in enumerate(self.cursor.shown):
            label = content.message("new_move", **self._names) if index == last else self.labels[index]
            top, tint = 83 + row * PITCH + 5 * (index == last), cards.move_colour(content, self._moves[index])
            widgets.option_button(canvas, self.cursor, index, label, 5, top, LEFT_WIDTH - 2, PITCH - 3, tint)
        widgets.more_arrows(canvas, self.cursor, LEFT_WIDTH // 2, 73, canvas.height - 12, canvas.theme.paper)
        old, left = None if self.cursor.index == last else self._moves[self.cursor.index], LEFT_WIDTH + 8
        draw_moves(canvas, content, old, self._prompt.move, left, 21, canvas.width - left - 4, canvas.height - 25)
