"""Refuses a condition in the past tense about something that the same effect has just changed.

A condition is tested when its turn comes, so "Clears the weather. If there was weather, …" would never hold.
"""

from collections.abc import Sequence

from tallgrass.lang.effects.meaning.written import Reading
from tallgrass.model.nodes import Node
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import TextError

_PAST = ("was", "were", "had")
_ON_FIELDS = ("start_field", "end_field", "clear_fields")
_ON_STATUSES = ("inflict", "cure", "cure_any")
_ON_ITEMS = ("remove_item", "steal_item", "swap_items")
_ON_STAGES = ("raise_stats", "lower_stats", "reset_stages")
_CHANGED_BY = {
    **dict.fromkeys(("any_field", "field_is"), _ON_FIELDS),
    **dict.fromkeys(("has_status", "has_any_status"), _ON_STATUSES),
    **dict.fromkeys(("has_item", "holds"), _ON_ITEMS),
    **dict.fromkeys(("stage", "raised_stages", "lowered_stages"), _ON_STAGES),
    **dict.fromkeys(("current_hp", "unhurt"), ("heal", "hurt")),
}
"""For each test or value, the actions that change it."""


def _actions(clause: Node) -> list[Node]:
    return [part for part in clause.walk("lasting", "after") if Moment.USE in part.args.get("at", ())]


def check_tense(reading: Reading, clauses: Sequence[Node]) -> None:
    actions = [each for clause in clauses for each in _actions(clause)]
    for fork in (part for clause in clauses for part in clause.walk() if part.op == "if"):
        if not (governed := _actions(fork)):
            continue
        earlier = [each for each in actions if each.offset < min(part.offset for part in (*governed, fork["test"]))]
        for test in fork["test"].walk():
            past = next((word for word in reading.of(test).words if word.text.lower() in _PAST), None)
            if past and any(
                action.op in _CHANGED_BY.get(part.op, ()) and action.args.get("who") == part.args.get("who")
                for part in test.walk()
                for action in earlier
            ):
                hint = "Put this sentence first, or write 'is' or 'has' to ask how things stand afterwards."
                raise TextError("this is asked after an earlier part has changed it", past.offset, hint)
