"""The pack format as JSON Schema, for editors. Each record has two definitions: whole, and as a patch."""

import json
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

from tallgrass.model.fields import Colour, Listed, Ratio, Record
from tallgrass.model.places import At, Position
from tallgrass.model.registry import Registry
from tallgrass.model.values import ValueLiteral
from tallgrass.packs.describe.reference import field_notes, simple_type, summary
from tallgrass.packs.merge.combine import LIKE
from tallgrass.packs.merge.script_patches import WAYS
from tallgrass.packs.merge.shapes import record_shape

Schema = dict[str, Any]
_DRAFT = "http://json-schema.org/draft-07/schema#"
# An editor reads `No` as false and `12` as a number, where a pack reads text.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_PAIR: Schema = {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}
_LIST: Schema = {"type": "array", "items": _TEXT}
_NOTHING: Schema = {"type": "null"}
_SIMPLE: dict[Any, Schema] = {
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    Ratio: {"type": ["number", "string"], "minimum": 0},
    # To an editor, `colour: #ff0000` has only a comment.
    Colour: {"type": ["string", "number", "null"], "pattern": "^#?[0-9A-Fa-f]{6}$"},
    Position: _PAIR,
    At: {"anyOf": [_PAIR, _TEXT]},
}
_SHORT = 60
_NUMBER_LIMITS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_DELETE: Schema = {"description": "Removes it.", "enum": [True, "yes"]}
_PLACING: dict[str, Schema] = {
    side: {"description": f"Puts it {side} that entry.", **_TEXT} for side in ("before", "after")
}


def _any_case(word: str) -> str:
    return "".join(f"[{each.lower()}{each.upper()}]" if each.isalpha() else each for each in word)


def _one_of(words: tuple[Any, ...]) -> Schema:
    spellings = "|".join(_any_case(each) for each in words if isinstance(each, str))
    return {"anyOf": [{"enum": list(words)}, {"type": "string", "pattern": f"^({spellings})$"}]}


def _limited(schema: Schema, marks: list[Any], unit: str) -> Schema:
    """Adds the constraints in `marks` to a schema. `unit` suffixes length limits: `Length`, `Items` or `Properties`."""
    rules = [rule for mark in marks for rule in (mark.metadata if isinstance(mark, FieldInfo) else [mark])]
    names = _NUMBER_LIMITS | {"min_length": f"min{unit}", "max_length": f"max{unit}", "pattern": "pattern"}
    return schema | {
        name: limit for rule in rules for key, name in names.items() if (limit := getattr(rule, key, None)) is not None
    }


def _unwrapped(hint: Any) -> tuple[Any, list[Any]]:
    """Splits an `Annotated` hint into its type and its metadata."""
    if get_origin(hint) is not Annotated:
        return hint, []
    return simple_type(hint) or get_args(hint)[0], list(get_args(hint)[1:])


def _is_record(hint: Any) -> bool:
    return get_origin(hint) is None and isinstance(hint, type) and issubclass(hint, Record)


def _object(properties: dict[str, Schema], pointer: str) -> Schema:
    """An object schema, located at `pointer`. Editors suggest each key's usual case, and accept any other."""
    return {
        "type": "object",
        "properties": properties,
        "patternProperties": {
            f"^(?!{name}$){_any_case(name)}$": {"$ref": f"{pointer}/properties/{name}"} for name in properties
        },
        "additionalProperties": False,
    }


def _needing(names: list[str]) -> Schema:
    """Requires `names`. JSON Schema cannot do so ignoring case, so a record with capitals in a key is exempt."""
    return {"if": {"propertyNames": {"pattern": "^[^A-Z]*$"}}, "then": {"required": names}}


def _lone_forms(record: type[Record]) -> list[Schema]:
    """What may be written in place of the record's fields."""
    shape = record_shape(record)
    takes_list = shape.lone and shape.fields[shape.lone].form == "list"
    return [_TEXT, *([_LIST] if takes_list else ())] if shape.lone or shape.switch else []


