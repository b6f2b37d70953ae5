"""What the player has of a shop's currency."""

from tallgrass.features.shops.records import Currency
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Variable
from tallgrass.state.values import name_of_value
from tallgrass.story.context import ScriptContext


class Purse:
    """The player's money."""

    full_message = "purse_full"

    def __init__(self, story: ScriptContext) -> None:
        self._story, self._content, self._progress = story, story.content, story.progress

    @property
    def amount(self) -> int:
        return self._progress.money

    @property
    def spendable(self) -> int:
        return self.amount

    @property
    def room(self) -> int:
        return self._progress.money_room

    def add(self, amount: int) -> None:
        self._progress.add_money(amount)

    def label(self, amount: int) -> str:
        return self._content.message("money", amount=amount)

    def price_tag(self, amount: int) -> str:
        """A short label, for a list."""
        return self.label(amount)


class _OtherPurse(Purse):
    full_message = "currency_full"

    def __init__(self, story: ScriptContext, full: Id, name: str) -> None:
        super().__init__(story)
        self._id, self._name = full, name

    def label(self, amount: int) -> str:
        return self._content.message("amount_of_currency", amount=amount, currency=self._name)

    def price_tag(self, amount: int) -> str:
        return str(amount)


class _ItemPurse(_OtherPurse):
    @property
    def amount(self) -> int:
        return self._progress.bag.get(self._id, 0)

    @property
    def room(self) -> int:
        return self._progress.item_room(self._id)

    def add(self, amount: int) -> None:
        self._progress.add_item(self._id, amount)

    def label(self, amount: int) -> str:
        return f"{self._name} {self._content.message('item_count', count=amount)}"


class _ValuePurse(_OtherPurse):
    @property
    def _variable(self) -> Variable:
        return Variable("map" if self._content.values[self._id].of == "map" else "", self._id)

    @property
    def amount(self) -> int:
        return self._story.value(self._variable)

    @property
    def spendable(self) -> int:
        return self.amount - self._content.values[self._id].least

    @property
    def room(self) -> int:
        return self._content.values[self._id].most - self.amount

    def add(self, amount: int) -> None:
        self._story.assign(self._variable, self.amount + amount)


def purse_of(story: ScriptContext, currency: Currency | None) -> Purse:
    if currency and currency.value:
        return _ValuePurse(story, currency.value, name_of_value(story.content, currency.value))
    if currency and currency.item:
        return _ItemPurse(story, currency.item, story.content.items[currency.item].name)
    return Purse(story)
