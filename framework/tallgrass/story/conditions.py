"""Whether a story condition holds."""

import operator

from tallgrass.model.nodes import Node
from tallgrass.model.sources import StoryCondition
from tallgrass.story.context import ScriptContext

SIGNS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def _count(what: str, full: str, context: ScriptContext) -> int:
    progress, species = context.progress, context.content.creatures
    if what in ("item", "badge"):
        return progress.bag.get(full, 0) if what == "item" else full in progress.badges
    return sum(full in (species[each.species].types if what == "type" else (each.species,)) for each in progress.party)


def holds(condition: Node, context: ScriptContext) -> bool:
    match condition.op:
        case "compare":
            return bool(SIGNS[condition["sign"]](context.value(condition["left"]), context.value(condition["right"])))
        case "beat":
            return condition["trainer"] in context.progress.beaten
        case "has":
            return bool(_count(condition["what"], condition["id"], context) >= condition["count"])
        case "is" if condition["what"] == "map":
            return bool(context.progress.location.map == condition["id"])
        case "is":
            return (creature := context.creature) is not None and creature.species == condition["id"]
        case "not":
            return not holds(condition["tests"][0], context)
    results = (holds(test, context) for test in condition["tests"])
    return all(results) if condition.op == "all" else any(results)


def allows(condition: StoryCondition | None, context: ScriptContext) -> bool:
    """Whether a record's optional `when` holds. An absent one always does."""
    return condition is None or holds(condition.tree, context)