def _table(item: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": item}


class SchemaWriter:
    """Builds one JSON Schema document."""

    def __init__(self) -> None:
        self._definitions: dict[str, Schema] = {}
        self._shared: dict[str, tuple[str, Schema]] = {}

    def schema_of(self, hint: Any) -> Schema:
        return self._document({"allOf": [self._whole(hint)]})

    def records_schema(self, registry: Registry) -> Schema:
        sections: dict[str, Schema] = {}
        patches = {"scripts": _table(self._define("ScriptPatch", dict.fromkeys(WAYS, _TEXT)))}
        for name, kind in registry.kinds.items():
            patch = self._patch(kind.record)
            patches[name] = {"anyOf": [patch, _NOTHING]} if kind.single else _table({"anyOf": [patch, _NOTHING]})
            if kind.single:
                # A game's one record may be spread over files.
                sections[name] = {"anyOf": [self._fields(kind.record), _NOTHING]}
                continue
            derived = self._derived(kind.record)
            has_like = {"type": "object", "not": {"propertyNames": {"not": {"pattern": f"^{_any_case(LIKE)}$"}}}}
            sections[name] = _table({"if": has_like, "then": derived, "else": self._whole(kind.record)})
        sections["patch"] = {"anyOf": [self._define("Patches", patches), _NOTHING]}
        sections["with"] = _table({"$ref": "#"})
        return self._document(_object(sections, "#") | {"type": ["object", "null"]})

    def _document(self, root: Schema) -> Schema:
        return {"$schema": _DRAFT, **root, "definitions": self._definitions, "$defs": dict(self._shared.values())}

    def _share(self, schema: Schema) -> Schema:
        """Writes each long schema once, since every new pack gets a copy of the document."""
        if len(text := json.dumps(schema)) < _SHORT:
            return schema
        name, _ = self._shared.setdefault(text, (f"part{len(self._shared)}", schema))
        return {"$ref": f"#/$defs/{name}"}

    def _define(self, name: str, properties: dict[str, Schema], description: str = "") -> Schema:
        pointer = f"#/definitions/{name}"
        self._definitions[name] = _object(properties, pointer) | ({"description": description} if description else {})
        return {"$ref": pointer}

    def _fields(self, record: type[Record], patching: bool = False) -> Schema:
        """A reference to the record's object schema, with no key required."""
        name = record.__name__ + "Patch" * patching
        if name not in self._definitions:
            self._definitions[name] = {}
            hints, notes, properties = get_type_hints(record, include_extras=True), field_notes(record), {}
            for key, field in record.model_fields.items():
                hint = Annotated[hints[key], field] if field.metadata else hints[key]
                schema = self._patch(hint) if patching else self._whole(hint)
                properties[key] = {"description": summary(field.description or notes.get(key)), "allOf": [schema]}
            operators = self._operators(self._whole(record)) if patching else {}
            self._define(name, operators | properties, summary(record.__doc__))
        return {"$ref": f"#/definitions/{name}"}

    def _derived(self, record: type[Record]) -> Schema:
        pointer = self._fields(record, patching=True)["$ref"]
        like = {"description": "The record that this one starts as a copy of.", **_TEXT}
        fields = {key: {"$ref": f"{pointer}/properties/{key}"} for key in record.model_fields}
        return self._define(f"{record.__name__}Like", {LIKE: like, **fields}, summary(record.__doc__))

    def _whole(self, hint: Any) -> Schema:
        return self._share(self._write_whole(hint))

    def _patch(self, hint: Any) -> Schema:
        return self._share(self._write_patch(hint))

    def _write_whole(self, hint: Any) -> Schema:
        hint, marks = _unwrapped(hint)
        if isinstance(hint, type) and issubclass(hint, Enum):
            return _one_of(tuple(each.value for each in hint))
        origin, parts = get_origin(hint), get_args(hint)
        if hint is ValueLiteral:
            return {"anyOf": [_TEXT, _LIST, {"type": "object", "additionalProperties": _SIMPLE[int]}]}
        if simple := simple_type(hint):
            return _limited(_SIMPLE.get(simple, _TEXT), marks, "Length")
        if origin is Literal:
            return _one_of(parts)
        if origin in (Union, UnionType):
            marked = (Annotated[each, *marks] if marks else each for each in parts if each is not NoneType)
            return {"anyOf": [*map(self._whole, marked), *[_NOTHING] * (NoneType in parts)]}
        if origin is tuple:
            count = len(parts)
            return {"type": "array", "items": list(map(self._whole, parts)), "minItems": count, "maxItems": count}
        if origin is list:
            item = self._whole(parts[0])
            return {"anyOf": [_limited({"type": ["array", "null"], "items": item}, marks, "Items"), item]}
        if origin is dict:
            table = _limited(_table(self._whole(parts[1])) | self._keys(parts[0]), marks, "Properties")
            return {"anyOf": [table, _LIST]} if Listed() in marks else table
        required = [name for name, field in hint.model_fields.items() if field.is_required()]
        # A Tiled file may give the rest in its properties.
        needs = (
            {"anyOf": [_needing(required), {"required": ["tiled"]}]}
            if "tiled" in hint.model_fields
            else _needing(required)
        )
        whole = {"allOf": [self._fields(hint), needs]} if required else self._fields(hint)
        return {"anyOf": [whole, *lone]} if (lone := _lone_forms(hint)) else whole

    def _keys(self, hint: Any, operators: tuple[str, ...] = ()) -> Schema:
        """Constrains a mapping's keys. They are strings to JSON Schema, so a number's range cannot be stated."""
        hint, _ = _unwrapped(hint)
        if get_origin(hint) is Literal:
            return {"propertyNames": _one_of((*get_args(hint), *operators))}
        pattern = f"^({'|'.join(['-?[0-9]+', *map(_any_case, operators)])})$"
        return {"propertyNames": {"pattern": pattern}} if hint is int else {}

    def _operators(self, whole: Schema) -> dict[str, Schema]:
        replace = {"description": "Replaces it whole.", "allOf": [whole]}
        return {name: self._share(each) for name, each in {"replace": replace, "delete": _DELETE, **_PLACING}.items()}

    def _write_patch(self, hint: Any) -> Schema:
        whole = self._whole(hint)
        inner, marks = _unwrapped(hint)
        optional = get_origin(inner) in (Union, UnionType) and NoneType in get_args(inner)
        if optional and len(get_args(inner)) == 2:
            inner, _ = _unwrapped(next(each for each in get_args(inner) if each is not NoneType))
        if inner is ValueLiteral:
            # Only its declaration says whether it is patched as a list or as a table.
            return {"anyOf": [whole, {"type": "object"}]}
        if _is_record(inner):
            lone = _lone_forms(inner)
            return {"anyOf": [self._fields(inner, patching=True), *lone, *[_NOTHING] * optional]}
        operators = self._operators(whole)
        if get_origin(inner) is list:
            items = self._whole(inner)
            operators |= {each: {"description": f"Items to {each}.", "allOf": [items]} for each in ("add", "remove")}
        other_cases = {"|".join(f"^{_any_case(name)}$" for name in operators): True}
        if get_origin(inner) is dict:
            key, item = get_args(inner)
            capitals = {each: {"doNotSuggest": True} for name in operators for each in (name.title(), name.upper())}
            table = _table(self._patch(item)) | {"properties": operators | capitals} | self._keys(key, (*operators,))
            return {"anyOf": [table, _LIST]} if Listed() in marks else table
        changes = {"type": "object", "properties": operators, "patternProperties": other_cases}
        return {"anyOf": [whole, changes | {"additionalProperties": False}]}
