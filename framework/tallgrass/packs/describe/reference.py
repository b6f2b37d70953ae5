"""The pack format, described from the records themselves as a page of the manual."""

import ast
import inspect
import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import pairwise
from keyword import iskeyword
from textwrap import dedent
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from tallgrass.model.fields import Colour, Picture, Ratio, Record, Ref
from tallgrass.model.media.art import Typeface
from tallgrass.model.media.battlers import Battler
from tallgrass.model.media.notation import Tune
from tallgrass.model.media.recordings import Recording
from tallgrass.model.places import At, Position
from tallgrass.model.registry import Registry
from tallgrass.model.setup import Manifest
from tallgrass.model.sources import (
    BattleCondition,
    BattleTrigger,
    EffectText,
    Formula,
    InstantEffect,
    SourceText,
    Step,
    StoryCondition,
    StoryListing,
    StoryVariable,
)
from tallgrass.model.values import ValueLiteral

_SIMPLE: dict[Any, str] = {
    str: "text",
    int: "whole number",
    float: "number",
    bool: "true or false",
    Ratio: "number or fraction",
    Colour: "colour",
    Position: "[x, y]",
    At: "[x, y] or spot",
    Picture: "image file",
    Battler: "image file, still or [animated](art.md#creatures-of-your-own)",
    Typeface: "font file",
    Recording: "audio file",
    Tune: "[tune](music.md#written-tunes)",
    EffectText: "effect text",
    BattleTrigger: "trigger, in effect text",
    InstantEffect: "effect text",
    BattleCondition: "condition, in effect text",
    StoryCondition: "story condition",
    StoryListing: "list of creatures, as in a script",
    StoryVariable: "flag",
    ValueLiteral: "[value](values.md)",
    Formula: "formula",
    Step: "`name = formula`",
    SourceText: "grid",
}


def _title(record: type[Record]) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", record.__name__).lower()


def summary(text: str | None) -> str:
    return " ".join((text or "").split())


@cache
def field_notes(record: type[Record]) -> dict[str, str]:
    """Fields' docstrings. pydantic can read them too, but only as each class is defined, which slows every command."""
    notes = {}
    for each in reversed(record.__mro__[: record.__mro__.index(Record)]):
        if "recipe" in vars(each) or any(map(iskeyword, inspect.get_annotations(each))):
            continue  # A class that is put together at run time has no source.
        for statements in pairwise(ast.parse(dedent(inspect.getsource(each))).body[0].body):  # type: ignore[attr-defined]
            match statements:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    notes[name] = text
    return notes


def simple_type(hint: Any) -> Any:
    """The key of `_SIMPLE` that `hint` equals or adds `Annotated` metadata to, or None."""
    for known in _SIMPLE:
        marked = get_origin(hint) is Annotated is get_origin(known)
        if hint == known or (marked and get_args(hint)[: len(get_args(known))] == get_args(known)):
            return known
    return None


class Reference:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._records: dict[type[Record], list[str]] = {}
        """The table rows of each record type."""

    def _describe(self, hint: Any) -> str:
        """A type in a few words."""
        if isinstance(hint, type) and issubclass(hint, Enum):
            hint = Literal[tuple(each.value for each in hint)]
        origin, parts = get_origin(hint), get_args(hint)
        if simple := simple_type(hint):
            return _SIMPLE[simple]
        if origin is Annotated:
            ref = next((mark for mark in parts[1:] if isinstance(mark, Ref)), None)
            return f"id from `{ref.kind}`" if ref else self._describe(parts[0])
        if origin is Literal:
            return ", ".join(f"`{each}`" for each in parts)
        if origin in (Union, UnionType):
            return ", ".join(self._describe(each) for each in parts if each is not NoneType)
        if origin in (list, tuple):
            return f"{'list of' if origin is list else f'{len(parts)} ×'} {self._describe(parts[0])}"
        if origin is dict:
            key, item = map(self._describe, parts)
            return f"{'name' if key == 'text' else key} → {item}"
        if hint not in self._records:
            self._records[hint] = []
            self._records[hint] += self._rows(hint)
        return f"[{_title(hint)}](#{_title(hint).replace(' ', '-')})"

    def _rows(self, record: type[Record]) -> Iterator[str]:
        hints = get_type_hints(record, include_extras=True)
        for name, field in record.model_fields.items():
            text = summary(field.description or field_notes(record).get(name))
            if type(field.default) in (int, float, str) and field.default:
                text += f" By default `{field.default}`."
            label = f"**`{name}`**" if field.is_required() else f"`{name}`"
            yield f"| {label} | {self._describe(hints[name])} | {text} |"

    def page(self) -> str:
        for record in (Manifest, *(kind.record for kind in self._registry.kinds.values())):
            self._describe(record)
        keys = {kind.record: f"Under `{name}:`. " for name, kind in self._registry.kinds.items()}
        lines = [
            "# Pack reference",
            "",
            "Written by `tallgrass schema --reference` from the records' own descriptions. Bold fields are required.",
        ]
        for record, rows in self._records.items():
            lines += ["", f"## {_title(record).capitalize()}", "", keys.get(record, "") + summary(record.__doc__), ""]
            lines += ["| field | holds | means |", "|---|---|---|", *rows]
        return "\n".join(lines) + "\n"
