"""Conditions that the model cannot decide (doubts), encoded so that one search shows which the ending needs.

Each doubt has two variables that no transition changes. While the first is off, as it is in a new game, the doubt goes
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
    """Tracking these facts exactly may settle the doubt."""

    @property
    def message(self) -> str:
        return f"the ending rests on the assumption that {self.assumption}"


class Uncertainties:
    def __init__(self, logic: Logic, kept: bool) -> None:
        self._logic, self._kept = logic, kept
        self._verdicts: dict[Hashable, Verdict] = {}
        self.switches: dict[States, Doubt] = {}
        """Each doubt, keyed by its first variable."""
        self.mask: State = 0
        """The bits of all the doubts' variables."""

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
        """Stops recording doubts. Returns a function that removes their variables from a set, as if all were off."""
        self._kept, variables = False, self._logic.variables(self.mask)
        # Fixing a doubt never enlarges a set, so `exists` gives the set in which none is fixed.
        return cache(lambda states: states.exists(variables))
