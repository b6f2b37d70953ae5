"""What the move menu says of a move's costs."""

from typing import NamedTuple

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine import costs
from tallgrass.battle.engine.choices import dry_turn
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.state.values import name_of_value
from tallgrass.ui.toolkit.cards import cost_label


class PriceTag(NamedTuple):
    label: str
    """Its PP, or else its first other cost."""
    figure: str
    """The same, as numbers alone."""
    note: str
    """Its costs besides PP."""
    warning: str
    """How much the creature lacks, if it does."""
    lacking: str
    """The name of a value whose lack forbids the move."""


def price_tag(rules: Ruleset, state: BattleState, fighter: Fighter, slot: int) -> PriceTag:
    content, turn, move = rules.content, dry_turn(rules, state), fighter.moves[slot]

    def name(cost: str) -> str:
        return name_of_value(content, content.costs[cost].value or "")

    spent = [(price.value, amount) for price, amount in costs.prices_of(turn, fighter, move) if price.value]
    labels = [cost_label(content, value, amount) for value, amount in spent]
    short = costs.shortfalls(turn, fighter, move)
    warning = " ".join(content.message("overspends", value=name(cost), amount=amount) for cost, amount in short)
    lacking = name(cost) if (cost := costs.unaffordable(turn, fighter, move)) else ""
    if move.pp > 0:
        label, figure = (content.message(each, amount=fighter.pp[slot], most=move.pp) for each in ("pp", "amount_of"))
    else:
        label, figure = (labels[0], str(spent[0][1])) if spent else ("", "")
    return PriceTag(label, figure, "  ·  ".join(labels), warning, lacking)
