"""The components and systems that plugins add."""

from functools import cache
from typing import Any, TypeVar

import esper
from pydantic import JsonValue, TypeAdapter, ValidationError

from tallgrass.world.stage import Stage

T = TypeVar("T")


@cache
def _adapter(component: type) -> TypeAdapter[Any]:
    return TypeAdapter(component)


def attach_components(stage: Stage) -> None:
    stored = stage.progress.components
    for name, component in stage.content.registry.components.items():
        try:
            value = _adapter(component).validate_python(stored.get(name, {}))
        except ValidationError:
            # The plugin has changed its fields. Use the defaults, and keep the old data in the save.
            stored[f"{name} unread"], value = stored[name], component()
        esper.add_component(stage.player, value)


def component_of(stage: Stage, component: type[T]) -> T:
    return esper.component_for_entity(stage.player, component)


def stored_components(stage: Stage) -> dict[str, JsonValue]:
    return stage.progress.components | {
        name: _adapter(component).dump_python(component_of(stage, component), mode="json")
        for name, component in stage.content.registry.components.items()
    }


class PluginSystems(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self) -> None:
        for system in self._stage.content.registry.systems:
            system(self._stage)
