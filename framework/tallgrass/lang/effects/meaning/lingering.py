"""Lasting effects that belong to a side (`shared`), the target (`on_target`), or a move to come (`next_move`)."""

from collections.abc import Sequence
from typing import Any

from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import TextError

_SIDE = (Who.SIDE, Who.TEAM)
_MAKING_A_MOVE = (Moment.PRIORITY, Moment.PREPARE, Moment.OFFENSE)


def _actions(reading: Reading, body: Node) -> list[Node]:
    return [part for part in body.walk() if reading.role(part) in ("action", "quantity")]


def _shared(reading: Reading, clause: Node) -> Node:
    """Rewrites the body as what each creature of the side has."""
    members = (*_SIDE, Who.ALL) if "shared" in clause.args else _SIDE
    for part in clause["body"].walk():
        who = part.args.get("who")
        is_rule = reading.role(part) in ("action", "quantity") and reading.phrases[part.op].moment
        if part.op in ("on", "lasting", "after") or (reading.role(part) == "action" and not is_rule):
            raise TextError("only what holds all the time can be said of a side", part.offset, "Make it a field.")
        unnamed = who is Who.SELF and "shared" in clause.args and not reading.of(part).has("user", "holder")
        if not (who in members or unnamed or (who is None and ("shared" in clause.args or not is_rule))):
            raise TextError("this is not about the whole side, so it needs a sentence of its own", part.offset)
    body = clause["body"].map(lambda part: Who.SELF if any(part is each for each in members) else part)
    return clause.but(body=body, shared=True)


def _check_on_target(reading: Reading, body: Node) -> None:
    """The frame is for rules that cannot name their creature, such as "damage taken is doubled"."""
    for part in body.walk():
        is_action = reading.role(part) == "action" and not reading.phrases[part.op].moment
        if is_action or part.op in ("on", "lasting", "after") or part.args.keys() & {"who", "owner"}:
            raise TextError("this names its own creature or time", part.offset, "Start with 'For 3 turns,' alone.")


def with_lingering(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """Settles the lasting effects of one sentence. Raises `TextError`."""

    def settle(part: Any) -> Any:
        if not isinstance(part, Node) or part.op != "lasting":
            return part
        actions = _actions(reading, part["body"])
        if "next_move" in part.args:
            for each in actions:
                if reading.phrases[each.op].moment not in _MAKING_A_MOVE or each.args.get("who", Who.SELF) != Who.SELF:
                    raise TextError("this does not say how that move is made", each.offset)
        if "on_target" in part.args:
            _check_on_target(reading, part["body"])
        of_a_side = any(each.args.get("who") in _SIDE and reading.phrases[each.op].moment for each in actions)
        is_shared = "shared" in part.args or (of_a_side and part["turns"] and reading.kind == "move")
        return _shared(reading, part) if is_shared else part

    return [clause.map(settle) for clause in clauses]
