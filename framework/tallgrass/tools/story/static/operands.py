"""Takes expressions and instructions apart: what they evaluate, what they change, and where they may jump."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tallgrass.model.ids import bare
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import Computed, Expression, Instruction, Local, Variable

OPERANDS: Mapping[str, tuple[str, ...]] = {
    "compare": ("left", "right"), "same_text": ("left", "right"), "binary": ("left", "right"), "power": ("base",),
    "not": ("tests",), "all": ("tests",), "any": ("tests",), "call": ("arguments",), "truth": ("test",),
    "either": ("test", "yes", "no"), "number": ("of",), "field": ("of",), "record_value": ("of",),
    "about": ("creature", "value"), "count": ("id", "count"), "some": ("list", "where"), "chance": ("percent", "by"),
    "on_map": ("map", "value"), "neighbours": ("of",),
    "carried": ("of",), "amount": ("of", "key"),
}  # fmt: skip
"""The arguments of each kind of node that are expressions. In any other, a string is not the name of a reading."""
_STEP_OPERANDS = {
    "unless": ("condition",), "assign": ("value",), "choose": ("conditions",), "gather": ("list", "where"),
    "draw": ("list", "where", "weight", "by"), "menu": ("list", "where"),
    "call": ("arguments",), "then": ("arguments",),
}  # fmt: skip
_LITERAL = frozenset({"say", "jump", "end", "set"})
"""The commonest steps that evaluate nothing."""
POSITION_READINGS = ("player.x", "player.y", "player.facing", "here.terrain", "ahead.terrain")
TILE_TESTS = ("here is", "ahead is")
Target = Variable | Local | str | None
"""What an instruction changes: a value, a local, a reading, or with None the script's creature."""


def _each(value: Any) -> list[Any]:
    return [each for each in (value if type(value) in (tuple, list) else [value]) if each is not None]


def _among(arguments: Mapping[str, Any]) -> list[Expression]:
    """The expressions among the arguments of a command, a test or a list."""
    given = (each for value in arguments.values() for each in _each(value))
    return [each.expression if isinstance(each, Computed) else each for each in given if type(each) in (Computed, Node)]


def parts(expression: Expression, skipped: Callable[[Expression], object] | None = None) -> Iterator[Expression]:
    """The expression and everything inside it, less the whole of any part that is `skipped`."""
    if skipped and skipped(expression):
        return
    yield expression
    if isinstance(expression, Node):
        inner = [each for name in OPERANDS.get(expression.op, ()) for each in _each(expression[name])]
        for each in _among(expression["arguments"]) if expression.op in ("test", "listing") else inner:
            yield from parts(each, skipped)


def evaluated_by(step: Instruction) -> list[Expression]:
    if step.op in _LITERAL:
        return []
    if step.registered or step.op not in (*_STEP_OPERANDS, "random"):
        return _among(step.args)
    if step.op == "random":
        return [each for branch in step["branches"] for each in _each(branch[:2])]
    return [each for name in _STEP_OPERANDS[step.op] for each in _each(step.args.get(name))]


def targets_of(step: Instruction) -> list[Target]:
    """A command may change any value or local that it names."""
    if not step.registered and "into" in step.args:
        return [] if step.op == "gather" else [step["into"]]
    return [value for value in step.args.values() if isinstance(value, Variable | Local)]


def is_asking(step: Instruction) -> bool:
    """Whether it is the framework's `ask`, which a plugin's may have replaced."""
    return step.op == "ask" and isinstance(step.args.get("answer"), Variable | Local)


def event_raised(step: Instruction) -> str | None:
    event = step.args.get("event") if step.op == "raise" else None
    return event if isinstance(event, str) else None


def has_luck(expression: Expression) -> bool:
    nodes = (part for part in parts(expression) if isinstance(part, Node))
    return any(
        part.op == "chance" or (part.op == "call" and part["name"] in ("roll", "uniform", "by_save")) for part in nodes
    )


def reads_position(expression: Expression) -> bool:
    names = (part["name"] if isinstance(part, Node) and part.op == "test" else part for part in parts(expression))
    return any(name in (*POSITION_READINGS, *TILE_TESTS) for name in names)


def _subject_of(part: object) -> str:
    if isinstance(part, Variable):
        return part.scope
    if isinstance(part, Node):
        return str(
            part["what"] if part.op in ("subject", "is") else part["name"].split()[0] if part.op == "test" else ""
        )
    return part.partition(".")[0] if isinstance(part, str) and "." in part else ""


def subjects_in(expression: Expression | None) -> set[str]:
    """Which of the script's creature, entity and item an expression reads. `creature.picked` asks if there is one."""

    def has_own_creature(part: Expression) -> bool:
        return isinstance(part, Node) and (part.op == "about" or (part.op == "some" and part["into"] is None))

    if expression is None:
        return set()
    found = {_subject_of(part) for part in parts(expression)} & {"entity", "item"}
    outer = (part for part in parts(expression, has_own_creature) if part != "creature.picked")
    return found | {_subject_of(part) for part in outer} & {"creature"}


def subjects_used(step: Instruction) -> set[str]:
    """Which of the script's subjects a step reads, changes, names or hands on to hooks."""
    if step.op == "say":
        return set()
    if event_raised(step):
        return {"creature", "entity", "item"}
    found = {each for part in (*evaluated_by(step), *targets_of(step)) for each in subjects_in(part)}
    names = (step.args.get(each) for each in ("who", "person"))
    return found | {bare(name) for name in names if isinstance(name, str)} & {"entity", "visitor"}


def successors(step: Instruction, index: int) -> list[int]:
    """The instructions of the same script that may follow the one at `index`, which is no `end` or `then`."""
    if step.registered:
        return [index + 1]
    branches = [branch[-1] for name in ("options", "branches") for branch in step.args.get(name, ())]
    return (branches or [index + 1] * (step.op != "jump")) + _each(step.args.get("target"))
