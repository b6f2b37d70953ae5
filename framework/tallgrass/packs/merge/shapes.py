"""What a record's annotations say about its fields, in a form that is quick to walk."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import AfterValidator

from tallgrass.model.fields import Colour, Listed, Literally, Loaded, Owned, Record, Ref
from tallgrass.model.values import ValueLiteral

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
    required: frozenset[str] = frozenset()
    choices: tuple[str, ...] = ()
    """The allowed values, if they are fixed."""
    lone: str = ""
    """For a record, the field that a lone value stands for."""
    switch: str = ""
    """For a record, the field that a lone `true` or `false` stands for."""
    is_text: bool = False
    """Whether the value is free text."""
    holds: Literal["whole", "fraction", "tuple", "other"] = "other"

    @property
    def is_colour(self) -> bool:
        return get_args(Colour)[1] in self.marks

    @property
    def is_path(self) -> bool:
        return Literally("path") in self.marks

    @property
    def single(self) -> "Shape":
        """The shape that a lone value is read as: it may stand for a list of one, or for a record with one field."""
        inner = self.item if self.form == "list" else self.fields.get(self.lone)
        return inner.single if inner else self

    def mark(self, kind: type[T]) -> T | None:
        for mark in self.marks:
            if isinstance(mark, kind):
                return mark
        return None

    def child(self, key: str, declared: Mapping[str, "Shape"] | None = None) -> "Shape":
        """`declared` has the shapes of the values that are lists or tables, by their ids."""
        if declared and key in declared and self.item and self.item.loaded is ValueLiteral:
            return declared[key]
        return self.fields.get(key) or self.item or PLAIN


PLAIN = Shape()


def members_shape(form: str, kind: str) -> Shape:
    """The shape of a value that is a `list` or a `table` of records."""
    member = Shape(marks=(Ref(kind),))
    return Shape("list", item=member) if form == "list" else Shape("mapping", key=member, item=PLAIN)


def lone_field(record: type[Record]) -> str:
    return record.__shorthand__ or (next(iter(record.model_fields)) if len(record.model_fields) == 1 else "")


@cache
def record_shape(record: type[Record]) -> Shape:
    hints = get_type_hints(record, include_extras=True)
    return Shape(
        "record",
        fields={name: _shape(hints[name], ()) for name in record.model_fields},
        required=frozenset(name for name, each in record.model_fields.items() if each.is_required()),
        lone=lone_field(record),
        switch=record.__switch__,
    )


def _choices(hint: Any) -> tuple[str, ...]:
    if get_origin(hint) in (Union, UnionType):
        return tuple(word for member in get_args(hint) for word in _choices(member))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return tuple(each.value for each in hint if isinstance(each.value, str))
    return tuple(each for each in get_args(hint) if isinstance(each, str)) if get_origin(hint) is Literal else ()


def _shape(hint: Any, marks: tuple[object, ...]) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape(arguments[0], marks + arguments[1:])
    if choices := _choices(hint):
        return Shape(marks=marks, choices=choices)
    if origin in (Union, UnionType):
        return _shape([member for member in arguments if member is not NoneType][-1], marks)
    if origin is list:
        return Shape("list", item=_shape(arguments[0], ()))
    if origin is dict:
        return Shape(
            "mapping",
            marks=tuple(mark for mark in marks if mark == Listed()),
            key=_shape(arguments[0], ()),
            item=_shape(arguments[1], ()),
        )
    if origin is None and isinstance(hint, type) and issubclass(hint, Record):
        return record_shape(hint)
    loaded = hint if origin is None and isinstance(hint, type) and issubclass(hint, Loaded) else None
    is_text = hint is str and not any(isinstance(mark, Ref | Owned | Literally | AfterValidator) for mark in marks)
    shape = Shape(marks=marks, loaded=loaded, is_text=is_text)
    if isinstance(base := origin or hint, type) and issubclass(base, tuple) and not shape.is_colour:
        return replace(shape, holds="tuple")
    return replace(shape, holds="whole" if hint is int else "fraction" if hint in (float, Fraction) else "other")
