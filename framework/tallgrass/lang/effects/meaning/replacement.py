"""Clauses about "the replacement", which wait until a creature takes the place of the one that has the effect."""

from typing import Any

from tallgrass.model.nodes import Node, Who, group_of, node
from tallgrass.model.problems import TextError

REPLACEMENT = "replacement"
ON_ARRIVAL = 0
"""The `turns` of an `after` node that waits for the replacement."""


def _mentions(clause: Node, *creatures: object) -> bool:
    return any(
        value is each or value == each == REPLACEMENT
        for part in clause.walk()
        for name, value in part.args.items()
        if name in ("who", "owner", "by", "knower")
        for each in creatures
    )


def _as_subject(part: Any) -> Any:
    return Who.SELF if type(part) is str and part == REPLACEMENT else part


def awaiting_replacement(clause: Node) -> Node:
    """Wraps each part of the clause that is about the replacement in a delay. Raises `TextError`."""
    if not _mentions(clause, REPLACEMENT):
        return clause
    if clause.op == "group":
        return group_of([awaiting_replacement(item) for item in clause["items"]])
    test = clause.args.get("test") or clause.args.get("trigger")
    if clause.op in ("on", "if", "chance") and not (test and _mentions(test, REPLACEMENT)):
        parts = {name: part for name in ("body", "otherwise") if (part := clause.args.get(name))}
        return clause.but(**{name: awaiting_replacement(part) for name, part in parts.items()})
    if _mentions(clause, *Who) or any(part.op in ("on", "after") for part in clause.walk()):
        hint = "Give the replacement a sentence of its own."
        raise TextError("what waits for the replacement cannot speak of another creature or time", clause.offset, hint)
    return node("after", clause.offset, turns=ON_ARRIVAL, body=clause.map(_as_subject))
