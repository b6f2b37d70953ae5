"""Checks the values that hold a list or a table, and what scripts read of them."""

import re
from collections.abc import Callable

from tallgrass.lang.story.names import Typed
from tallgrass.lang.story.tables import amount_in
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node
from tallgrass.model.problems import TextError
from tallgrass.model.scripts import Constant
from tallgrass.model.values import NUMBER, RECORD_SCOPES, Value, ValueLiteral, ValueType
from tallgrass.packs.content import Content

_EXAMPLES = {"list": "[a, b]", "table": "{a: 2, b: 1}"}


def form_fault(value: Value) -> tuple[str, str, str] | None:
    """The field at fault in the declaration of a list or a table, with a message and a hint."""
    if not value.form:
        return None
    if value.of not in RECORD_SCOPES:
        hint = f"Play cannot change one, so 'of' is one of: {', '.join(RECORD_SCOPES)}."
        return "form", f"a value with 'of: {value.of}' cannot be a {value.form}", hint
    if not ValueType(value.holds).is_record:
        return "form", f"a {value.form} holds records", "Add a kind, as in 'holds: items'."
    if stray := sorted(value.model_fields_set & {"start", "show", "show_when"}):
        return stray[0], f"a {value.form} has no '{stray[0]}'", "Leave it out."
    return None


def link_members(content: Content, literal: ValueLiteral) -> None:
    """For a literal that is a list or a table, or ought to be. Raises `TextError`."""
    value, name = content.values[literal.value], bare(literal.value)
    if form_fault(value):
        raise TextError("its declaration is faulty", code="excused")
    if not value.form:
        hint = f"For that, declare it with 'form: {literal.form}'."
        raise TextError(f"'{name}' holds one thing, not a {literal.form}", 0, hint, "bad-value")
    if literal.form != value.form:
        raise TextError(f"'{name}' is a {value.form}", 0, f"Write it like: {_EXAMPLES[value.form]}", "bad-value")
    literal.stored = ""
    for full, amount in literal.written:
        if not (full and amount):
            message = f"'{name}' is a {value.form}, whose entries are plain {'numbers' if full else 'ids'}"
            raise TextError(message, 0, f"Write it like: {_EXAMPLES[value.form]}", "bad-value")
        if full in literal.members:
            raise TextError(f"'{bare(full)}' is written twice", code="duplicate")
        if not re.fullmatch(r"[-+]?[0-9]{1,10}", amount) or abs(int(amount)) > MOST_COUNT:
            message = f"'{bare(full)}' needs a whole number up to {MOST_COUNT:,}, not '{amount[:40]}'"
            raise TextError(message, code="bad-value")
        literal.members[full] = int(amount)


def read_members(table: Node, value: Value, path: list[str], at: int, find: Callable[[str, str, int], Id]) -> Typed:
    """The members, or the part that `path` names and then loses: `count`, `total` or an id. Raises `TextError`."""
    if not path:
        return Typed(table.but(part="members"), ValueType(value.holds), many=True)
    if (part := path.pop(0)).lower() in ("count", "total"):
        return Typed(table.but(part=part.lower()), NUMBER)
    return Typed(amount_in(table, Constant(find(value.holds, part, at))), NUMBER)
