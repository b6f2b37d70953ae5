"""Choosing one of some moves. One that the creature does not know is shown beside one that it does."""

from tallgrass.features.creatures.screens.move_table import draw_moves
from tallgrass.state.creature import name_of
from tallgrass.ui.toolkit import cards
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.prompts import PickMove


class RelearnScreen(ListScreen):
    list_width = 122

    def __init__(self, ui: Ui, prompt: PickMove) -> None:
        super().__init__(ui, ui.content.message(prompt.title, creature=name_of(ui.content, prompt.creature)))
        self._moves, self._known = prompt.moves, prompt.creature.moves
        self._slot: int | None = None
        """The known move that the player has chosen to compare with."""

    def rows(self) -> list[Row]:
        return [Row(self.content.moves[move].name) for move in self._moves]

    def pick(self, index: int) -> None:
        self.close(self._moves[index])

    def _compared_slot(self, index: int) -> int:
        """By default, the known move that is most like the new one."""
        new = self.content.moves[self._moves[index]]
        known = (self.content.moves[each] for each in self._known)
        unlike = [(bool(each.power) != bool(new.power), each.type != new.type) for each in known]
        return unlike.index(min(unlike)) if self._slot is None else self._slot

    def adjust(self, index: int, change: int) -> None:
        if self._known and self._moves[index] not in self._known:
            self.ui.sound("cursor")
            self._slot = (self._compared_slot(index) + change) % len(self._known)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        if (move := self._moves[index]) in self._known or not self._known:
            cards.move_card(canvas, self.content, move, x, y, width, height)
        else:
            old = self._known[self._compared_slot(index)]
            draw_moves(canvas, self.content, old, move, x, y, width, height, arrows=len(self._known) > 1)
