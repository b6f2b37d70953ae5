"""Calls that the graph steps over: their scripts change nothing tracked, and draw in a loop, which costs much."""

from tallgrass.model.nodes import Node
from tallgrass.model.scripts import Instruction, Local, Script
from tallgrass.tools.story.graph.changes import FactChanges
from tallgrass.tools.story.static.usage import Usage, written_by

_FLOW = ("unless", "jump", "gather", "next", "draw", "random", "assign", "call", "end")
_COMMANDS = (
    "make creature", "make encounter", "find creature", "take creature", "stash creature", "learn", "forget",
    "reset moves", "reroll", "inherit",
)  # fmt: skip


def _loop_heads(script: Script) -> list[Instruction]:
    steps = script.instructions
    return [steps[step["target"]] for index, step in enumerate(steps) if step.op == "jump" and step["target"] <= index]


def _always_ends(head: Instruction) -> bool:
    """Whether a loop goes through a list or counts with a hidden local, as all but `while` do."""
    test = head.args.get("condition")
    counter = test.args.get("left") if isinstance(test, Node) else None
    return head.op == "next" or (isinstance(counter, Local) and counter.name.startswith("#"))


def skipped_steps(usage: Usage, changes: FactChanges, called: Script) -> list[Instruction] | None:
    """The lines that a call may run, if it can be stepped over."""
    steps, recurses = usage.reachable_steps(called)
    if recurses or all(step.op != "draw" for step in steps):
        return None
    if any(
        step.op not in (_COMMANDS if step.registered else _FLOW) or written_by(step) or changes.matters(step)
        for step in steps
    ):
        return None
    inner = (step["script"] for step in steps if step.op == "call")
    scripts = [called, *(each if isinstance(each, Script) else usage.content.scripts[each] for each in inner)]
    heads = [head for script in scripts for head in _loop_heads(script)]
    return steps if heads and all(map(_always_ends, heads)) else None
