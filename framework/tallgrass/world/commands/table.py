"""Declares story commands. A handler takes the stage and the command's arguments, and may be an activity."""

from collections.abc import Callable
from typing import Any, TypeVar

from tallgrass.model.scripts import Command, Parameter

F = TypeVar("F", bound=Callable[..., Any])
LEVEL = Parameter("level", "number", after="level", most=1000)
CREATURE = Parameter("creature", "id", "creatures")


def switch(name: str) -> Parameter:
    return Parameter(name, "switch")


class Table:
    def __init__(self) -> None:
        self.entries: list[tuple[Command, Callable[..., Any]]] = []

    def add(self, words: str, example: str, *parameters: Parameter, one_of: tuple[str, ...] = ()) -> Callable[[F], F]:
        def declare(handler: F) -> F:
            self.entries.append((Command(words, parameters, example, one_of), handler))
            return handler

        return declare
