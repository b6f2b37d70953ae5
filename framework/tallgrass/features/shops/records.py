"""The records of shops."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from tallgrass.model.fields import Count, Name, Positive, Ratio, Record, Ref
from tallgrass.model.ids import Id, bare
from tallgrass.model.problems import Problem
from tallgrass.model.sources import StoryCondition
from tallgrass.model.values import ValueId
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content

ItemId = Annotated[Id, Ref("items")]


class Currency(Record):
    """What a shop takes in place of money."""

    value: ValueId | None = None
    """A number that the game or the map keeps."""
    item: ItemId | None = None
    """An item from the bag."""

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if bool(self.value) == bool(self.item):
            raise ValueError("a currency is either a 'value' or an 'item'")
        return self


class Ware(Record):
    """An item on sale."""

    price: Count | None = None
    """What one costs. For money, it is by default the item's own price."""
    when: StoryCondition | None = None
    """It is on sale only while this holds."""
    most: Positive | None = None
    """It is sold only until the bag has this many."""


class Shop(Record):
    """A shop with its own stock, prices or currency. A script opens it with `open shop`."""

    name: Name | None = None
    """Its heading."""
    currency: Currency | None = None
    """What it takes and pays; by default money."""
    stock: dict[ItemId, Ware] = {}
    """What it sells, in order."""
    buys: dict[ItemId, Count] = {}
    """What it pays for these items."""
    resale: Annotated[Ratio, Field(le=1)] | None = None
    """For money: the share of any other item's price that it pays, by default the rules'. With 0 it buys no others."""

    def buying_price(self, content: Content, item: Id) -> int:
        """What the player pays for an item of the stock."""
        price = self.stock[item].price
        return content.items[item].price if price is None else price

    def selling_price(self, content: Content, item: Id) -> int | None:
        """What the player is paid for an item. None if this shop does not buy it."""
        record = content.items[item]
        if not record.sellable:
            return None
        if item in self.buys:
            return self.buys[item]
        if self.currency or self.resale == 0:
            return None
        if record.sell_price is not None:
            return record.sell_price
        return int(record.price * (self.resale or content.rules.resale)) if record.price else None


def plain_shop(items: tuple[Id, ...]) -> Shop:
    """The shop that `shop a b c` opens."""
    return Shop.model_construct(stock=dict.fromkeys(items, Ware()))


def _faults(content: Content, shop: Shop) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """The path to each field at fault, with a message and a hint."""
    currency = shop.currency
    value = content.values.get(currency.value or "") if currency else None
    if value and (value.of not in ("game", "map") or value.holds != "number" or value.options):
        yield ("currency",), "a currency must be a number that the game or the map keeps", ""
    if currency and shop.resale is not None:
        yield ("resale",), "'resale' is a share of a price in money", "List what this shop pays under 'buys'."
    for item, ware in shop.stock.items():
        if currency and ware.price is None:
            yield ("stock", item), f"'{bare(item)}' needs a 'price' in this shop's currency", ""
    for item in shop.buys:
        if item in content.items and not content.items[item].sellable:
            yield ("buys", item), f"'{bare(item)}' has 'sellable: false', so no shop buys it", ""
    for field, items in (("stock", shop.stock), ("buys", shop.buys)):
        if currency and currency.item in items:
            yield (field, currency.item or ""), "a shop cannot trade its currency for itself", ""


def check_shops(content: Content) -> Iterator[Problem]:
    for full, shop in content.records["shops"].items():
        for path, message, hint in _faults(content, shop):
            yield Problem("bad-record", place_of(content, "shops", full, *path), message, hint)
