"""What the model cannot decide, kept so that one search shows which of it the ending rests on.

Each doubt has two variables that no move changes. While the first is off, as it is in a new game, the doubt goes
whichever way the player needs. While it is on, the second says which way it goes.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

from tallgrass.model.problems import Place
from tallgrass.tools.story.facts import Fact
from tallgrass.tools.story.logic import Logic, State, States, Verdict


class Doubt(NamedTuple):
    place: Place
    assumption: str
    """Completes the `message`."""
    facts: frozenset[Fact] = frozenset()
    """Following these closely may settle it."""

    @property
    def message(self) -> str:
        return f"the ending rests on the assumption that {self.assumption}"


class Uncertainties:
    def __init__(self, logic: Logic, kept: bool) -> None:
        self._logic, self._kept = logic, kept
        self._verdicts: dict[Hashable, Verdict] = {}
        self.switches: dict[States, Doubt] = {}
        """By their first variables."""
        self.mask: State = 0
        """All of their variables."""

    def verdict(self, key: Hashable, describe: Callable[[], Doubt]) -> Verdict:
        if not self._kept:
            return self._logic.either
        if key not in self._verdicts:
            fixed, holds = self._logic.new_variable(), self._logic.new_variable()
            self._verdicts[key] = Verdict(fixed.imp(holds), fixed.imp(~holds))
            self.switches[fixed] = describe()
            self.mask |= self._logic.named_in([fixed, holds])
        return self._verdicts[key]

    def drop(self) -> Callable[[States], States]:
        """Keeps no more. Returns what takes their variables out of a set, which is then as it is for a new game."""
        self._kept, variables = False, self._logic.variables(self.mask)
        # No set is larger with a doubt fixed than with it open.
        return cache(lambda states: states.exists(variables))
