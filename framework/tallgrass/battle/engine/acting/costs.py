"""Pricing a move, and paying for it. A move that costs the usual one PP needs none of this."""

from tallgrass.battle.engine.changing.values import change_value, value_of
from tallgrass.battle.engine.formulas import battle_reader
from tallgrass.battle.engine.turn import Hit, Turn, new_context
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import BoundMove, Price
from tallgrass.battle.state.moments import PRICE, USE
from tallgrass.model.ids import Id
from tallgrass.state.costs import formula_variables
from tallgrass.state.values import number_of

_ONE_PP = (Price("", None, 1),)
Shortfalls = list[tuple[Id, int]]
"""Each cost that could not be paid in full, and by how much."""


def _amount(turn: Turn, user: Fighter, move: BoundMove, price: Price) -> int:
    amount, content = price.amount, turn.rules.content
    if amount is None:
        formula = content.costs[price.cost].amount
        assert formula
        read = battle_reader(turn, user, move=move.id)
        amount = max(0, formula.whole(None, read, **formula_variables(content.moves[move.id])))
    if amount and (hooks := move.hooks[PRICE] + user.hooks[PRICE]):
        foe = turn.state.facing(user)
        context = new_context(turn, PRICE, user, foe, Hit(user, foe or user, move), price.value)
        context.factors = []
        extra = context.run(hooks)
        for _, _, top, bottom in context.factors:
            amount = -(-amount * top // bottom)
        amount = max(0, amount + extra)
    return amount


def prices_of(turn: Turn, user: Fighter, move: BoundMove) -> list[tuple[Price, int]]:
    """Each of the move's costs with what it comes to now, leaving out those that come to nothing."""
    return [(price, amount) for price in move.prices or _ONE_PP if (amount := _amount(turn, user, move, price))]


def balance(turn: Turn, user: Fighter, value: Id) -> int:
    """How much of a value the fighter can spend."""
    content = turn.rules.content
    return number_of(content, value, value_of(content, turn.state, user, value)) - content.values[value].least


def set_balance(turn: Turn, user: Fighter, value: Id, amount: int) -> None:
    change_value(turn, user, value, turn.rules.content.values[value].least + amount, spent=True)


def shortfalls(turn: Turn, user: Fighter, move: BoundMove) -> Shortfalls:
    """PP is never short: a move can always spend its last."""
    return [
        (price.cost, amount - left)
        for price, amount in prices_of(turn, user, move)
        if price.value and amount > (left := balance(turn, user, price.value))
    ]


def unaffordable(turn: Turn, user: Fighter, move: BoundMove) -> Id | None:
    """The cost that keeps the move from being made, if any does."""
    costs = turn.rules.content.costs
    return next((cost for cost, _ in shortfalls(turn, user, move) if not costs[cost].overspending), None)


def pay(turn: Turn, user: Fighter, slot: int) -> Shortfalls:
    move, short = user.moves[slot], []
    for price, amount in prices_of(turn, user, move):
        if price.value:
            left = balance(turn, user, price.value)
            set_balance(turn, user, price.value, max(0, left - amount))
            if amount > left:
                short.append((price.cost, amount - left))
        elif user.pp[slot] > 0:
            user.pp = (*user.pp[:slot], max(0, user.pp[slot] - amount), *user.pp[slot + 1 :])
    return short


def overspend(turn: Turn, user: Fighter, short: Shortfalls) -> None:
    for cost, shortfall in short:
        if (record := turn.rules.content.costs[cost].overspending) and user.hp and user.position >= 0:
            source = turn.rules.rule(cost, record.effect)
            if run := source.runs.get(USE):
                turn.fire(USE, ((run, source),), user, None, None, shortfall)
