"""Compiles reads of the values that hold a list of ids, or a table from ids to numbers."""

from tallgrass.model.nodes import Node, node
from tallgrass.model.scripts import Expression


def table_in(source: Expression) -> Node | None:
    """The read of a declared list or table that an expression is, with its `of` valid for any script's creature."""
    if not isinstance(source, Node):
        return None
    if source.op == "about" and (inner := table_in(source["value"])):
        return inner.but(of=source.but(value=inner["of"]))
    return source if source.op == "record_value" and source.args.get("part") == "members" else None


def amount_in(table: Node, key: Expression) -> Node:
    """The number that a table gives a member; 0 for any other id."""
    return node("amount", of=table["of"], key=key, kind=table["kind"], value=table["value"])
