"""Applies the changes that a plugin has made to an entity's components, which are saved as plain data."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from tallgrass.model.entities import EntitySpec
from tallgrass.model.fields import Owned, Ref
from tallgrass.model.problems import TextError, UserError
from tallgrass.packs.content import Content
from tallgrass.packs.link.entities import changed, with_script
from tallgrass.packs.merge.shapes import PLAIN, Shape, record_shape


def _with_full_ids(content: Content, pack: str, value: Any, shape: Shape) -> Any:
    """Raises `TextError` for an id that is unknown, and for a field that would need compiling."""
    if shape.loaded and value is not None:
        raise TextError("conditions, flags and pictures cannot be given during play", hint="Spawn a prefab for that.")
    if isinstance(value, Mapping):
        key = shape.key or PLAIN
        return {
            _with_full_ids(content, pack, name, key): _with_full_ids(content, pack, each, shape.child(name))
            for name, each in value.items()
        }
    if shape.form == "list":
        items = value if isinstance(value, list | tuple) else [value]
        return [_with_full_ids(content, pack, each, shape.item or PLAIN) for each in items]
    if isinstance(value, str) and (ref := shape.mark(Ref)):
        return content.scope.record(pack, ref.kind, value) if pack else _existing(content, ref.kind, value)
    is_name = isinstance(value, str) and Owned() in shape.marks
    return content.scope.qualify(pack, value) if pack and is_name else value


def _existing(content: Content, kind: str, full: str) -> str:
    if (full := content.renamed(kind, full)) not in content.scope.ids[kind]:
        raise TextError(f"'{full}' is gone")
    return full


def checked_fields(content: Content, pack: str, name: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    """A component's fields as they are saved. Raises `UserError`."""
    record = content.registry.components[name].record
    try:
        component = record.model_validate(_with_full_ids(content, pack, fields, record_shape(record)))
    except TextError as error:
        raise UserError(f"in the component '{name}', {error.message}. {error.hint}".strip()) from None
    except ValidationError as errors:
        fault = errors.errors()[0]
        raise UserError(f"in the component '{name}', '{fault['loc'][0]}' is wrong: {fault['msg']}") from None
    return component.model_dump(mode="json", exclude_unset=True)


def with_changes(content: Content, spec: EntitySpec, changes: Mapping[str, Any]) -> EntitySpec:
    """Leaves out a change whose component, or a record that it names, is not loaded now."""
    components, types = dict(spec.components), content.registry.components
    for name in changes.keys() & types.keys():
        record = types[name].record
        try:
            own = record.model_validate(_with_full_ids(content, "", changes[name], record_shape(record)))
        except (TextError, ValidationError):
            continue
        components[name] = changed(components.get(name), own)
    spec = replace(spec, components={name: each for name, each in components.items() if each.enabled})
    talks = any(types[name].interaction for name in changes.keys() & types.keys())
    return with_script(content, replace(spec, script=None)) if talks else spec
