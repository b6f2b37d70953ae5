"""Makes a story command of a plugin's function. Its parameters' types say how scripts write the arguments."""

import inspect
from collections.abc import Callable
from typing import Any

from tallgrass.model.registry import Registry
from tallgrass.model.scripts import Command, Parameter
from tallgrass.plugins.binding import blaming, shown
from tallgrass.plugins.scenes import Flag, Item, Scene
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage

_FORMS: dict[type, tuple[Any, str]] = {int: ("whole", ""), str: ("text", ""), Flag: ("flag", ""), Item: ("id", "items")}


def _parameter(registry: Registry, written: inspect.Parameter) -> Parameter:
    forms = _FORMS.copy()
    forms |= {kind.record: ("id", kind.name) for kind in registry.kinds.values()}
    if written.annotation not in forms:
        raise TypeError(f"the parameter '{written.name}' must be an int, a str, a Flag, an Item or a declared record")
    form, kind = forms[written.annotation]
    return Parameter(written.name, form, kind, optional=written.default is not written.empty)


def _argument(stage: Stage, parameter: Parameter, value: Any) -> object:
    match parameter.form, parameter.kind:
        case "text", _:
            return stage.context.words(value)
        case "flag", _:
            return Flag(stage, value)
        case "id", "items":
            return Item(stage, value)
        case "id", kind:
            return stage.content.records[kind][value]
    return value


def add_command(
    registry: Registry, plugin: str, words: str, function: Callable[..., Any], changes: tuple[str, ...] | None
) -> None:
    """Raises `TypeError`."""
    _, *written = inspect.signature(function, eval_str=True).parameters.values()
    parameters = tuple(_parameter(registry, each) for each in written)

    def handle(stage: Stage, /, **values: Any) -> Activity:
        given = [each for each in parameters if values[each.name] is not None]
        arguments = {each.name: _argument(stage, each, values[each.name]) for each in given}
        with blaming(plugin):
            result = function(Scene(stage, plugin, stage.context), **arguments)
        yield from shown(stage, plugin, result)

    shapes = (f'"{each.name}"' if each.form == "text" else each.name.upper() for each in parameters)
    example = " ".join([words, *shapes])
    registry.add_command(
        Command(words, parameters, example, waits=inspect.isgeneratorfunction(function), changes=changes), handle
    )
