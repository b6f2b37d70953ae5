"""Calls a plugin's functions: gives them a `Scene`, shows what they yield, and reports their failures."""

import contextlib
import inspect
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.problems import UserError
from tallgrass.plugins.scenes import Passage, Scene
from tallgrass.plugins.screens import Canvas, Screen, ShowScreen
from tallgrass.story.context import ScriptContext
from tallgrass.ui.toolkit import canvas
from tallgrass.world.injection import parameter_types
from tallgrass.world.prompts import Activity, Say
from tallgrass.world.stage import Stage
from tallgrass.world.view import LiveView

if TYPE_CHECKING:
    from tallgrass.ui.menus.pause import MenuEntry, MenuHost
    from tallgrass.ui.overworld.layers import MapView


_OWN_FILES = (str(Path(__file__).parents[1]), contextlib.__file__)


class PluginError(UserError):
    """A plugin's own code has failed."""


@contextmanager
def blaming(plugin: str) -> Iterator[None]:
    try:
        yield
    except PluginError:
        raise
    # A plugin is a stranger's code, and may raise anything.
    except Exception as error:
        frames = [
            each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith(_OWN_FILES)
        ]
        where = f", at {frames[-1].filename}:{frames[-1].lineno}" if frames else ""
        raise PluginError(f"The plugin '{plugin}' failed{where} ({type(error).__name__}: {error}).") from error


@contextmanager
def _within(stage: Stage, plugin: str) -> Iterator[None]:
    with stage.entities, blaming(plugin):
        yield


def shown(stage: Stage, plugin: str, result: object) -> Activity:
    """What a plugin's function returned, as an activity. It does nothing unless that is a generator."""
    answer = None
    while isinstance(result, Generator):
        with blaming(plugin):
            try:
                wanted = result.send(answer)
            except StopIteration:
                return
        if isinstance(wanted, Passage):
            answer = yield from wanted._activity()
        else:
            answer = (
                yield ShowScreen(wanted, partial(_within, stage, plugin))
                if isinstance(wanted, Screen)
                else Say(str(wanted))
            )


def _types(function: Callable[..., Any]) -> tuple[Any, ...]:
    """`Scene` stands for a lone parameter with no type, or with its type in a string that may not be importable."""
    hints = [each.annotation for each in inspect.signature(function).parameters.values() if each.default is each.empty]
    if len(hints) == 1 and (hints[0] is inspect.Parameter.empty or str(hints[0]).endswith("Scene")):
        return (Scene,)
    return parameter_types(function)


def bound(plugin: str, function: Callable[..., Any], known: Callable[[Any], bool]) -> Callable[..., Any]:
    """A stranger's function, as one that the world can call with resources. `known` says which it may ask for."""
    kinds = _types(function)
    if unknown := [each for each in kinds if each is not Scene and not known(each)]:
        raise TypeError(f"a parameter of {function!r} has the type {unknown[0]!r}, and not Scene or a resource")

    def call(stage: Stage, context: ScriptContext, *resources: object) -> Any:
        given, scene = iter(resources), Scene(stage, plugin, context)
        with blaming(plugin):
            result = function(*(scene if each is Scene else next(given) for each in kinds))
        return shown(stage, plugin, result) if isinstance(result, Generator) else result

    call.resource_types = (Stage, ScriptContext, *(each for each in kinds if each is not Scene))  # type: ignore[attr-defined]
    return call


def read(plugin: str, function: Callable[[Scene], int], context: ScriptContext) -> int:
    """0 where no world is being played, as in a simulated battle."""
    if not isinstance(context.view, LiveView) or not (stage := context.view.stage()):
        return 0
    with _within(stage, plugin):
        return max(-MOST_COUNT, min(int(function(Scene(stage, plugin, context))), MOST_COUNT))


def menu_entry(
    plugin: str, label: str | Callable[[Scene], str | None], function: Callable[[Scene], object], host: "MenuHost"
) -> "MenuEntry | None":
    stage = host.world.stage

    def activity() -> Activity:
        with blaming(plugin):
            result = function(Scene(stage, plugin, stage.about()))
        yield from shown(stage, plugin, result)
        stage.refresh()

    with blaming(plugin):
        text = label if isinstance(label, str) else label(Scene(stage, plugin, stage.about()))
    return host.performing(text, activity) if text else None


def draw_overlay(
    plugin: str, function: Callable[[Canvas, Scene], object], inner: canvas.Canvas, view: "MapView"
) -> None:
    stage = view.world.stage
    with blaming(plugin):
        function(Canvas(inner, stage.content, (view.left, view.top)), Scene(stage, plugin, stage.about()))
