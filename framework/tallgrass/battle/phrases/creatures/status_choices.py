"""The short way to choose among statuses. Any other choice is `either …, or …` in the grammar."""

from tallgrass.battle.phrases.table import Table
from tallgrass.lang.effects.meaning.outcomes import one_of
from tallgrass.lang.effects.tokens.terms import VICTIM
from tallgrass.model.nodes import Node, node
from tallgrass.model.phrases import Phrase

phrases = Table()
_MORE = "[(,|or) {second:status} [(,|or) {third:status} [, {fourth:status}]]]"
_LISTED = f"{{status}} {_MORE} [,] or {{last:status}} [on] {{who?}}"


def _tidy(action: Node) -> Node:
    named = [action[name] for name in ("status", "second", "third", "fourth", "last") if name in action.args]
    outcomes = [(node("inflict", action.offset, who=action["who"], turns=None, status=each), None) for each in named]
    return one_of(outcomes, action.offset)


phrases.add(
    Phrase(
        "inflict_one_of",
        "action",
        _LISTED,
        # A wording that can start with nothing is tried late, and "burns, …" would by then be an action of its own.
        (f"([at random [,]|randomly] [inflict] either|(at random [,]|randomly) [inflict]|inflict) {_LISTED}",),
        defaults={"who": VICTIM},
        tidy=_tidy,
    )
)
