"""What a single-use item does for a creature that eats it before its time."""

from collections.abc import Mapping, Sequence

from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import Moment, Phrase

_HEALTH = frozenset({"hp", "current_hp", "missing_hp", "unhurt"})


def _forced(clause: Node, phrases: Mapping[str, Phrase]) -> Node | None:
    """The clause without its wait for low health, or None if it needs a move or another creature."""
    if clause.op == "if" and not clause["otherwise"] and any(part.op in _HEALTH for part in clause["test"].walk()):
        return _forced(clause["body"], phrases)
    for part in clause.walk():
        if part.args.get("who") is Who.OTHER or (part.op in phrases and phrases[part.op].needs_move):
            return None
    return clause


def benefit_of(phrases: Mapping[str, Phrase], sentences: Sequence[Node]) -> Node | None:
    """The actions of the item's first trigger that uses it up, moved to `Moment.USE`."""
    for part in (part for sentence in sentences for part in sentence.walk()):
        if part.op == "on" and any(each.op == "consume" for each in part.walk()):
            body = _forced(part["body"], phrases)
            return body and _at_once(body)
    return None


def _at_once(clause: Node) -> Node:
    if "at" in clause.args:
        return clause.but(at=(Moment.USE,))
    if clause.op == "group":
        return clause.but(items=tuple(map(_at_once, clause["items"])))
    return clause.but(**{name: _at_once(part) for name in ("body", "otherwise") if (part := clause.args.get(name))})
