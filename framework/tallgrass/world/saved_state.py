"""Converts the state that features and plugins keep to plain data and back."""

from functools import cache
from typing import Any

import esper
from pydantic import JsonValue, TypeAdapter, ValidationError

from tallgrass.world.stage import Stage


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def to_plain(shape: Any, value: object) -> JsonValue:
    plain: JsonValue = _adapter(shape).dump_python(value, mode="json")
    return plain


def from_plain(shape: Any, plain: JsonValue) -> Any:
    """None if the data no longer fits, as after a plugin has changed its fields."""
    try:
        return _adapter(shape).validate_python(plain)
    except ValidationError:
        return None


def attach_player_state(stage: Stage) -> None:
    stored = stage.progress.components
    for name, shape in stage.content.registry.player_state.items():
        if (value := from_plain(shape, stored.get(name, {}))) is None:
            stored[f"{name} unread"], value = stored[name], shape()
        esper.add_component(stage.player, value)


def stored_player_state(stage: Stage) -> dict[str, JsonValue]:
    return stage.progress.components | {
        name: to_plain(shape, esper.component_for_entity(stage.player, shape))
        for name, shape in stage.content.registry.player_state.items()
    }
