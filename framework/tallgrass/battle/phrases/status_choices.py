"""The short way to choose among statuses. Any other choice is `either …, or …` in the grammar."""

from tallgrass.battle.phrases.table import Table
from tallgrass.lang.effects.outcomes import one_of
from tallgrass.lang.effects.terms import VICTIM
from tallgrass.model.nodes import Node, node
from tallgrass.model.phrases import Phrase

phrases = Table()


def _tidy(action: Node) -> Node:
    named = [action[name] for name in ("status", "second", "third") if name in action.args]
    outcomes = [(node("inflict", action.offset, who=action["who"], turns=None, status=each), None) for each in named]
    return one_of(outcomes, action.offset)


phrases.add(
    Phrase(
        "inflict_one_of",
        "action",
        "[either|inflict] {status} [, {second:status}] [,] or {third:status} [on] {who?}",
        defaults={"who": VICTIM},
        tidy=_tidy,
    )
)
