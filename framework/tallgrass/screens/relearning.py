"""Choosing a forgotten move."""

from tallgrass.screens import cards
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.lists import ListScreen, Row
from tallgrass.screens.ui import Ui
from tallgrass.state.creature import name_of
from tallgrass.world.prompts import PickMove


class RelearnScreen(ListScreen):
    def __init__(self, ui: Ui, prompt: PickMove) -> None:
        super().__init__(ui, ui.content.message("choose_relearned", creature=name_of(ui.content, prompt.creature)))
        self._moves = prompt.moves

    def rows(self) -> list[Row]:
        return [Row(self.content.moves[move].name) for move in self._moves]

    def pick(self, index: int) -> None:
        self.close(self._moves[index])

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        cards.move_card(canvas, self.content, self._moves[index], x, y, width, height)
