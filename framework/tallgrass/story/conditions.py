"""Whether a story condition holds."""

from tallgrass.model.nodes import Node
from tallgrass.state.progress import Progress


def holds(condition: Node, progress: Progress) -> bool:
    match condition.op:
        case "flag":
            return condition["flag"] in progress.flags
        case "result":
            return bool(progress.last_battle == condition["result"])
        case "beat":
            return condition["trainer"] in progress.beaten
        case "has_item":
            return bool(progress.bag.get(condition["item"], 0) >= condition["count"])
        case "not":
            return not holds(condition["tests"][0], progress)
    results = (holds(test, progress) for test in condition["tests"])
    return all(results) if condition.op == "all" else any(results)
