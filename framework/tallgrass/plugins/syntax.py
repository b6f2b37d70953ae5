"""Spells out how scripts write a command's arguments, where their types alone cannot say it."""

from collections.abc import Callable
from inspect import isgeneratorfunction
from typing import Any, TypeVar

from tallgrass.model.scripts import Command, Parameter

F = TypeVar("F", bound=Callable[..., Any])
LEVEL = Parameter("level", "number", after="level", optional=True, most=1000)
CREATURE = Parameter("creature", "id", "creatures")
SPEC = Parameter("creature", "id", "creatures|specs")
WHERE = Parameter("where", "condition", after="where", optional=True)
WHO = Parameter("who", "person")


def switch(name: str) -> Parameter:
    return Parameter(name, "switch")


def syntax(example: str, *parameters: Parameter, **details: Any) -> Callable[[F], F]:
    """Marks a function that takes the `Stage` and then these arguments. `details` are further fields of `Command`.

    Unless they say otherwise, a generator `waits`.
    """

    def mark(handler: F) -> F:
        handler.syntax = Command("", parameters, example, **({"waits": isgeneratorfunction(handler)} | details))  # type: ignore[attr-defined, arg-type]
        return handler

    return mark
