"""What the player can buy and sell in a shop, as far as it changes tracked facts."""

from collections.abc import Iterator
from dataclasses import replace

from tallgrass.features.shops.records import Shop
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node, node
from tallgrass.model.scripts import Instruction, Script
from tallgrass.tools.story.graph.changes import FactChanges
from tallgrass.tools.story.graph.flow import Flow
from tallgrass.tools.story.graph.points import Point, Task, Transition
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import EvalContext
from tallgrass.tools.story.states.facts import MONEY, Fact
from tallgrass.tools.story.states.logic import Logic
from tallgrass.tools.story.states.tracking import Tracking


def _stock_paid(shop: Shop) -> Fact | None:
    """The money or item that a shop deals in; None if its currency is a value."""
    return MONEY if not shop.currency else Fact("item", shop.currency.item) if shop.currency.item else None


class Shops:
    def __init__(
        self, tracking: Tracking, logic: Logic, conditions: Conditions, changes: FactChanges, flow: Flow
    ) -> None:
        self._tracking, self._logic, self._conditions, self._changes = tracking, logic, conditions, changes
        self._content, self._limits, self._flow = tracking.content, tracking.limits, flow
        self._open: dict[object, tuple[Instruction, Shop]] = {}

    def enter(self, at: Point, step: Instruction, shop: Shop) -> Iterator[Transition]:
        if self._changes.matters(step):
            self._open[key := (step.place, *step.args.values())] = step, shop
            yield Transition(at.first(Task("shop", key)))

    def trade(self, at: Point, key: object) -> Iterator[Transition]:
        (step, shop), again = self._open[key], at.first(Task("shop", key))
        yield Transition(at)
        paid, in_value = _stock_paid(shop), self._tracking.shop_steps.get(step.args.get("shop", ""), {})
        context = EvalContext(at.map)
        is_counted = any(self._conditions.reader.fact(each["into"], context) for each in in_value.values())
        wares = (each for each in shop.stock if Fact("item", each) in self._limits or is_counted)
        trades = {
            ("buy", item): self._buy(again, step, shop, item, is_counted or paid in self._limits) for item in wares
        }
        bought = shop.buys if shop.currency else [fact.name for fact in self._limits if fact.kind == "item"]
        for item in bought if is_counted or paid in self._limits else ():
            if price := shop.selling_price(self._content, item):
                adds = self._changes.tracked({Fact("item", item): -1} | ({paid: price} if paid else {}))
                fact, told = Fact("item", item), f"sell {self._content.items[item].name}"
                has = self._logic.at_least(fact, 1) if fact in self._limits else self._conditions.has(item).yes
                trades["sell", item] = Transition(again, has, adds=adds, spends=True, description=told)
        for deal, trade in trades.items():
            assert trade.guard is not None
            payments = list(self._flow.outcomes(in_value[deal], Script(()), context)) if in_value else []
            yield from [replace(trade, guard=trade.guard & each.guard, sets=each.sets) for each in payments] or [trade]

    def _affordable(self, shop: Shop, step: Instruction, item: Id, price: int) -> Node:
        if not shop.currency:
            return node("compare", left="money", sign=">=", right=price)
        if shop.currency.item:
            return node("has", what="item", id=shop.currency.item, count=price)
        purse = self._tracking.shop_steps[step["shop"]]["buy", item]["into"]
        return node("compare", left=purse, sign=">=", right=self._content.values[purse.name].least + price)

    def _buy(self, again: Point, step: Instruction, shop: Shop, item: Id, is_counted: bool) -> Transition:
        """If the currency is not counted, one purchase stands for as many as the player likes."""
        conditions, context, ware, fact = self._conditions, EvalContext(again.map), shop.stock[item], Fact("item", item)
        price, paid = shop.buying_price(self._content, item), _stock_paid(shop)
        wording = f"the player can pay {price} for '{self._content.short(item)}'"
        guard = conditions.test(
            conditions.made(self._affordable(shop, step, item, price), step.place, wording), context
        ).yes
        guard &= conditions.test(ware.when.tree if ware.when else None, context).yes
        adds = {fact: self._limits.get(fact, 0), Fact("had", item): 1}
        if fact in self._limits and (ware.most or (is_counted and price)):
            # Stop below the highest count: that one saturates, so it could be sold for ever.
            guard &= ~self._logic.at_least(fact, min(self._limits[fact] - 1, ware.most or self._limits[fact]))
            adds |= {fact: 1} | ({paid: -price} if paid else {})
        told = f"buy {self._content.items[item].name}"
        return Transition(
            again, guard, adds=self._changes.tracked(adds), spends=True, description=told, place=step.place
        )
