"""Buying and selling."""

from collections.abc import Callable

from tallgrass.features.shops import OpenShop
from tallgrass.features.shops.purse import purse_of
from tallgrass.model.ids import Id
from tallgrass.story.conditions import allows
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import refuse
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Screen, Ui

PANEL = 48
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

    def click(self, x: int, y: int, has_options: bool) -> Button | None:
        return Button.CANCEL if y < self.ui.height - PANEL else None

    def draw(self, canvas: Canvas) -> None:
        message, top, right = self.content.message, canvas.height - PANEL, canvas.width - 6
        canvas.fill(canvas.theme.ink, 0.2)
        canvas.panel(6, top, right - 6, 42)
        canvas.paragraph(self._question(self.count), 16, top + 9, right - 116, 2)
        count, middle = message("item_count", count=self.count), right - 50
        canvas.button(middle - 22, top + 12, 44, 18, canvas.theme.accent)
        canvas.text(count, middle, top + 15, align=0.5, room=38)
        canvas.spot(middle - 22, top + 12, 44, 18, Button.CONFIRM, count)
        for arrow, y, button in ("▲", top + 2, Button.UP), ("▼", top + 28, Button.DOWN):
            canvas.text(arrow, middle, y, align=0.5)
            canvas.spot(middle - 22, y + 2 * (button is Button.DOWN) - 1, 44, 11, button, arrow)
        widgets.link(canvas, "-10", middle - 26, top + 15, Button.LEFT, canvas.theme.muted, align=1)
        widgets.link(canvas, "+10", middle + 26, top + 15, Button.RIGHT, canvas.theme.muted)
        answers = {message("yes"): Button.CONFIRM, message("no"): Button.CANCEL}
        widgets.mouse_buttons(canvas, answers, right, top - widgets.BUTTON - 2, align=1)


class ShopScreen(ListScreen):
    def __init__(self, ui: Ui, prompt: OpenShop) -> None:
        content, shop = ui.content, prompt.shop
        buys = any(shop.selling_price(content, item) is not None for item in content.items)
        self._trades = ["buy"] * bool(shop.stock or not buys) + ["sell"] * buys
        super().__init__(ui, shop.name or content.message("shop"), [content.message(each) for each in self._trades])
        self._story, self._progress, self.shop = prompt.story, prompt.story.progress, shop
        self.purse = purse_of(prompt.story, shop.currency)

    @property
    def stock(self) -> dict[Id, int]:
        """The price of each item that is on sale now."""
        wares = self.shop.stock.items()
        return {
            full: self.shop.buying_price(self.content, full) for full, ware in wares if allows(ware.when, self._story)
        }

    @property
    def _selling(self) -> bool:
        return self._trades[self.tab] == "sell"

    @property
    def _prices(self) -> dict[Id, int]:
        if not self._selling:
            return self.stock
        owned = (full for full in self.content.items if full in self._progress.bag)
        return {full: price for full in owned if (price := self.shop.selling_price(self.content, full)) is not None}

    def rows(self) -> list[Row]:
        return [Row(self.content.items[full].name, self.purse.price_tag(price)) for full, price in self._prices.items()]

    def corner(self) -> str:
        return self.purse.label(self.purse.amount)

    def _limit(self, item: Id, price: int) -> tuple[int, str]:
        """How many the player can trade, and the message that says why it is no more."""
        owned, purse = self._progress.bag.get(item, 0), self.purse
        if self._selling:
            return min(owned, purse.room // price) if price else owned, purse.full_message
        limits = [(self._progress.item_room(item), "bag_full")]
        if most := self.shop.stock[item].most:
            limits.append((max(0, most - owned), "have_enough"))
        if price:
            limits.append((purse.spendable // price, "too_dear"))
        return min(limits, key=lambda limit: limit[0])

    def pick(self, index: int) -> None:
        (item, price), selling = list(self._prices.items())[index], self._selling
        most, refusal = self._limit(item, price)
        if not most:
            refuse(self.ui, refusal)
            return

        def question(count: int) -> str:
            name = self.content.items[item].name
            return self.content.message(
                "ask_sell" if selling else "ask_buy", item=name, count=count, money=self.purse.label(count * price)
            )

        def deal(count: int | None) -> None:
            self.ui.sound("item" if count else "cancel")
            bought = -(count or 0) if selling else count or 0
            self._progress.add_item(item, bought)
            self.purse.add(-bought * price)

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
