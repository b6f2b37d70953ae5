"""Choosing one of some moves."""

from tallgrass.state.creature import name_of
from tallgrass.ui.toolkit import cards
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.prompts import PickMove


class RelearnScreen(ListScreen):
    def __init__(self, ui: Ui, prompt: PickMove) -> None:
        super().__init__(ui, ui.content.message(prompt.title, creature=name_of(ui.content, prompt.creature)))
        self._moves = prompt.moves

    def rows(self) -> list[Row]:
        return [Row(self.content.moves[move].name) for move in self._moves]

    def pick(self, index: int) -> None:
        self.close(self._moves[index])

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        cards.move_card(canvas, self.content, self._moves[index], x, y, width, height)
