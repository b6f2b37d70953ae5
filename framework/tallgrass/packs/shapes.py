"""What a record's annotations say about its fields, in a form that is quick to walk."""

from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from tallgrass.model.fields import Loaded, Record

T = TypeVar("T")


@dataclass(frozen=True)
class Shape:
    form: Literal["value", "list", "mapping", "record"] = "value"
    marks: tuple[object, ...] = ()
    """What `Annotated` added, such as `Ref`."""
    loaded: type[Loaded] | None = None
    key: "Shape | None" = None
    item: "Shape | None" = None
    fields: dict[str, "Shape"] = field(default_factory=dict)

    def mark(self, kind: type[T]) -> T | None:
        for mark in self.marks:
            if isinstance(mark, kind):
                return mark
        return None

    def child(self, key: str) -> "Shape":
        return self.fields.get(key) or self.item or PLAIN


PLAIN = Shape()


@cache
def record_shape(record: type[Record]) -> Shape:
    hints = get_type_hints(record, include_extras=True)
    return Shape("record", fields={name: _shape(hints[name], ()) for name in record.model_fields})


def _shape(hint: Any, marks: tuple[object, ...]) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape(arguments[0], marks + arguments[1:])
    if origin in (Union, UnionType):
        return _shape([member for member in arguments if member is not NoneType][-1], marks)
    if origin is list:
        return Shape("list", item=_shape(arguments[0], ()))
    if origin is dict:
        return Shape("mapping", key=_shape(arguments[0], ()), item=_shape(arguments[1], ()))
    if origin is None and isinstance(hint, type) and issubclass(hint, Record):
        return record_shape(hint)
    loaded = hint if origin is None and isinstance(hint, type) and issubclass(hint, Loaded) else None
    return Shape(marks=marks, loaded=loaded)
