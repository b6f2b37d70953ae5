"""Under a trigger of lost HP or of fainting, "the attacker" is the user of the move that did it."""

from collections.abc import Sequence
from typing import Any

from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.model.nodes import Node, Who
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import TextError

_LOSSES = (Moment.HURT, Moment.FAINTED)
_ATTACKER = {"attacker", "attack"}
_FOE = {"foe", "opponent", "enemy"}


def with_attackers(reading: Reading, clauses: Sequence[Node]) -> list[Node]:
    """Marks each such trigger `by_attacker`, so that `Who.OTHER` is that creature or nobody. Raises `TextError`."""

    def settle(part: Any) -> Any:
        if not isinstance(part, Node) or part.op != "on" or "watched" in part["trigger"].args:
            return part
        about_other = (each for each in part["body"].walk() if any(arg is Who.OTHER for arg in each.args.values()))
        names = {word.stem for each in about_other for word in reading.of(each).creatures}
        trigger = part["trigger"]
        if names & _ATTACKER and trigger.op == "entry" and not reading.of(trigger).words:
            hint = "Start with a trigger, such as 'When hit,' or 'When its HP falls below 1/2,'."
            raise TextError("this can hold when there is no attacker", part.offset, hint)
        if reading.phrases[trigger.op].moment not in _LOSSES or not names & _ATTACKER:
            return part
        if names & _FOE:
            hint = "Give each a sentence of its own."
            raise TextError("the attacker and the foe may be two creatures here", part.offset, hint)
        return part.but(trigger=trigger.but(by_attacker=True))

    return [clause.map(settle) for clause in clauses]
