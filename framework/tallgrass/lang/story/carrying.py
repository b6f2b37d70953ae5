"""Compiles how many of an item the bag holds. Comparisons become `has item` tests, which the story checker follows."""

from tallgrass.model.nodes import Node, node
from tallgrass.model.scripts import Constant, Expression

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def carried(item: Expression) -> Node:
    return node("carried", of=item)


def _is_carried(expression: Expression) -> bool:
    return isinstance(expression, Node) and expression.op == "carried"


def _at_least(item: Expression, count: Expression) -> Node:
    if isinstance(item, Constant) and item.value and isinstance(count, int) and count > 0:
        return node("has", what="item", id=item.value, count=count)
    return node("count", what="item", id=item, count=count)


def _more_than(item: Expression, count: Expression) -> Node:
    if isinstance(count, int):
        return _at_least(item, count + 1)
    return _at_least(item, node("binary", sign="+", left=node("call", name="floor", arguments=(count,)), right=1))


def _negated(test: Node) -> Node:
    return node("not", tests=(test,))


def comparison(left: Expression, sign: str, right: Expression) -> Node:
    if _is_carried(right) and not _is_carried(left):
        left, sign, right = right, _MIRRORED[sign], left
    # Equality reads its other side twice, which an operation that rolls dice would not survive.
    if not (isinstance(left, Node) and _is_carried(left)) or (sign in ("==", "!=") and isinstance(right, Node)):
        return node("compare", left=left, sign=sign, right=right)
    enough, more = _at_least(left["of"], right), _more_than(left["of"], right)
    if sign in ("==", "!="):
        differs = more if right == 0 else node("any", tests=(_negated(enough), more))
        return differs if sign == "!=" else _negated(differs)
    return {">=": enough, ">": more, "<": _negated(enough), "<=": _negated(more)}[sign]
