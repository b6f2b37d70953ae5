"""Gives each sentence of an effect its step in the order of a move: see `move_steps`."""

from collections.abc import Mapping, Sequence
from typing import Any

from tallgrass.lang.effects.tidy import group_of, items_of
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.phrases import Moment, Phrase, moments_of

_PAYMENTS = ("hurt", "faint")
_GAINS = ("heal", "raise_stats")
_RESULTS = ("damage_dealt", "is_critical", "hit_number", "that_amount")
"""What is known only of a move that has landed."""
_READS_A_PAYMENT = ("that_amount", "current_hp", "missing_hp", "unhurt")


def _actions(clause: Node) -> list[Node]:
    """Those that happen when the clause runs. A lasting or delayed effect is one action."""
    if "at" in clause.args:
        return [clause]
    parts = clause["items"] if clause.op == "group" else (clause["body"], clause.args.get("otherwise"))
    return [action for part in parts if part for action in _actions(part)]


def _moved(clause: Node, old: Moment, new: Moment) -> Node:
    if "at" in clause.args:
        return clause.but(at=tuple(new if each is old else each for each in clause["at"]))
    if clause.op == "group":
        return clause.but(items=tuple(_moved(item, old, new) for item in clause["items"]))
    branches = {name: _moved(part, old, new) for name in ("body", "otherwise") if (part := clause.args.get(name))}
    return clause.but(**branches)


def _steps(phrases: Mapping[str, Phrase], clause: Node, moment: Moment) -> set[str]:
    actions = (each for each in _actions(clause) if moment in each["at"] and each.op in phrases)
    return {"aftermath" if _is_payment(each) else phrases[each.op].step for each in actions}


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
    """A status that a move puts on its own user is the price of what the user gains beside it."""
    own = [each for each in items if each.args.get("who") is Who.SELF and each.args.get("at") == (Moment.USE,)]
    price = next((each for each in own if each.op == "inflict"), None)
    deal = [each for each in own if each is price or each.op in _GAINS]
    if not price or len(deal) < 2:
        return list(items)
    body = group_of([each.but(replaces=True) if each is price else each for each in deal])
    joined = node("priced", price.offset, status=price["status"], body=body)
    return [joined if each is deal[-1] else each for each in items if not any(each is part for part in deal[:-1])]


def _price_groups(part: Any) -> Any:
    return group_of(_priced(items_of(part))) if isinstance(part, Node) and part.op == "group" else part


def sequence_triggers(phrases: Mapping[str, Phrase], sentences: Sequence[Node]) -> list[Node]:
    """Draining and taking items come with the strike, also where they are written "after landing a move"."""
    return [
        _moved(each, Moment.LANDED, Moment.STRIKE)
        if _steps(phrases, each, Moment.LANDED) & {"each_strike", "first_strike"}
        else each
        for each in sentences
    ]


def sequence_move(phrases: Mapping[str, Phrase], sentences: Sequence[Node], attack: bool) -> list[Node]:
    """Within a step, sentences keep the order in which they were written. A move with no damage has only one."""
    costs = [_moved(cost, Moment.USE, Moment.COST) for each in sentences if (cost := _cost(each))]
    placed = _priced([each.map(_price_groups) for each in sequence_triggers(phrases, sentences)])
    if not attack:
        return placed + costs
    steps = [_steps(phrases, each, Moment.USE) for each in placed]
    # What is written before an item is taken may ask about that item, so it goes along.
    taking = max((index for index, found in enumerate(steps) if "first_strike" in found), default=-1)
    paid = False
    for index, (each, found) in enumerate(zip(placed, steps, strict=True)):
        if Moment.USE not in moments_of(each):
            continue
        late = "aftermath" in found or (paid and any(part.op in _READS_A_PAYMENT for part in each.walk()))
        if found & {"each_strike", "first_strike"} or (index < taking and not late):
            placed[index] = _moved(each, Moment.USE, Moment.STRIKE)
        elif late:
            placed[index], paid = _moved(each, Moment.USE, Moment.AFTERMATH), True
    return placed + costs
