"""Whether a story condition holds."""

import operator

from tallgrass.model.nodes import Node
from tallgrass.model.sources import StoryCondition
from tallgrass.story.situation import Situation

SIGNS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def _count(what: str, full: str, situation: Situation) -> int:
    progress, species = situation.progress, situation.content.creatures
    if what in ("item", "badge"):
        return progress.bag.get(full, 0) if what == "item" else full in progress.badges
    return sum(full in (species[each.species].types if what == "type" else (each.species,)) for each in progress.party)


def holds(condition: Node, situation: Situation) -> bool:
    match condition.op:
        case "compare":
            return bool(
                SIGNS[condition["sign"]](situation.value(condition["left"]), situation.value(condition["right"]))
            )
        case "beat":
            return condition["trainer"] in situation.progress.beaten
        case "has":
            return bool(_count(condition["what"], condition["id"], situation) >= condition["count"])
        case "is" if condition["what"] == "map":
            return bool(situation.progress.location.map == condition["id"])
        case "is":
            return (creature := situation.creature) is not None and creature.species == condition["id"]
        case "not":
            return not holds(condition["tests"][0], situation)
    results = (holds(test, situation) for test in condition["tests"])
    return all(results) if condition.op == "all" else any(results)


def allows(condition: StoryCondition | None, situation: Situation) -> bool:
    """For a record's optional `when`."""
    return condition is None or holds(condition.tree, situation)
