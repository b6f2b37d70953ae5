"""What a move costs, as far as that is known outside a battle."""

from tallgrass.model.ids import Id
from tallgrass.model.mechanics import Move
from tallgrass.packs.content import Content


def formula_variables(move: Move) -> dict[str, int]:
    return {"power": move.power, "accuracy": move.accuracy or 100, "priority": move.priority, "pp": move.pp or 0}


def fixed_amount(content: Content, move: Move, cost: Id) -> int | None:
    """What the move spends of the cost before effects. None if that depends on its user or the story."""
    if cost in move.costs:
        return move.costs[cost]
    if not (formula := content.costs[cost].amount):
        return 0
    return None if formula.inputs else max(0, formula.whole(**formula_variables(move)))


def most_pp(content: Content, full: Id) -> int | None:
    """The move's PP. None if it has no limit, or never spends any."""
    move = content.moves[full]
    spends = any(not cost.value and fixed_amount(content, move, each) != 0 for each, cost in content.costs.items())
    return move.pp if spends else None
