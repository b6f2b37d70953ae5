"""Gives functions the resources that their parameters' types name."""

import inspect
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any


@lru_cache(maxsize=1024)
def parameter_types(function: Callable[..., Any]) -> tuple[Any, ...]:
    """The types of the parameters that have no default. One with no annotation has the type None."""
    if stated := getattr(function, "resource_types", None):
        return tuple(stated)
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    required = (each for each in parameters if each.default is each.empty)
    return tuple(None if each.annotation is each.empty else each.annotation for each in required)


class Resources:
    """The resources of one world, by type. One that a feature has registered is made when it is first wanted."""

    def __init__(self, given: list[object], makers: Mapping[Any, Callable[..., object]]) -> None:
        self._made: dict[Any, Any] = {type(each): each for each in given}
        self._makers = makers

    def add(self, resource: object) -> None:
        self._made[type(resource)] = resource

    def arguments(self, function: Callable[..., Any], extra: Mapping[Any, object]) -> list[Any]:
        """`extra` has what is no resource but can be asked for here, such as the stage."""
        return [extra[kind] if kind in extra else self.get(kind, extra) for kind in parameter_types(function)]

    def get(self, kind: Any, extra: Mapping[Any, object]) -> Any:
        if kind not in self._made:
            self._made[kind] = self._makers[kind](*self.arguments(self._makers[kind], extra))
        return self._made[kind]
