"""What the move menu says of a move's costs."""

from typing import NamedTuple

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.acting import costs
from tallgrass.battle.engine.choices import dry_turn
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.values import name_of_value
from tallgrass.ui.toolkit.cards import cost_label


class PriceTag(NamedTuple):
    label: str
    """Its PP, or else its first other cost."""
    figure: str
    """The same, as numbers alone."""
    note: str
    """Its costs besides PP against what the creature has, and what follows if that is too little."""
    lacking: str
    """The name of a value whose lack forbids the move."""


def _note(content: Content, cost: Id, name: str, amount: int, left: int) -> str:
    if amount <= left:
        return content.message("price", value=name, amount=amount, left=left)
    if penalty := content.costs[cost].overspending:
        return content.message("price_overspent", value=name, amount=amount, left=left, penalty=penalty.name)
    return content.message("price_too_high", value=name, amount=amount, left=left)


def price_tag(rules: Ruleset, state: BattleState, fighter: Fighter, slot: int) -> PriceTag:
    content, turn, move = rules.content, dry_turn(rules, state), fighter.moves[slot]

    def name(cost: str) -> str:
        return name_of_value(content, content.costs[cost].value or "")

    prices = costs.prices_of(turn, fighter, move)
    spent = [(price.value, amount) for price, amount in prices if price.value]
    labels = [cost_label(content, value, amount) for value, amount in spent]
    notes = [
        _note(content, price.cost, name(price.cost), amount, costs.balance(turn, fighter, price.value))
        for price, amount in prices
        if price.value
    ]
    lacking = name(cost) if (cost := costs.unaffordable(turn, fighter, move)) else ""
    if move.pp > 0:
        label, figure = (content.message(each, amount=fighter.pp[slot], most=move.pp) for each in ("pp", "amount_of"))
    else:
        label, figure = (labels[0], str(spent[0][1])) if spent else ("", "")
    return PriceTag(label, figure, " ".join(notes), lacking)
