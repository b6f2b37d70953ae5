"""What scripts can read of a record: those of its fields that are numbers, ids, names, or lists of them."""

from collections.abc import Callable
from functools import partial
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from tallgrass.lang.story.names import Typed
from tallgrass.model.fields import Record, Ref, Says
from tallgrass.model.ids import Id
from tallgrass.model.nodes import node
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.values import NUMBER, TEXT, ValueType
from tallgrass.packs.merge.shapes import PLAIN, Shape, record_shape

VALUE_SCOPES = {
    "creatures": "species",
    "items": "item",
    "moves": "move",
    "terrains": "terrain",
    "trainers": "trainer",
    "formats": "format",
}
"""The kinds of record that have `values:`, and the scope of those."""


def _is_whole(hint: Any) -> bool:
    """Whether a field, or each entry of a table, is a whole number or true or false."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None:
        return hint in (int, bool)
    return origin in (Annotated, Union, UnionType, dict) and _is_whole(parts[origin is dict])


def _type_of(shape: Shape, hint: Any = None) -> ValueType | None:
    if (ref := shape.mark(Ref)) and ref.kind != "scripts":
        return ValueType(ref.kind)
    return NUMBER if shape.form == "value" and _is_whole(hint) else TEXT if shape.mark(Says) else None


def readable_fields(record: type[Record]) -> list[str]:
    return [
        name
        for name, shape in record_shape(record).fields.items()
        if _type_of(shape, record.model_fields[name].annotation) or shape.form in ("list", "mapping")
    ]


def read_field(of: Typed, record: type[Record], path: list[str], at: int, find: Callable[[str, str, int], Id]) -> Typed:
    """Reads one of `readable_fields`, and removes its names from `path`. Raises `TextError`.

    A list or a table has a `count`. A table of numbers also has a `total`, and a part for each key.
    """
    name = path.pop(0).lower()
    shape, hint = record_shape(record).fields[name], record.model_fields[name].annotation
    field = partial(node, "field", of=of.expression, kind=of.type.holds, name=name)
    if type_ := _type_of(shape, hint):
        return Typed(field(part="", blank=type_.blank), type_)
    member = _type_of(shape.key or shape.item or PLAIN)
    if not path and member and member.is_record:
        return Typed(field(part="", blank=()), member, many=True)
    numbers = shape.form == "mapping" and _is_whole(hint)
    parts, part = ["count", *["total"] * numbers], path.pop(0) if path else ""
    if part.lower() in parts:
        return Typed(field(part=part.lower(), blank=0), NUMBER)
    if part and numbers and member and member.is_record:
        return Typed(field(part=find(member.holds, part, at + len(name) + 1), blank=0), NUMBER)
    advice = suggest(f"{name}.{part}", (f"{name}.{each}" for each in parts))
    raise TextError(f"a script cannot read this part of '{name}'", at, advice)
