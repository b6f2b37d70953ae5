"""The pack format, described from the records themselves: as JSON Schema, and as a page of the manual."""

import ast
import inspect
import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import pairwise
from textwrap import dedent
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from tallgrass.model.art import Typeface
from tallgrass.model.fields import Colour, Picture, Ratio, Record, Ref
from tallgrass.model.notation import Tune
from tallgrass.model.places import At, Position
from tallgrass.model.recordings import Recording
from tallgrass.model.registry import Registry
from tallgrass.model.setup import Manifest
from tallgrass.model.sources import BattleCondition, Effect, Formula, Source, Step, StoryCondition
from tallgrass.packs.combine import LIKE

Schema = dict[str, Any]
_DRAFT = "http://json-schema.org/draft-07/schema#"
# An editor reads `No` as false and `12` as a number, where a pack reads text.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_PAIR: Schema = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
_SIMPLE: dict[Any, tuple[str, Schema]] = {
    str: ("text", _TEXT),
    int: ("whole number", {"type": "integer"}),
    float: ("number", {"type": "number"}),
    bool: ("true or false", {"type": "boolean"}),
    Ratio: ("number or fraction", {"type": ["number", "string"]}),
    Colour: ("colour", _TEXT),
    Position: ("[x, y]", _PAIR),
    At: ("[x, y] or spot", {"anyOf": [_PAIR, _TEXT]}),
    Picture: ("image file", _TEXT),
    Typeface: ("font file", _TEXT),
    Recording: ("WAV file", _TEXT),
    Tune: ("[tune](music.md#written-tunes)", _TEXT),
    Effect: ("effect text", _TEXT),
    BattleCondition: ("condition, in effect text", _TEXT),
    StoryCondition: ("story condition", _TEXT),
    Formula: ("formula", _TEXT),
    Step: ("`name = formula`", _TEXT),
    Source: ("grid", _TEXT),
}


def _title(record: type[Record]) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", record.__name__).lower()


def _summary(text: str | None) -> str:
    return " ".join((text or "").split())


@cache
def _field_notes(record: type[Record]) -> dict[str, str]:
    """Fields' docstrings. pydantic can read them too, but only as each class is defined, which slows every command."""
    notes = {}
    for each in reversed(record.__mro__[: record.__mro__.index(Record)]):
        for statements in pairwise(ast.parse(dedent(inspect.getsource(each))).body[0].body):  # type: ignore[attr-defined]
            match statements:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    notes[name] = text
    return notes


class Reference:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._records: dict[type[Record], Schema] = {}

    def _describe(self, hint: Any) -> tuple[str, Schema]:
        """A type in a few words, and as a schema."""
        if isinstance(hint, type) and issubclass(hint, Enum):
            hint = Literal[tuple(each.value for each in hint)]
        origin, parts = get_origin(hint), get_args(hint)
        for known, described in _SIMPLE.items():
            if hint == known or (
                origin is Annotated is get_origin(known) and parts[: len(get_args(known))] == get_args(known)
            ):
                return described
        if origin is Annotated:
            ref = next((mark for mark in parts[1:] if isinstance(mark, Ref)), None)
            return (f"id from `{ref.kind}`", _TEXT) if ref else self._describe(parts[0])
        if origin is Literal:
            return ", ".join(f"`{each}`" for each in parts), {"enum": list(parts)}
        if origin in (Union, UnionType):
            options = [self._describe(each) for each in parts if each is not NoneType]
            return ", ".join(words for words, _ in options), {
                "anyOf": [*(schema for _, schema in options), {"type": "null"}]
            }
        if origin in (list, tuple):
            words, item = self._describe(parts[0])
            many = {"type": "array", "items": item}
            return (
                (f"list of {words}", {"anyOf": [many, item]}) if origin is list else (f"{len(parts)} × {words}", many)
            )
        if origin is dict:
            (key, _), (words, item) = self._describe(parts[0]), self._describe(parts[1])
            return f"{'name' if key == 'text' else key} → {words}", {
                "type": ["object", "null"],
                "additionalProperties": item,
            }
        self._add(hint)
        return f"[{_title(hint)}](#{_title(hint).replace(' ', '-')})", {"$ref": f"#/definitions/{hint.__name__}"}

    def _fields(self, record: type[Record]) -> Iterator[tuple[str, str, Schema, str]]:
        hints = get_type_hints(record, include_extras=True)
        for name, field in record.model_fields.items():
            yield name, *self._describe(hints[name]), _summary(field.description or _field_notes(record).get(name))

    def _add(self, record: type[Record]) -> None:
        if record in self._records:
            return
        self._records[record] = {}
        fields = {name: {"description": text, "allOf": [schema]} for name, _, schema, text in self._fields(record)}
        whole: Schema = {
            "type": "object",
            "description": _summary(record.__doc__),
            "properties": fields,
            "additionalProperties": False,
        }
        kind = next((each for each in self._registry.kinds.values() if each.record is record), None)
        # A game's one record may be spread over files, and one that is `like` another may leave anything out.
        if not (kind and kind.single):
            whole["required"] = [name for name, field in record.model_fields.items() if field.is_required()]
        options = [
            whole,
            *([_TEXT] if len(fields) == 1 else ()),
            *([{"type": "object", "required": [LIKE]}] if kind else ()),
            # A Tiled file may give the rest in its properties.
            *([whole | {"required": ["tiled"]}] if "tiled" in fields else ()),
        ]
        self._records[record] = {"anyOf": options}

    def _document(self, root: Schema) -> Schema:
        return {
            "$schema": _DRAFT,
            **root,
            "definitions": {record.__name__: each for record, each in self._records.items()},
        }

    def manifest_schema(self) -> Schema:
        return self.schema_of(Manifest)

    def schema_of(self, hint: Any) -> Schema:
        return self._document({"allOf": [self._describe(hint)[1]]})

    def records_schema(self) -> Schema:
        sections = {}
        for name, kind in self._registry.kinds.items():
            one = self._describe(kind.record)[1]
            sections[name] = one if kind.single else {"type": ["object", "null"], "additionalProperties": one}
        patched = {"type": ["object", "null"], "propertyNames": {"enum": [*sections, "scripts"]}}
        sections |= {"patch": patched, "with": {"type": "object", "additionalProperties": {"$ref": "#"}}}
        return self._document({"type": ["object", "null"], "properties": sections, "additionalProperties": False})

    def page(self) -> str:
        self.manifest_schema(), self.records_schema()
        keys = {kind.record: f"Under `{name}:`. " for name, kind in self._registry.kinds.items()}
        lines = [
            "# Pack reference",
            "",
            "Written by `tallgrass schema --reference` from the records' own descriptions. Bold fields are required.",
        ]
        for record in list(self._records):
            lines += ["", f"## {_title(record).capitalize()}", "", keys.get(record, "") + _summary(record.__doc__), ""]
            lines += ["| field | holds | means |", "|---|---|---|"]
            for name, words, _, text in self._fields(record):
                field = record.model_fields[name]
                default = (
                    f" By default `{field.default}`."
                    if type(field.default) in (int, float, str) and field.default
                    else ""
                )
                lines.append(
                    f"| {f'**`{name}`**' if field.is_required() else f'`{name}`'} | {words} | {text}{default} |"
                )
        return "\n".join(lines) + "\n"
