"""The bag, a pocket at a time."""

from collections.abc import Callable, Mapping

from tallgrass.model.ids import Id
from tallgrass.ui.toolkit import cards
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui


class BagScreen(ListScreen):
    def __init__(self, ui: Ui, bag: Mapping[Id, int], use: Callable[[Id], object], corner: str = "") -> None:
        content = ui.content
        used = {content.items[full].category for full, count in bag.items() if count}
        ordered = sorted(content.item_categories, key=lambda full: content.item_categories[full].last)
        self.pockets = [pocket for pocket in (*ordered, None) if pocket in used] or [None]
        names = [
            content.item_categories[pocket].name if pocket else content.message("other_items")
            for pocket in self.pockets
        ]
        super().__init__(ui, content.message("bag"), names)
        self._bag = bag
        self._use = use
        self._corner = corner

    @property
    def items(self) -> list[Id]:
        return [
            full
            for full, item in self.content.items.items()
            if self._bag.get(full) and item.category == self.pockets[self.tab]
        ]

    def rows(self) -> list[Row]:
        content = self.content
        return [
            Row(content.items[full].name, content.message("item_count", count=self._bag[full])) for full in self.items
        ]

    def pick(self, index: int) -> None:
        self._use(self.items[index])

    def corner(self) -> str:
        return self._corner

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        cards.item_card(canvas, self.content, self.items[index], x, y, width, height)
