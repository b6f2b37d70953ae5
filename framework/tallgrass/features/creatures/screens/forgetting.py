"""Choosing which move a new one replaces."""

from tallgrass.state.creature import name_of
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import confirm
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import ForgetMove


class ForgetScreen(Screen):
    """The new move is listed last: giving that one up closes with None."""

    def __init__(self, ui: Ui, prompt: ForgetMove) -> None:
        super().__init__(ui)
        self._prompt = prompt
        self._moves = (*prompt.creature.moves, prompt.move)
        self._names = {"creature": name_of(ui.content, prompt.creature), "move": ui.content.moves[prompt.move].name}
        self.labels = [ui.content.moves[move].name for move in self._moves]
        self.cursor = Cursor(ui, len(self._moves), rows_shown=5)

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
        content, move = self.content, self._moves[self.cursor.index]
        widgets.page(canvas, content.message("choose_forgotten", **self._names))
        canvas.panel(6, 26, 130, 126)
        widgets.portrait(canvas, content, look_of(content, self._prompt.creature), 71, 112)
        canvas.text(self._names["creature"], 71, 126, align=0.5, room=114)
        for row, index in enumerate(self.cursor.shown):
            each, new = self._moves[index], index == len(self._moves) - 1
            label = content.message("new_move", **self._names) if new else content.moves[each].name
            top = 28 + row * 24 + 5 * new
            widgets.choice_button(
                canvas,
                label,
                146,
                top,
                canvas.width - 154,
                20,
                cards.move_colour(content, each),
                index == self.cursor.index,
            )
        widgets.more_arrows(canvas, self.cursor, (canvas.width + 138) // 2, 17, 148, canvas.theme.paper)
        if self.ui.stack[-1] is self:
            cards.move_card(canvas, content, move, 6, canvas.height - 58, canvas.width - 12, 52)
