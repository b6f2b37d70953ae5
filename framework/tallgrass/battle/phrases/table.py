"""Declares phrases. A behaviour's name is its phrase's `op`, and its parameters are the phrase's arguments."""

from collections.abc import Callable
from typing import Any, TypeVar

from tallgrass.model.phrases import Moment, Phrase

F = TypeVar("F", bound=Callable[..., Any])
HOLDER = "(holder|user|it|this creature)"
MOVE = "(move|this move|attack|this attack|this|it|hit)"


class Table:
    def __init__(self) -> None:
        self.entries: list[tuple[Phrase, Callable[..., Any] | None]] = []

    def add(self, phrase: Phrase) -> None:
        """Adds a phrase with no behaviour: a trigger that always fires, or a wording that `tidy` turns into another."""
        self.entries.append((phrase, None))

    def _declare(self, role: Any, says: str, also: tuple[str, ...], options: dict[str, Any]) -> Callable[[F], F]:
        def declare(behaviour: F) -> F:
            self.entries.append((Phrase(behaviour.__name__, role, says, also, **options), behaviour))
            return behaviour

        return declare

    def action(self, says: str, *also: str, **options: Any) -> Callable[[F], F]:
        return self._declare("action", says, also, options)

    def rule(self, moment: Moment, says: str, *also: str, **options: Any) -> Callable[[F], F]:
        """Declares a standing rule, which holds all the time and is consulted at `moment`."""
        return self._declare("action", says, also, {"moment": moment} | options)

    def quantity(self, moment: Moment, says: str, *also: str, **options: Any) -> Callable[[F], F]:
        return self._declare("quantity", says, also, {"moment": moment} | options)

    def trigger(self, moment: Moment, says: str, *also: str, **options: Any) -> Callable[[F], F]:
        return self._declare("trigger", says, also, {"moment": moment} | options)

    def condition(self, says: str, *also: str, **options: Any) -> Callable[[F], F]:
        return self._declare("condition", says, also, options)

    def value(self, says: str, *also: str, **options: Any) -> Callable[[F], F]:
        return self._declare("value", says, also, options)
