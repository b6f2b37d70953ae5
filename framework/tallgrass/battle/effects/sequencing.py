"""Gives each action of an effect its step in the order of a move: see `move_steps`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tallgrass.model.nodes import Node, Who, group_of, items_of, node
from tallgrass.model.phrases import Moment, Phrase

_PAYMENTS = ("hurt", "faint")
_WITH_STRIKE = ("each_strike", "first_strike")
_READS_AN_ITEM = ("has_item", "holds")
_RESULTS = ("damage_dealt", "is_critical", "hit_number", "that_amount")
"""Values that are known only once a move has landed."""
_READS_A_PAYMENT = ("that_amount", "current_hp", "missing_hp", "unhurt")


def _retimed(clause: Node, step_of: Callable[[Node, tuple[Node, ...]], Node], tests: tuple[Node, ...] = ()) -> Node:
    """Maps `step_of` over the actions in written order, with their enclosing tests. A lasting effect is one action."""
    if "at" in clause.args:
        return step_of(clause, tests)
    if clause.op == "group":
        return clause.but(items=tuple(_retimed(item, step_of, tests) for item in clause["items"]))
    tests += (clause["test"],) if clause.op == "if" else ()
    parts = {name: part for name in ("body", "otherwise") if (part := clause.args.get(name))}
    return clause.but(**{name: _retimed(part, step_of, tests) for name, part in parts.items()})


def _moved(action: Node, old: Moment, new: Moment) -> Node:
    return action.but(at=tuple(new if each is old else each for each in action["at"]))


def _step(phrases: Mapping[str, Phrase], action: Node) -> str:
    return "aftermath" if _is_payment(action) else phrases[action.op].step if action.op in phrases else "effects"


def _mentions(ops: Sequence[str], *trees: Node) -> bool:
    return any(part.op in ops for tree in trees for part in tree.walk())


def _is_payment(action: Node) -> bool:
    return action.op in _PAYMENTS and action["who"] is Who.SELF


def _cost(clause: Node) -> Node | None:
    """The part of a clause that its user pays whether or not the move lands."""
    if "at" in clause.args:
        paid = _is_payment(clause) and Moment.USE in clause["at"]
        return clause if paid and not any(part.op in _RESULTS for part in clause.walk()) else None
    if clause.op == "group":
        return group_of(items) if (items := [cost for item in clause["items"] if (cost := _cost(item))]) else None
    if clause.op == "on" or (clause.op == "if" and any(part.op in _RESULTS for part in clause["test"].walk())):
        return None
    body, other = (_cost(part) if part else None for part in (clause["body"], clause["otherwise"]))
    return clause.but(body=body or group_of(()), otherwise=other) if body or other else None


def _priced(items: Sequence[Node]) -> list[Node]:
    """Groups a self-inflicted status with the healing beside it, so that the healing needs the status to take hold."""
    own = [each for each in items if each.args.get("who") is Who.SELF and each.args.get("at") == (Moment.USE,)]
    price = next((each for each in own if each.op == "inflict"), None)
    deal = [each for each in own if each is price or each.op == "heal"]
    if not price or len(deal) < 2:
        return list(items)
    body = group_of([each.but(replaces=True) if each is price else each for each in deal])
    joined = node("priced", price.offset, status=price["status"], body=body)
    return [joined if each is deal[-1] else each for each in items if not any(each is part for part in deal[:-1])]


def _price_groups(part: Any) -> Any:
    return group_of(_priced(items_of(part))) if isinstance(part, Node) and part.op == "group" else part


def sequence_triggers(phrases: Mapping[str, Phrase], sentences: Sequence[Node]) -> list[Node]:
    """Moves draining and item-taking to the strike step, even where they are written "after landing a move"."""

    def step_of(action: Node, _: object) -> Node:
        return _moved(action, Moment.LANDED, Moment.STRIKE) if _step(phrases, action) in _WITH_STRIKE else action

    return [_retimed(each, step_of) for each in sentences]


def sequence_move(phrases: Mapping[str, Phrase], sentences: Sequence[Node], attack: bool) -> list[Node]:
    """Assigns a move's actions to steps, keeping written order within each. A move with no damage has one step."""
    costs = [
        _retimed(cost, lambda action, _: _moved(action, Moment.USE, Moment.COST))
        for each in sentences
        if (cost := _cost(each))
    ]
    placed = _priced([each.map(_price_groups) for each in sequence_triggers(phrases, sentences)])
    if not attack:
        return placed + costs
    parts = (part for each in placed for part in each.walk() if "at" in part.args)
    takings, paid = sum(_step(phrases, part) == "first_strike" for part in parts), False

    def step_of(action: Node, tests: tuple[Node, ...]) -> Node:
        nonlocal takings, paid
        step = _step(phrases, action)
        takings -= step == "first_strike"
        if Moment.USE not in action["at"]:
            return action
        if step in _WITH_STRIKE:
            return _moved(action, Moment.USE, Moment.STRIKE)
        if step == "aftermath" or (paid and _mentions(_READS_A_PAYMENT, action, *tests)):
            action, paid = _moved(action, Moment.USE, Moment.AFTERMATH), True
        if takings and _mentions(_READS_AN_ITEM, *tests):
            # This precedes an item-taking action, so evaluate its condition while the item is still there.
            return group_of([node("settle", at=(Moment.STRIKE,)), action])
        return action

    return [_retimed(each, step_of) for each in placed] + costs
