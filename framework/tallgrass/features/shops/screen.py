"""Buying and selling."""

from collections.abc import Callable

from tallgrass.features.shops import OpenShop
from tallgrass.model.ids import Id
from tallgrass.ui.toolkit import cards
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import refuse
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Screen, Ui

_COUNTING = {Button.UP: 1, Button.DOWN: -1, Button.RIGHT: 10, Button.LEFT: -10}


class QuantityScreen(Screen):
    """Closes with a number, or None."""

    opaque = False

    def __init__(self, ui: Ui, most: int, question: Callable[[int], str]) -> None:
        super().__init__(ui)
        self._most = most
        self._question = question
        self.count = 1

    def press(self, button: Button) -> None:
        if button in _COUNTING:
            self.ui.sound("cursor")
            self.count = max(1, min(self.count + _COUNTING[button], self._most))
        elif button is not Button.QUICK:
            self.close(self.count if button is Button.CONFIRM else None)

    def draw(self, canvas: Canvas) -> None:
        top, right = canvas.height - 48, canvas.width - 6
        canvas.fill(canvas.theme.ink, 0.2)
        canvas.panel(6, top, right - 6, 42)
        canvas.paragraph(self._question(self.count), 16, top + 9, right - 80, 2)
        canvas.button(right - 54, top + 12, 44, 18, canvas.theme.accent)
        canvas.text(self.content.message("item_count", count=self.count), right - 32, top + 15, align=0.5)
        canvas.text("▲", right - 32, top + 2, align=0.5)
        canvas.text("▼", right - 32, top + 28, align=0.5)


class ShopScreen(ListScreen):
    def __init__(self, ui: Ui, prompt: OpenShop) -> None:
        message = ui.content.message
        super().__init__(ui, message("shop"), [message("buy"), message("sell")])
        self._progress = prompt.progress
        self.stock = prompt.items

    @property
    def _prices(self) -> dict[Id, int]:
        items = self.content.items
        if not self.tab:
            return {full: items[full].price for full in self.stock}
        return {
            full: int(item.price * self.content.rules.resale)
            for full, item in items.items()
            if item.price and full in self._progress.bag
        }

    def _money(self, amount: int) -> str:
        return self.content.message("money", amount=amount)

    def rows(self) -> list[Row]:
        return [Row(self.content.items[full].name, self._money(price)) for full, price in self._prices.items()]

    def corner(self) -> str:
        return self._money(self._progress.money)

    def pick(self, index: int) -> None:
        progress, (item, price), selling = self._progress, list(self._prices.items())[index], bool(self.tab)
        if selling:
            most, refusal = progress.bag.get(item, 0), "purse_full"
            most = min(most, progress.money_room // price) if price else most
        else:
            most = progress.item_room(item)
            refusal = "too_dear" if most else "bag_full"
            most = min(most, progress.money // price) if price else most
        if not most:
            refuse(self.ui, refusal)
            return

        def question(count: int) -> str:
            name = self.content.items[item].name
            return self.content.message(
                "ask_sell" if selling else "ask_buy", item=name, count=count, money=self._money(count * price)
            )

        def deal(count: int | None) -> None:
            self.ui.sound("item" if count else "cancel")
            bought = -(count or 0) if selling else count or 0
            progress.add_item(item, bought)
            progress.add_money(-bought * price)

        self.ui.open(QuantityScreen(self.ui, most, question), deal)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        item = list(self._prices)[index]
        cards.item_card(canvas, self.content, item, x, y, width, height)
        canvas.text(
            self.content.message("in_bag", count=self._progress.bag.get(item, 0)),
            x + width - 9,
            y + 7,
            canvas.theme.muted,
            align=1,
            room=width // 2 - 26,
        )
