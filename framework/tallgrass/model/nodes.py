"""The trees that effect text, formulas and conditions compile to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Who(StrEnum):
    """The creatures that effect text can refer to."""

    SELF = "self"
    OTHER = "other"
    ALLY = "ally"
    ALLIES = "allies"
    FOES = "foes"
    SIDE = "side"
    TEAM = "team"
    ALL = "all"


GROUPS = frozenset({Who.ALLIES, Who.FOES, Who.SIDE, Who.TEAM, Who.ALL})


@dataclass(frozen=True, slots=True)
class Node:
    """An operation with named arguments. Two nodes that mean the same are equal, wherever they were written."""

    op: str
    args: Mapping[str, Any] = field(default_factory=dict)
    offset: int = field(default=0, compare=False, repr=False)

    def __getitem__(self, name: str) -> Any:
        return self.args[name]

    def but(self, **changes: Any) -> "Node":
        return Node(self.op, {**self.args, **changes}, self.offset)

    def walk(self, *closed: str) -> Iterator["Node"]:
        """Yields this node and its descendants, leaving out whole any subtree whose operation is in `closed`."""
        if self.op in closed:
            return
        yield self
        for value in self.args.values():
            for child in value if isinstance(value, tuple) else (value,):
                if isinstance(child, Node):
                    yield from child.walk(*closed)

    def map(self, change: Callable[[Any], Any]) -> "Node":
        """A copy with `change` applied to every argument, innermost first, and then to the node itself."""
        args = {name: _mapped(value, change) for name, value in self.args.items()}
        changed: Node = change(Node(self.op, args, self.offset))
        return changed


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, Node):
        return value.map(change)
    return tuple(_mapped(item, change) for item in value) if type(value) is tuple else change(value)


def node(op: str, offset: int = 0, /, **args: Any) -> Node:
    return Node(op, args, offset)


def items_of(body: Node) -> tuple[Node, ...]:
    return body["items"] if body.op == "group" else (body,)


def group_of(items: Sequence[Node]) -> Node:
    return items[0] if len(items) == 1 else node("group", items[0].offset if items else 0, items=tuple(items))
